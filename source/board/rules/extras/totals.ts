import type {Extra} from '../rule.js';

export const totals: Extra = {
	id: 'totals',
	part: 'extra',
	name: 'Ledger',
	line: 'The walls total each row and column.',
	showsTotals: true,
};
