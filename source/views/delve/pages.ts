import {type DelveSight, ranks} from '../../content/delve/index.js';
import type {AppState} from '../../state/app-state.js';
import {abilityText} from '../../state/delve/room.js';
import {mapSeen, ruledFloor, sightIn} from '../../state/delve/sight.js';
import {playScreenOf} from '../../state/play/screen.js';
import {runPlayOf} from '../../state/run/screens.js';
import type {Line} from '../../state/words.js';
import {blankLine, type Definition, definitions, heading, type Page, prose} from '../pages/page.js';
import {backButton} from '../play/buttons.js';
import type {ButtonView} from '../play/play-view.js';
import {keysInPlay, rulesPage} from '../rooms/pages.js';
import {shardWords} from './hud.js';

type Part = readonly [title: string, entries: readonly Definition[]];

const widthWithPortrait = 78;

const down: ButtonView = {label: 'DOWN', action: {type: 'scroll', lines: 10}};
const codex: ButtonView = {label: 'CODEX', action: {type: 'open', screen: 'codex'}};

const ofTheDelve: readonly Definition[] = [
	['Goal', 'Beat the guardian of each floor. The fifth has the amulet, and logic alone always gets there.'],
	['Traps', 'One ends the run, whatever your hearts.'],
	['Gold', 'A dig that takes two facts is a leap, and pays; one that takes more pays more. Leaps in a row multiply.'],
	['Tidy', 'Makes every plain move, for free. But it ends the row, and may give leaps away.'],
	[
		'Torch',
		'Each new room with a board burns it, but a den is always lit. In the dark a room is fair, but pays nothing.',
	],
	['Hearts', 'One buys a Probe, which settles any tile. Monsters and shrines take them too.'],
	['Walls', 'A number on the east or south wall counts the traps in its row or column.'],
	['Shards', 'Each guardian sells one. With all five, the amulet is the crown.'],
];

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

function partLines(parts: readonly Part[], width: number): Line[] {
	return parts
		.filter(([, entries]) => entries.length > 0)
		.flatMap(([title, entries]) => [blankLine, heading(title), ...definitions(entries, width)]);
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
	const lines = partLines(buildParts(sight), width).slice(1);
	return {
		title: 'Your build',
		lines,
		picture: state.terminal.width >= widthWithPortrait ? {id: sight.hero.id} : undefined,
		buttons: [down, codex, backButton],
	};
}

/** This room first, then its rules and the keys, and then the delve as a whole. */
export function delveHelpPage(state: AppState, width: number): Page {
	const sight = sightIn(state);
	const {room} = sight;
	const keys: Part = ['Keys', keysInPlay(state)];
	if (playScreenOf(state)?.viewing) return {title: 'Replay', lines: partLines([keys], width).slice(1)};
	const isRuled = ruledFloor(room) !== undefined;
	const own = room.type === 'hall' ? [] : [heading(room.title), ...prose(width, ...goalLines(sight)), blankLine];
	const lines = [
		...own,
		...(isRuled ? rulesPage(state, width).lines : partLines([keys], width).slice(1)),
		...partLines([['The delve', ofTheDelve]], width),
	];
	const lesson: ButtonView[] = isRuled ? [{label: 'LESSON', action: {type: 'rule-lessons'}}] : [];
	return {title: 'Rules', lines, buttons: [down, ...lesson, codex, backButton]};
}

export function legendLines(state: AppState): string[] {
	return [
		'A room that you have seen shows its rules, its grade and its reward. Any other shows what it could still be.',
		'A passage between rooms that you have not seen is one that every floor which fits must have.',
		...mapSeen(runPlayOf(state).run).legend,
		'In a room, a door bears the letter of what is behind it: H hall, C chest, V vault, L lair, $ shop, _ shrine, > stairs.',
	];
}

export function delveLegendPage(state: AppState, width: number): Page {
	return {
		title: 'Legend',
		lines: legendLines(state)
			.flatMap(text => [blankLine, ...prose(width, text)])
			.slice(1),
	};
}
