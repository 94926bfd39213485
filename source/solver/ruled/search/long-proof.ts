import type {Cell} from '../../../board/grid.js';
import {type Deduction, type Knowledge, undecided} from '../engine/knowledge.js';
import type {Model} from './few-facts.js';
import {Layouts} from './layouts.js';

const trimmingSteps = 8_000;
const stepsPerQuestion = 1_500;
/** What it costs to set a search up, in its own steps. */
const setUpSteps = 150;

/**
 * The tiles among these that have the model's value in every layout, in order. A tile whose question runs out of
 * steps is passed over.
 */
export function* sureTiles(layouts: Layouts, model: Model, tiles: readonly Cell[], steps?: number): Generator<Cell> {
	const inDoubt = new Set<Cell>();
	for (const tile of tiles) {
		if (inDoubt.has(tile)) continue;
		const canDiffer = layouts.allows(tile, 1 - model.traps[tile]!, steps);
		if (canDiffer === false) yield tile;
		if (!canDiffer) continue;
		const {traps} = layouts.model();
		for (const other of tiles) if (traps[other] !== model.traps[other]) inDoubt.add(other);
	}
}

/** From facts that are known to give a cell this value: as few as a budget finds, and what else those show. */
export function longProof(knowledge: Knowledge, enough: Iterable<number>, cell: Cell, value: number): Deduction {
	const {frame} = knowledge;
	let facts = [...enough];
	let steps = trimmingSteps;
	const isImplied = (fact: number): boolean =>
		fact >= frame.firstPiece && fact < frame.count && facts.includes(frame.wholeLaw);
	// The facts that are hardest to follow are numbered last, and are tried first.
	for (const fact of facts.toSorted((a, b) => b - a)) {
		if (steps <= 0) break;
		if (!facts.includes(fact) || isImplied(fact)) continue;
		const layouts = new Layouts(
			knowledge,
			facts.filter(other => other !== fact),
		);
		if (layouts.allows(cell, 1 - value, stepsPerQuestion) === false) facts = [...layouts.used];
		steps -= layouts.steps + setUpSteps;
	}
	facts = facts.filter(fact => !isImplied(fact));

	const layouts = new Layouts(knowledge, facts);
	const sure = new Map([[cell, value]]);
	if (layouts.exists(stepsPerQuestion)) {
		const model = layouts.model();
		const read = new Set(facts.flatMap(fact => frame.tiles[fact]!));
		const others = [...read].filter(tile => tile !== cell && knowledge.values[tile] === undecided);
		for (const tile of sureTiles(layouts, model, others, stepsPerQuestion / 10)) sure.set(tile, model.traps[tile]!);
	}
	const having = (wanted: number): Cell[] => [...sure.keys()].filter(tile => sure.get(tile) === wanted);
	return {facts, safe: having(0), traps: having(1), isDeep: true};
}
