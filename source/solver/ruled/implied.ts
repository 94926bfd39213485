import type {Cell} from '../../board/grid.js';
import type {Findings, Sight} from '../../board/rules/sight.js';
import {matchSecrets} from './engine/secrets.js';
import {fromOne} from './engine/singles.js';
import {broken} from './engine/table.js';
import {findingsSince, knowledgeOf, narrowTo} from './reading.js';

/**
 * All that one clue shows, given the sight and what is assumed: with the player's flags as traps, a chord. Undefined
 * where there is no clue, or the assumptions contradict it. What is assumed of a decided tile is passed over.
 */
export function impliedByClue(sight: Sight, cell: Cell, assumed: Partial<Findings> = {}): Findings | undefined {
	const start = knowledgeOf(sight);
	for (const tile of assumed.safe ?? []) start.decide(tile, 0);
	for (const tile of assumed.traps ?? []) start.decide(tile, 1);
	narrowTo(start, assumed.secrets ?? []);
	const {tables, known, traps, domains, frame} = start;
	const fits = tables[cell]?.some(
		(table, value) => (start.domainOf(cell) >> value) & 1 && table.forced(known[cell]!, traps[cell]!) !== broken,
	);
	if (
		!fits ||
		!matchSecrets(
			domains,
			frame.exclusive,
			domains.map(() => 0),
		)
	)
		return undefined;
	const end = start.copy();
	const deduction = fromOne(end, cell);
	if (deduction) end.apply(deduction);
	return findingsSince(start, end);
}
