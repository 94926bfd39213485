import type {Cell} from '../../../board/grid.js';
import {type Knowledge, undecided} from '../engine/knowledge.js';
import type {Draft, Job} from './draft.js';

/** Tiles that were found safe together, and the most facts in a step towards them. */
export type Move = {readonly dug: readonly Cell[]; readonly facts: number};

/** What was known after so many moves and deep steps. */
export type Stage = {readonly knowledge: Knowledge; readonly moves: number; readonly deepSteps: number};

/** How a draft was solved. A draft that differs little is solved alike until it meets the difference. */
export type Trail = {
	readonly draft: Draft;
	readonly moves: readonly Move[];
	readonly stages: readonly Stage[];
	/** The facts of each deep step. */
	readonly deepSteps: readonly (readonly number[])[];
};

/** The stages of a trail that rest on nothing in which this draft differs. */
export function sharedStages({frame}: Job, {ground, lights}: Draft, {draft, stages}: Trail): Stage[] {
	// Totals are on show from the start, and nearly every change alters some.
	if (lights !== draft.lights || frame.rules.showsTotals) return [];
	const before = draft.ground;
	const isAlike = (cell: Cell): boolean =>
		ground.shown[cell] === before.shown[cell] && ground.fog.includes(cell) === before.fog.includes(cell);
	const changed = frame.floor.filter(cell => !isAlike(cell));
	return stages.filter(
		({knowledge}) =>
			changed.every(cell => knowledge.values[cell] === undecided) &&
			(ground.trapCount === before.trapCount || !knowledge.hasCounted),
	);
}
