import type {CodexEntry} from '../../../app/reader/codex.js';
import {captioned, inlaid, picture} from '../../../app/views/pages/drawings.js';
import {type Block, prose} from '../../../app/views/pages/page.js';
import {aside, type Card, spaced, terms} from '../../../app/views/pages/sheet.js';
import {iconSize, portraitSize} from '../../../app/views/picture-sizes.js';
import {paragraphs} from '../../../app/words.js';
import {counted} from '../../../text/phrases.js';
import {biomes, type HeroSight, heroes, heroSight} from '../rules/index.js';

export function heroCard(
	{id, name, text, passive, drawback}: HeroSight,
	abilities: readonly (readonly [string, string])[],
): Card {
	const deeds = (width: number): Block =>
		terms([...abilities, ['Gift', passive, 'green'], ['Drawback', drawback, 'red']], width);
	const body = (width: number): Block => {
		const portrait = picture(id, portraitSize);
		if (width >= 64) return captioned(portrait, left => spaced(aside(text, left), deeds(left)), width);
		return [...captioned(portrait, left => aside(text, left), width, 14), ...deeds(width)];
	};
	return {title: name, body};
}

function heroEntryCard(hero: HeroSight): Card {
	const {name, text, cost} = hero.ability;
	return heroCard(hero, [[name, `${text} (${counted(cost, 'charge')})`]]);
}

export function guardianCard({id, name, text}: CodexEntry): Card {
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

function biomeCard({id, name, text}: CodexEntry): Card {
	const place = biomes.find(biome => biome.id === id);
	const body = (width: number): Block => [
		...inlaid({kind: 'land', place, id: place?.guardians[0], width, height: portraitSize.height + 1}),
		...prose(width, ...text.split(/(?<=\.) /)),
	];
	return {title: name, ink: place?.palette.accent, body};
}

/** The cards of a section of the codex, if its entries have pictures. */
export function pieceCards(type: string, entries: readonly CodexEntry[]): Card[] | undefined {
	if (type === 'hero') return heroes.map(hero => heroEntryCard(heroSight(hero)));
	if (type === 'guardian') return entries.map(guardianCard);
	if (type === 'biome') return entries.map(biomeCard);
	if (type !== 'relic' && type !== 'pact') return undefined;
	return entries.map(({id, name, text, family}: CodexEntry & {family?: string}) => ({
		title: name,
		tone: type === 'pact' ? 'magenta' : 'cyan',
		note: family,
		body: width => captioned(picture(`${type}:${id}`, iconSize), left => prose(left, text), width),
	}));
}
