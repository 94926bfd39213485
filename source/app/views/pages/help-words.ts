import {amuletDepth} from '../../../modes/runs.js';
import type {Definition} from './page.js';

export const classicRules =
	'Open every cell that hides no mine. A number counts the mines in the eight cells around it. The first dig is safe.';

export const quitting: Definition = ['Ctrl+C, Ctrl+Z', 'Quit, with the game kept; suspend.'];

export const mouse: readonly Definition[] = [
	['Left', 'Digs as you let go. On a number that has its flags, chords; so do the middle button and both.'],
	['Right', 'Flags, as a click with Ctrl does. On a number, flags all around it.'],
	['Face', 'A click on the face in the title starts a new game at once.'],
];

const anyTaps: readonly Definition[] = [
	['CHORD', 'Opens all around a number that has its flags.'],
	['MORE', 'Hints, odds, pause and saving.'],
	['Swipe', 'Scrolls a large board, as a tap on an arrow at its edge does.'],
];

export const touch: readonly Definition[] = [
	['Tap', 'Selects a cell.'],
	['REVEAL', 'Digs the selected cell.'],
	['FLAG', 'Marks it as a mine.'],
	...anyTaps,
	['One tap', 'A tap digs or flags at once, as the lit button says. Choose it in Settings.'],
];

export const oneTap: readonly Definition[] = [
	['Tap', 'Digs or flags at once, as the lit button says.'],
	['REVEAL', 'Makes taps dig.'],
	['FLAG', 'Makes taps flag.'],
	...anyTaps,
];

export const afterwards: readonly Definition[] = [
	['NEW', 'Another game with the same settings.'],
	['REVIEW', 'Goes through your mistakes, guesses and pauses. TRY IT plays on from one.'],
	['REPLAY', 'Watch the game again. Tap the line at the top to seek.'],
	['RESTART', 'The same mines again, as practice.'],
	['MORE', 'Holds those of these that do not fit, and copying and exporting.'],
];

export const figures: readonly Definition[] = [
	['3BV', 'The fewest digs that clear a board.'],
	['3BV/s', 'How much of that you cleared in a second.'],
	['Efficiency', 'The 3BV cleared for each click.'],
];

export const commands: readonly Definition[] = [
	['DA1, FB2', 'Dig A1; flag B2. Also dig, reveal, flag, chord, around and go, with a cell.'],
	['probe B3', 'Use an ability by name: lantern C4, dowse row 5, ward.'],
	['tidy, why', 'In a room with rules. Also safe B2, trap B2, wipe, suspect B2, a=2, rules and lesson.'],
	['go north', 'Take a door; go B2 goes to a room of the map, and descend takes the stairs.'],
];

export const marks: readonly Definition[] = [
	['F  ?', 'Your flag; your question mark.', 'red'],
	['*  X', 'After a loss: a mine; a wrong flag.', 'red'],
	['(2)  >.<', 'A clue of a hint; the cell that it proves.', 'yellow'],
	['S  .3  M', 'Odds on narrow cells: safe; about 30%; a mine.', 'green'],
];

export const dungeonMarks: readonly Definition[] = [
	['@  +  >', 'You; a door; the stairs.', 'white'],
	['^', 'A trap that an ability has proven.', 'red'],
	['o  %', 'A hidden tile that the clue under you counts; a slain monster.', 'white'],
	['~  &', 'A clue hidden by fog; a rune to probe.', 'cyan'],
	['Score 9*', 'The star is the amulet.', 'yellow'],
];

export const dungeonRules = (): Definition[] => [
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

export const delveRules: readonly Definition[] = [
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

export const ruledButtons: readonly Definition[] = [
	['TIDY', 'Makes every move that one fact proves. Any other dig is a leap, or a guess.'],
	['HINT, WHY', 'Where to look, then the move; its proof, a step at a tap.'],
	['PENCIL', 'Turns the buttons to SAFE?, TRAP? and WIPE, until DONE.'],
	['FLAG', 'On a letter, notes its number. Where one clue is false, marks your suspect.'],
];
