import {areaOf, type Cell} from '../../../board/grid.js';
import type {Position} from '../position.js';
import {Prover} from './prover.js';
import {type Web, webOf} from './web.js';

/** What a clue still asks of its undecided cells, beyond their lowest weights. */
export type Sum = {readonly clue: number; readonly cells: readonly Cell[]; readonly need: number};

/** What single clues and pairs have left open, for the slower methods to work on. */
export type Unknowns = {
	readonly low: Uint8Array;
	readonly high: Uint8Array;
	readonly sums: readonly Sum[];
	/** Undecided cells in a sum. */
	readonly frontier: readonly Cell[];
	/** Undecided cells in none. */
	readonly untouched: readonly Cell[];
	/** How many of the undecided cells have each weight. A negative number means that no layout fits. */
	readonly stock: readonly number[];
};

/** Work is limited in steps, so that every machine gives the same answer. */
export type Budget = {steps: number};

export function webOfPosition(position: Position): Web {
	const cellsByClue = position.clues.map(clue => clue.cells);
	return webOf(areaOf(position), cellsByClue);
}

/** Gives a prover the clues of a position, and the weights of some cells as facts. */
export function load(prover: Prover, position: Position, facts = position.proven): void {
	// Even with no mine left a cell starts undecided: that it is safe follows from the count, and is proven so.
	const heaviest = Math.max(1, position.stock.length - 1);
	prover.reset(heaviest, position.hidden);
	prover.strength = position.strength;
	for (const [cell, weight] of facts) prover.narrow(cell, weight, weight);
	position.clues.forEach(({sum}, clue) => {
		prover.show(clue, sum);
	});
}

/** A prover that has drawn all that single clues and pairs prove. */
export function proverOf(position: Position): Prover {
	const prover = new Prover(webOfPosition(position));
	load(prover, position);
	prover.applySinglesAndPairs();
	return prover;
}

/** `wholeStock` counts the decided cells too. Its number of empty cells is not read, as it follows from the rest. */
export function unknownsOf(prover: Prover, wholeStock: readonly number[]): Unknowns {
	const {low, high, isShown, need, room, web} = prover;
	const isTouched = new Uint8Array(web.area);
	const sums: Sum[] = [];
	for (let clue = 0; clue < web.clueCount; clue++) {
		if (!isShown[clue] || room[clue] === 0) continue;
		const cells: Cell[] = [];
		for (let link = web.firstCell[clue]!; link < web.firstCell[clue + 1]!; link++) {
			const cell = web.cells[link]!;
			if (low[cell] === high[cell]) continue;
			cells.push(cell);
			isTouched[cell] = 1;
		}
		// An array that has been pushed to keeps room for many more, which a large board pays for many times over.
		sums.push({clue, cells: cells.slice(), need: need[clue]!});
	}

	const frontier: Cell[] = [];
	const untouched: Cell[] = [];
	const stock = [0, wholeStock[1] ?? 0, ...wholeStock.slice(2)];
	for (let cell = 0; cell < web.area; cell++) {
		if (low[cell] !== high[cell]) (isTouched[cell] ? frontier : untouched).push(cell);
		else if (low[cell]! > 0) stock[low[cell]!]!--;
	}
	stock[0] = stock.reduce((empty, count) => empty - count, frontier.length + untouched.length);
	return {low, high, sums, frontier, untouched, stock};
}

/** Whether every undecided cell is a plain mine or nothing, as exact counting needs. */
export function hasOnlyMines({stock}: Unknowns): boolean {
	return stock.length === 2;
}
