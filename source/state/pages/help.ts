import {bindings} from '../keys.js';
import type {Context} from '../queries.js';
import {blankLine, type Definition, definitions, heading, type Page, prose} from './page.js';

const sections: readonly (readonly [title: string, contexts: readonly Context[]])[] = [
	['Keys', ['game', 'ended']],
	['Keys in the dungeon', ['room', 'cleared', 'map', 'aim']],
	['Keys in a replay', ['replay']],
];

const pointer: readonly Definition[] = [
	['Mouse', 'Left digs, right flags. On a number, left or middle chords, and right flags all around it.'],
	['Touch', 'A tap selects a cell, and the buttons act on it. Swipe, or tap an arrow at the edge, to scroll.'],
	['One tap', 'A tap digs or flags at once, as the lit button says. Choose it in Settings.'],
];

const commands: readonly Definition[] = [
	['DA1, FB2', 'Dig A1; flag B2. Also dig, reveal, flag, chord, around and go, with a cell.'],
	['probe B3', 'Use an ability by name: lantern C4, dowse row 5, ward.'],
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
	['Score 9*', 'The star is the amulet.', 'yellow'],
	['~  &', 'A clue hidden by fog; a rune to probe.', 'cyan'],
];

export function helpPage(width: number): Page {
	const explained = bindings.filter(({help}) => help !== undefined);
	const sectionOf = ({contexts}: (typeof bindings)[number]): number =>
		sections.findIndex(([, ofSection]) => ofSection.some(context => contexts.includes(context)));
	const keys = sections.map(([title], index) => {
		const entries = explained
			.filter(binding => sectionOf(binding) === index)
			.map(({name, help = ''}): Definition => [name, help]);
		return [
			title,
			index === 0 ? [...entries, ['Ctrl+C, Ctrl+Z', 'Quit, with the game kept; suspend.'] as const] : entries,
		] as const;
	});
	const parts = [
		...keys.slice(0, 1),
		['Pointer', pointer],
		...keys.slice(1),
		['Typed commands', commands],
		['Marks', marks],
	] as const;
	const lines = [
		...prose(
			width,
			'Open every cell that hides no mine. A number counts the mines in the eight cells around it. The first dig is safe.',
		),
		...parts.flatMap(([title, entries]) => [blankLine, heading(title), ...definitions(entries, width)]),
	];
	return {title: 'Help', lines};
}
