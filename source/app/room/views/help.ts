import type {Definition} from '../../views/pages/page.js';

export const ruledButtons: readonly Definition[] = [
	['TIDY', 'Makes every plain move: one that a single clue proves. A leap takes more.'],
	['HINT, WHY', 'Where to look, then the move; the proof of that, or of any move, a step at a tap.'],
	['PENCIL', 'Turns the buttons to SAFE?, TRAP? and COLOUR, until DONE.'],
	['COLOUR', 'A tap then marks a tile, or all that a clue reads, as in "one trap among these".'],
	['FLAG', 'On a letter, notes its number. Where one clue is false, marks your suspect.'],
];
