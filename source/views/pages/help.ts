'use lazy';
import {amuletDepth} from '../../content/runs.js';
import type {AppState} from '../../state/app-state.js';
import {parts} from '../../state/concerns.js';
import type {Binding, Context} from '../../state/keys/binding.js';
import {runOf, usesFingers} from '../../state/queries.js';
import type {Line} from '../../state/words.js';
import {blankLine, type Definition, definitions, heading, type Page, prose} from './page.js';

const sections: readonly (readonly [title: string, contexts: readonly Context[]])[] = [
	['Keys', ['game', 'ended']],
	['Keys in the dungeon', ['room', 'cleared', 'map', 'aim']],
	['Keys in a replay', ['replay']],
	['Keys in a room with rules', ['single-room']],
];

const pointer: readonly Definition[] = [
	[
		'Mouse',
		'Left digs as you let go; right or Ctrl flags. On a number, left, middle or both chord, and right flags all around it.',
	],
	['Face', 'A click on the face in the title starts a new game at once.'],
	['Touch', 'A tap selects a cell, and the buttons act on it. Swipe, or tap an arrow at the edge, to scroll.'],
	['One tap', 'A tap digs or flags at once, as the lit button says. Choose it in Settings.'],
];

const commands: readonly Definition[] = [
	['DA1, FB2', 'Dig A1; flag B2. Also dig, reveal, flag, chord, around and go, with a cell.'],
	['probe B3', 'Use an ability by name: lantern C4, dowse row 5, ward.'],
	['tidy, why', 'In a room with rules. Also safe B2, trap B2, wipe, suspect B2, a=2, rules and lesson.'],
	['go north', 'Take a door; go B2 goes to a room of the map, and descend takes the stairs.'],
];

const marks: readonly Definition[] = [
	['F  ?', 'Your flag; your question mark.', 'red'],
	['^', 'A trap that an ability has proven.', 'magenta'],
	['*  X', 'After a loss: a mine; a wrong flag.', 'red'],
	['(2)  >.<', 'A clue of a hint; the cell that it proves.', 'yellow'],
	['S  .3  M', 'Odds on narrow cells: safe; about 30%; a mine.', 'green'],
	['@  +  >', 'You; a door; the stairs.', 'white'],
	['o  %', 'A hidden tile that the clue under you counts; a slain monster.', 'white'],
	['3BV', 'The fewest digs that clear a board. Efficiency is the 3BV cleared for each click.', 'white'],
	['Score 9*', 'The star is the amulet.', 'yellow'],
	['~  &', 'A clue hidden by fog; a rune to probe.', 'cyan'],
];

const classicRules =
	'Open every cell that hides no mine. A number counts the mines in the eight cells around it. The first dig is safe.';

const dungeonRules: readonly Definition[] = [
	['Goal', `Find the stairs of each floor. The amulet is on floor ${amuletDepth}.`],
	[
		'Rooms',
		'Open every safe tile, or flag exactly the traps; flags get one try a room. Logic always finds a way, once any runes are probed.',
	],
	['Traps', 'One ends the run, whatever your hearts.'],
	['Charges', 'Abilities spend them, and each cleared room gives one back. Shrines and vaults give gifts.'],
	['Strength', 'It is 1 in each new lair, and grows when you have slain half the monsters of that level.'],
	['Hearts', 'Digging a monster slays it, and costs a heart for each level that it has above your strength.'],
];

type Part = readonly [title: string, entries: readonly Definition[]];

function keyParts(): Part[] {
	const explained = parts.bindings.filter(({help}) => help !== undefined);
	const sectionOf = ({contexts}: Binding): number =>
		sections.findIndex(([, ofSection]) => ofSection.some(context => contexts.includes(context)));
	return sections.map(([title], index) => {
		const entries = explained
			.filter(binding => sectionOf(binding) === index)
			.map(({name, help = ''}): Definition => [name, help]);
		return [title, index === 0 ? [...entries, ['Ctrl+C, Ctrl+Z', 'Quit, with the game kept; suspend.']] : entries];
	});
}

/** What this reader needs most comes first. */
export function helpPage(state: AppState, width: number): Page {
	const isDelving = runOf(state) !== undefined;
	const [ofBoards, ofDungeon, ofReplays, ofRooms] = keyParts() as [Part, Part, Part, Part];
	const rules: Part = ['The dungeon', dungeonRules];
	const keys = isDelving ? [ofDungeon, ofBoards] : [ofBoards, ofDungeon];
	const signs: Part[] = [
		['Pointer', pointer],
		['Marks', marks],
	];
	const controls: Part[] = [
		...(usesFingers(state) ? [...signs, ...keys] : [...keys, ...signs]),
		['Typed commands', commands],
		ofRooms,
		ofReplays,
	];
	const partLines = ([title, entries]: Part): Line[] => [blankLine, heading(title), ...definitions(entries, width)];
	const lines = isDelving
		? [rules, ...controls].flatMap(partLines).slice(1)
		: [...prose(width, classicRules), ...[...controls, rules].flatMap(partLines)];
	return {title: 'Help', lines};
}
