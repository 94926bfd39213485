import type {Definition} from './page.js';

export const quitting: Definition = ['Ctrl+C, Ctrl+Z', 'Quit, with the game kept; suspend.'];

export const mouse: readonly Definition[] = [
	['Left', 'Digs as you let go. On a number that has its flags, chords; so do the middle button and both.'],
	['Right', 'Flags, as a click with Ctrl does. On a number, flags all around it.'],
	['Face', 'A click on the face in the title starts a new game at once.'],
];

export const anyTaps: readonly Definition[] = [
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

export const commands: readonly Definition[] = [
	['DA1, FB2', 'Dig A1; flag B2. Also dig, reveal, flag, chord, around and go, with a cell.'],
	['probe B3', 'Use an ability by name: lantern C4, dowse row 5, ward.'],
	['tidy, why', 'In a room with rules. Also safe B2, trap B2, wipe, suspect B2, a=2, rules and lesson.'],
	['go north', 'Take a door; go B2 goes to a room of the map, and descend takes the stairs.'],
];
