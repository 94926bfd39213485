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
	lesson: {
		rows: ['1*21', '223*', '1*21'],
		open: 'A1 A2 B2',
		steps: [
			{type: 'dig', cell: 'C2', text: 'Column C totals 0, so all of it is safe. Dig C2.'},
			{type: 'flag', cell: 'D2', text: 'Row 2 totals 1, and only D2 is hidden there. Flag D2.'},
			{type: 'dig', cell: 'D1', text: 'Column D totals 1, and D2 is that trap. Dig D1.'},
		],
	},
};
