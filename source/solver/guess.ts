import type {Cell} from '../board/grid.js';
import {oddsOf} from './odds.js';
import type {Position} from './position.js';

export type Guess = {readonly cell: Cell; readonly chance: number; readonly isExact: boolean};

/** The cell to dig when none is provably safe; nothing if every hidden cell does harm, or no layout fits. */
export function bestGuess(position: Position): Guess | undefined {
	const odds = oddsOf(position);
	if (odds.kind === 'impossible') return undefined;
	let best: Guess | undefined;
	for (const cell of position.hidden) {
		const chance = odds.chances[cell]!;
		if (chance < (best?.chance ?? 1)) best = {cell, chance, isExact: odds.kind === 'exact'};
	}
	return best;
}
