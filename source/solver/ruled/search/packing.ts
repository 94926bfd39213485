import type {Cell} from '../../../board/grid.js';
import {filled} from '../engine/knowledge.js';
import {lowestBit, type Table} from '../engine/table.js';
import type {Literal} from './learner.js';

/** A table that must hold where all its guards, which are variables, are 1. */
export type Constraint = {
	readonly fact: number;
	readonly tiles: readonly Cell[];
	readonly table: Table;
	readonly guards: readonly number[];
};

/**
 * Constraints that share no open tile each need some tiles of a value, and together they may need more than are spare.
 * Gives the literals that make it so. Clauses alone would learn this one layout at a time.
 */
export function overdrawn(
	constraints: readonly Constraint[],
	values: readonly number[],
	value: number,
	spare: number,
	used: Set<number>,
): Literal[] | undefined {
	const needy: {constraint: Constraint; free: number; need: number; share: number}[] = [];
	for (const constraint of constraints) {
		const {tiles, table, guards} = constraint;
		if (guards.some(guard => values[guard] !== 1)) continue;
		let known = 0;
		let traps = 0;
		let open = 0;
		for (let index = 0; index < tiles.length; index++) {
			const held = values[tiles[index]!]!;
			if (held < 0) open++;
			else known |= 1 << index;
			if (held === 1) traps |= 1 << index;
		}
		const need = open === 0 ? 0 : table.fewest(known, traps, value);
		if (need > 0) needy.push({constraint, free: ((1 << tiles.length) - 1) & ~known, need, share: need / open});
	}

	const isTaken = filled(values.length, 0);
	const chosen: Constraint[] = [];
	let needed = 0;
	for (const {constraint, free, need} of needy.sort((a, b) => b.share - a.share)) {
		if (constraint.tiles.some(tile => isTaken[tile])) continue;
		for (let left = free; left !== 0; left &= left - 1) isTaken[constraint.tiles[lowestBit(left)]!] = 1;
		chosen.push(constraint);
		needed += need;
		if (needed <= spare) continue;
		for (const {fact} of chosen) used.add(fact);
		const variables = chosen.flatMap(({tiles, guards}) => [...tiles, ...guards]);
		return variables.filter(variable => values[variable]! >= 0).map(variable => variable * 2 + values[variable]!);
	}
	return undefined;
}
