import type {Cell} from '../../../../board/grid.js';
import {pick} from '../../../../board/random.js';
import {dealTraps} from '../dealer/deal.js';
import {atLeast, sizeAt, stageAt} from '../dealer/difficulty.js';
import {frontierOf, type Judge, proveRoom} from '../dealer/judge.js';
import {allClues, examined, hardStepsOf} from '../encounters/logic.js';
import {shellOf} from '../floors/shell.js';
import type {RoomKind, Site} from '../model/kind.js';

const density = 1.05;
const leastTraps = 18;

/** Wherever all logic sticks, an undecided tile becomes a rune and is probed. The door has promised their number. */
function byRunes({runes: promised, depth, random, budgets}: Site): Judge {
	const {maxGrade, hardSteps} = stageAt(depth);
	return entry => {
		const runes: Cell[] = [];
		let hard = 0;
		let chains = 0;
		for (let solution = proveRoom(budgets, entry, allClues); ; ) {
			hard += hardStepsOf(solution);
			chains += maxGrade === allClues ? 0 : solution.steps[3];
			const miss = chains + Math.max(0, hard - hardSteps.most);
			if (solution.solved) return {isFalseToKind: runes.length < promised, miss, runes};
			if (runes.length === promised) return {stuck: solution.board, miss};
			// Picked blind, so that a rune is not known to be safe.
			const rune = pick(random, frontierOf(solution.board));
			runes.push(rune);
			solution = proveRoom(budgets, examined(solution.board, [rune]), allClues);
		}
	};
}

export const vault: RoomKind = {
	id: 'vault',
	name: 'vault',
	plural: 'vaults',
	letter: 'V',
	colour: 'yellow',
	rule: 'Logic needs the runes probed.',
	introduction: [
		'Logic alone cannot clear a vault. Probe its runes, &, and logic will do.',
		'Its door stays open: you may leave, and come back with more charges.',
	],
	reward: 'two gifts',
	weight: 48,
	firstDepth: 2,
	opensOnlyOff: ['library'],
	isDeadEnd: true,
	legend: 'A vault has one door, and opens only off a library.',
	worth: 3,
	gifts: 2,
	runes: {least: 1, most: 3},
	deal: site => dealTraps(atLeast(leastTraps, site), shellOf(site, sizeAt(site.depth, -1)), density, byRunes(site)),
};
