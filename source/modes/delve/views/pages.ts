import type {AppState} from '../../../app/app-state.js';
import {handlingCards, ruleCards} from '../../../app/room/views/pages.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import {type Block, type Definition, downButton, type Page, prose} from '../../../app/views/pages/page.js';
import {aside, type Card, dealt, spaced, termCard, tiled} from '../../../app/views/pages/sheet.js';
import {backButton} from '../../../app/views/play/buttons.js';
import type {ButtonView} from '../../../app/views/play/play-view.js';
import type {Size} from '../../../board/grid.js';
import {delveRules} from '../help.js';
import {type DelveSight, ranks} from '../rules/index.js';
import {abilityText} from '../state/room.js';
import {mapSeen, ruledFloor, sightIn} from '../state/sight.js';
import {guardianCard, heroCard, iconBlock} from './codex.js';
import {shardSpans} from './ending.js';
import {shardWords} from './hud.js';

type Part = readonly [title: string, entries: readonly Definition[]];

const codex: ButtonView = {label: 'CODEX', action: {type: 'open', screen: 'codex'}};

const ofLairs = [
	'A clue adds up the levels of the living monsters that it counts, so it falls when one is slain.',
	'Dig monsters no stronger than you. Slay half of those of your own level, and you grow.',
	'A stronger one costs you a heart for each level above yours, and leaves you gold.',
	'Flag a tile again to note a higher level.',
];

const ofVaults = [
	'Logic alone cannot finish a vault, and one of its three runes unlocks it. Clear all that you can first.',
	'Then, for each rune, suppose that you knew it: the right one settles other tiles. One Probe of a rune is free.',
];

/** How this room is won, where its rules do not say. */
export function goalLines({room, guardian}: DelveSight): string[] {
	return [
		...(room.type === 'stairs' ? [guardian.text] : []),
		room.goal,
		...(room.type === 'vault' ? ofVaults : []),
		...(room.lair ? ofLairs : []),
	];
}

/** Each piece of the build with its text, under a title. */
export function buildParts(sight: DelveSight): Part[] {
	const {hero, abilities, relics, relicSlots, pacts, rank, guardian, shards} = sight;
	const texts = (pieces: readonly {name: string; text: string}[]): Definition[] =>
		pieces.map(({name, text}) => [name, text]);
	return [
		[`Relics, ${relics.length} of ${relicSlots}`, texts(relics)],
		[
			hero.name,
			[
				...abilities.map((ability): Definition => [ability.name, abilityText(ability)]),
				['Gift', hero.passive, 'green'],
				['Drawback', hero.drawback, 'red'],
			],
		],
		['Pacts', texts(pacts)],
		['Hardships', ranks.slice(0, rank).map(({name, description}) => [name, description])],
		[
			'Ahead',
			[
				[guardian.name, guardian.text, 'red'],
				['The crown', `${shardWords(sight)} By floor: ${shards.prices.join(', ')}.`, 'yellow'],
			],
		],
	];
}

export function buildPage(state: AppState, width: number): Page {
	const sight = sightIn(state);
	const {hero, abilities, relics, relicSlots, pacts, rank, guardian, shards} = sight;
	const icons =
		(kind: 'relic' | 'pact', pieces: typeof pacts) =>
		(inner: number): Block =>
			pieces.length > 0
				? spaced(...tiled(pieces, {width: inner, least: 34}, (piece, own) => iconBlock(kind, piece, own)))
				: aside('None yet. Chests and shops have them.', inner);
	const crown = (inner: number): Block => [
		shardSpans(shards.held),
		...prose(inner, `${shardWords(sight)} By floor: ${shards.prices.join(', ')}.`),
	];
	const held: Card = {title: `Relics, ${relics.length} of ${relicSlots}`, body: icons('relic', relics)};
	const cards: Card[] = [
		heroCard(
			hero,
			abilities.map(ability => [ability.name, abilityText(ability)]),
		),
		...(pacts.length > 0 ? [{title: 'Pacts', body: icons('pact', pacts)}] : []),
		...termCard(
			'Hardships',
			ranks.slice(0, rank).map(({name, description}) => [name, description]),
		),
		{...guardianCard(guardian), note: 'holds the stairs'},
		{title: 'The crown', body: crown},
	];
	return {
		title: 'Your build',
		lines: [...dealt([held], width), ...dealt(cards, width, 37)],
		buttons: [downButton, codex, backButton],
	};
}

/** This room first, then its rules and the keys, and then the delve as a whole. */
export function delveHelpPage(state: AppState, {width}: Size): Page {
	const sight = sightIn(state);
	const {room} = sight;
	const ruled = ruledFloor(room);
	const own: Card[] =
		room.type === 'hall' ? [] : [{title: room.title, body: inner => prose(inner, ...goalLines(sight))}];
	const lines = [
		...dealt(own, width),
		...dealt(ruled ? ruleCards(ruled) : [], width, 56),
		...dealt(handlingCards(state).toSpliced(1, 0, ...termCard('The delve', delveRules)), width, 50),
	];
	const lesson: ButtonView[] = ruled ? [{label: 'LESSON', action: {type: 'rule-lessons'}}] : [];
	return {title: 'Rules', lines, buttons: [downButton, ...lesson, codex, backButton]};
}

export function legendLines(state: AppState): string[] {
	return [
		'A room that you have seen shows its rules, its grade and its reward. Any other shows what it could still be.',
		'A passage between rooms that you have not seen is one that every floor which fits must have.',
		...mapSeen(runPlayOf(state).run).legend,
		'In a room, a door bears the letter of what is behind it: H hall, C chest, V vault, L lair, $ shop, _ shrine, > stairs.',
	];
}

const mapMarks: readonly Definition[] = [
	['@', 'You.', 'white'],
	['* *', "A room's grade.", 'white'],
	['==  ||', 'A passage.', 'yellow'],
	['stairs?', 'The stairs could be here.', 'white'],
];

const doors: readonly Definition[] = [
	['H', 'A hall'],
	['C', 'A chest'],
	['V', 'A vault'],
	['L', 'A lair'],
	['$', 'A shop'],
	['_', 'A shrine'],
	['>', 'The stairs'],
];

export function delveLegendPage(state: AppState, width: number): Page {
	const lines = legendLines(state);
	const told = (title: string, texts: readonly string[]): Card => ({
		title,
		body: inner => spaced(...texts.map(text => prose(inner, text))),
	});
	const cards = [
		told('Reading the map', lines.slice(0, 2)),
		...termCard('Marks', mapMarks),
		...termCard(
			'The letter on a door',
			doors.map(([letter, kind]) => [letter, kind, 'yellow']),
		),
		told('How this floor is laid', lines.slice(2, -1)),
	];
	return {title: 'Legend', lines: dealt(cards, width, 37)};
}
