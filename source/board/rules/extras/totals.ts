import type {Extra} from '../rule.js';

export const totals: Extra = {
	id: 'totals',
	part: 'extra',
	name: 'Ledger',
	line: 'The walls total each row and column.',
	gist: 'Walls show totals',
	text: 'A number on the wall counts the traps in its whole row or column. Totals are plain and true, whatever the clues do.',
	showsTotals: true,
	example: {
		rows: ['*.*', '..*', '...'],
		text: 'Row 1 holds two traps, and so does column C. Row 3 and column B hold none.',
	},
};
