import type {Cell} from '../../../board/grid.js';
import type {Clue, Position} from '../position.js';
import {applyChains} from './chains.js';
import {cluesBehind, Tracer} from './tracer.js';
import {load, webOfPosition} from './unknowns.js';

/** One clue; two clues together; longer chains or the mine count. */
export type Grade = 1 | 2 | 3;

/** At grade 3 the clues are all those on show; a hint narrows them down. */
type Proof = {readonly cell: Cell; readonly clues: readonly Clue[]};

export type Deduction = {
	/** The hardest reasoning that was tried. */
	readonly grade: Grade;
	/** In a lair, these include monsters that are no stronger than the rogue. */
	readonly safe: readonly Proof[];
	/** Mines, and stronger monsters whose level is certain, that have no proven flag yet. */
	readonly mines: readonly (Proof & {readonly weight: number})[];
};

/**
 * What can be proven without digging, by the lowest grade that gives a safe cell. Mines proven on the way are
 * leaned on and listed; the player's flags are ignored. Nothing follows from clues that contradict each other.
 */
export function deduce(position: Position, maxGrade: Grade = 3): Deduction {
	const {hidden, strength, proven} = position;
	const tracer = new Tracer(webOfPosition(position));
	const {low, high} = tracer;
	const isSafe = (cell: Cell): boolean => high[cell]! <= strength;
	load(tracer, position);

	let grade: Grade = 1;
	tracer.traceSingles();
	if (maxGrade >= 2 && !hidden.some(isSafe)) {
		grade = 2;
		while (tracer.safe.length === 0 && tracer.tracePairs());
	}
	const chained = new Set<Cell>();
	if (maxGrade === 3 && !hidden.some(isSafe) && !tracer.isContradicted) {
		grade = 3;
		for (const {cell} of applyChains(tracer, position.stock)) chained.add(cell);
	}
	if (tracer.isContradicted) return {grade, safe: [], mines: []};

	const proofOf = (cell: Cell): Proof => ({
		cell,
		clues: chained.has(cell)
			? position.clues
			: cluesBehind(tracer.findingsOn([cell])).map(clue => position.clues[clue]!),
	});
	const mines = hidden.filter(cell => low[cell] === high[cell] && !isSafe(cell) && !proven.has(cell));
	return {
		grade,
		safe: hidden.filter(isSafe).map(proofOf),
		mines: mines.map(cell => ({...proofOf(cell), weight: low[cell]!})),
	};
}
