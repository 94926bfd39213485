import fc from 'fast-check';
import {type Board, coveredBoard, isOpen, withCover} from '../../source/board/board.js';
import {fieldFromRows, isFloor, rowsOf, weightAt} from '../../source/board/field.js';
import {cellsOf, eightAround, type Point} from '../../source/board/grid.js';
import {pick, randomFrom, sample} from '../../source/board/random.js';
import type {Clue, Position} from '../../source/solver/sums/position.js';
import {repeats} from '../support/repeats.js';

const mirrored = (offsets: Point[]) =>
	offsets.flatMap(([x, y]): Point[] => [
		[x, y],
		[-x, -y],
	]);
const knight = mirrored([
	[1, 2],
	[2, 1],
	[-1, 2],
	[-2, 1],
]);
const cross = mirrored([
	[1, 0],
	[2, 0],
	[0, 1],
	[0, 2],
]);

/** Every assignment of weights to the hidden cells that meets these clues, by plain enumeration. */
export function layoutsOf(position: Position, clues: readonly Clue[] = position.clues, usesStock = true) {
	const {hidden, proven} = position;
	const stock = [position.stock[0]!, position.stock[1] ?? 0, ...position.stock.slice(2)];
	const weights = new Map<number, number>();
	const layouts: Map<number, number>[] = [];
	const fits = ({cells, sum}: Clue) => {
		const total = cells.reduce((sofar, cell) => sofar + (weights.get(cell) ?? 0), 0);
		return cells.every(cell => weights.has(cell)) ? total === sum : total <= sum;
	};
	const cells = usesStock ? hidden : hidden.filter(cell => clues.some(clue => clue.cells.includes(cell)));
	const fill = (depth: number) => {
		if (!clues.every(fits)) return;
		const cell = cells[depth];
		if (cell === undefined) {
			layouts.push(new Map(weights));
			return;
		}
		for (const weight of proven.has(cell) ? [proven.get(cell)!] : stock.keys()) {
			if (usesStock && stock[weight]! <= 0) continue;
			weights.set(cell, weight);
			stock[weight]!--;
			fill(depth + 1);
			stock[weight]!++;
			weights.delete(cell);
		}
	};
	if (!usesStock || stock.every(count => count >= 0)) fill(0);
	return layouts;
}

/** For each hidden cell, the share of the layouts in which digging it does harm. */
export function risksOf(position: Position) {
	const layouts = layoutsOf(position);
	const riskAt = cell => layouts.filter(layout => layout.get(cell)! > position.strength).length / layouts.length;
	return new Map(position.hidden.map(cell => [cell, riskAt(cell)]));
}

function boardOf(seed: number, monsters: string, mostHidden: number): Board {
	const random = randomFrom(seed);
	const size = {width: 2 + random.below(5), height: 2 + random.below(4)};
	const rock = random.below(3) === 0 ? '##' : '';
	const tiles = cellsOf(size).map(() => pick(random, [...`.......${rock}${monsters}`]));
	const rows = rowsOf(size, tiles.join(''));
	const fog = random.below(4) === 0 ? sample(random, cellsOf(size), 4) : [];
	const neighbours = pick(random, [eightAround, eightAround, eightAround, knight, cross]);
	const field = {...fieldFromRows(rows, neighbours), fog, totals: random.below(6) === 0};
	const floor = sample(random, cellsOf(field)).filter(cell => isFloor(field, cell));
	const empty = floor.filter(cell => weightAt(field, cell) === 0);
	const opened = Math.max(floor.length - mostHidden, random.below((empty.length >> 1) + 1));
	// Only in a lair can a cell with a weight be open.
	return withCover(coveredBoard(field), (monsters.includes('*') ? empty : floor).slice(0, opened), 'o');
}

/** Small boards, partly open, with rock, fog, totals and other neighbourhoods among them. */
export const mineBoards = fc.noBias(fc.nat()).map(seed => boardOf(seed, '***', 14));
export const lairBoards = fc.noBias(fc.nat()).map(seed => boardOf(seed, '11223', 8));

/** Flags on some hidden cells, most of them right. */
export function withSomeFlags(board: Board, seed: number): Board {
	const random = randomFrom('flags', seed);
	const hidden = cellsOf(board.field).filter(cell => isFloor(board.field, cell) && !isOpen(board, cell));
	return hidden.reduce((flagged, cell) => {
		const weight = weightAt(board.field, cell);
		const isFlagged = random.below(weight > 0 ? 2 : 12) === 0;
		return isFlagged ? withCover(flagged, [cell], String(weight || 1)) : flagged;
	}, board);
}

export function forAll<Value>(values: fc.Arbitrary<Value>, count: number, check: (value: Value) => void) {
	fc.assert(fc.property(values, check), {seed: 1, numRuns: repeats(count), endOnFailure: true});
}
