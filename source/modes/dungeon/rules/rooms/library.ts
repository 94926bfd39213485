import {dealTraps} from '../dealer/deal.js';
import {atLeast, sizeAt} from '../dealer/difficulty.js';
import {byReasoning, type Judge, proveRoom} from '../dealer/judge.js';
import {allClues} from '../encounters/logic.js';
import {shellOf} from '../floors/shell.js';
import type {RoomKind, Site} from '../model/kind.js';

const density = 1.35;
const leastTraps = 15;

/** The totals have to matter: without them, no reasoning clears the room. */
function needingTotals(site: Site): Judge {
	const {budgets} = site;
	const judge = byReasoning(site);
	return entry => {
		const verdict = judge(entry);
		if (verdict.stuck) return verdict;
		return {
			...verdict,
			isFalseToKind: proveRoom(budgets, {...entry, field: {...entry.field, totals: false}}, allClues).solved,
		};
	};
}

export const library: RoomKind = {
	id: 'library',
	name: 'library',
	plural: 'libraries',
	letter: 'B',
	colour: 'green',
	rule: 'The walls total each row and column.',
	introduction: ['The walls give the traps in each row and column. You will need them.'],
	reward: 'a charge',
	weight: 4,
	firstDepth: 2,
	deal(site) {
		// Smaller than a hall, to leave room on the screen for the totals.
		const {field, doors} = shellOf(site, sizeAt(site.depth, -1));
		const judge = needingTotals(site);
		return dealTraps(atLeast(leastTraps, site), {field: {...field, totals: true}, doors}, density, judge);
	},
};
