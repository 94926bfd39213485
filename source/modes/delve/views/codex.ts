import type {CodexEntry} from '../../../app/reader/codex.js';
import {captioned, inlaid, picture} from '../../../app/views/pages/drawings.js';
import {type Block, prose} from '../../../app/views/pages/page.js';
import {type PageCard, terms} from '../../../app/views/pages/sheet.js';
import {iconSize, portraitSize} from '../../../app/views/picture-sizes.js';
import {paragraphs} from '../../../app/words.js';
import {type Hero, ruleset} from '../rules/index.js';

function heroCard({id, name, text, power, powerText}: Hero): PageCard {
	const deeds = (width: number): Block => [
		...prose(width, text),
		...terms([[power.name, `${powerText} ${power.uses} a floor.`, 'green']], width),
	];
	return {title: name, body: width => captioned(picture(id, portraitSize), deeds, width, 24)};
}

export function guardianCard({id, name, text}: CodexEntry): PageCard {
	return {
		title: name,
		tone: 'red',
		body: width => captioned(picture(id, portraitSize), left => prose(left, text), width, 14),
	};
}

/** An icon, and beside it a name over what it does. */
export function iconBlock(kind: 'relic' | 'pact', {id, name, text}: CodexEntry, width: number): Block {
	const title = {text: name, tone: kind === 'pact' ? 'magenta' : 'cyan', strong: true} as const;
	return captioned(picture(`${kind}:${id}`, iconSize), left => paragraphs([title, {text}], left), width);
}

function biomeCard({id, name, text}: CodexEntry): PageCard {
	const place = ruleset.biomes.find(biome => biome.id === id);
	const body = (width: number): Block => [
		...inlaid({kind: 'land', place, id: place?.guardians[0], width, height: portraitSize.height + 1}),
		...prose(width, ...text.split(/(?<=\.) /)),
	];
	return {title: name, ink: place?.palette.accent, body};
}

/** The cards of a section of the codex, if its entries have pictures. */
export function pieceCards(type: string, entries: readonly CodexEntry[]): PageCard[] | undefined {
	if (type === 'hero') return ruleset.heroes.map(heroCard);
	if (type === 'guardian' || type === 'foe') return entries.map(guardianCard);
	if (type === 'biome') return entries.map(biomeCard);
	if (type !== 'relic' && type !== 'pact') return undefined;
	return entries.map(({id, name, text, family}: CodexEntry & {family?: string}) => ({
		title: name,
		tone: type === 'pact' ? 'magenta' : 'cyan',
		note: family,
		body: width => captioned(picture(`${type}:${id}`, iconSize), left => prose(left, text), width),
	}));
}
