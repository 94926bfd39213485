import {type Board, isOpen, livingWeight} from '../board/board.js';
import {type Field, fieldWithMines, neighboursOf, weightAt} from '../board/field.js';
import {type Cell, cellsAround, distanceBetween, type Point} from '../board/grid.js';
import {type Move, targetsOf} from '../board/moves.js';
import type {Random} from '../board/random.js';
import {applyChains} from '../solver/sums/deduce/chains.js';
import {proverOf} from '../solver/sums/deduce/unknowns.js';
import {drawLayout} from '../solver/sums/odds/draw.js';
import {type Clue, type Position, positionOf} from '../solver/sums/position.js';

/** The mines on which a move of a judged game is to be made. */
export type Ruling = {readonly field: Field; readonly isForced?: true};

const side = 11;
const nearby = Array.from({length: side * side}, (_, at): Point => [(at % side) - 5, Math.floor(at / side) - 5]);

/** Whether the numbers nearby prove all that a move opens. That settles most, at a cost that hardly grows with the board. */
export function isPlainlySafe(board: Board, move: Move): boolean {
	const {field} = board;
	const targets = targetsOf(board, move).filter(cell => !isOpen(board, cell));
	if (targets.length === 0) return true;
	const clues = cellsAround(field, move.cell, nearby).flatMap((index): Clue[] => {
		const cells = isOpen(board, index) ? neighboursOf(field, index).filter(cell => !isOpen(board, cell)) : [];
		return cells.length > 0 ? [{source: {kind: 'cell', index}, cells, sum: livingWeight(board, cells)}] : [];
	});
	const hidden = [...targets, ...clues.flatMap(({cells}) => cells)];
	const {high} = proverOf({...field, hidden, clues, stock: [], flags: new Map(), proven: new Map(), strength: 0});
	return targets.every(cell => high[cell] === 0);
}

/** Where the layouts are too many to count, the mines by the numbers beyond this distance stay where they are. */
const reaches = [Number.POSITIVE_INFINITY, 40, 10, 4];

/** A layout that fits all that is shown, and gives these cells this weight. */
function relaid(
	field: Field,
	position: Position,
	[targets, weight]: readonly [readonly Cell[], number],
	random: Random,
): Field | 'impossible' | 'too-large' {
	const frontier = position.clues.flatMap(({cells}) => cells);
	for (const reach of reaches) {
		const far = frontier.filter(cell => distanceBetween(field, targets[0] as Cell, cell) > reach);
		const proven = new Map(far.map(cell => [cell, weightAt(field, cell)]));
		for (const cell of targets) proven.set(cell, weight);
		const mines = drawLayout({...position, proven}, random);
		if (mines === 'impossible') return far.length === 0 ? mines : 'too-large';
		if (mines !== 'too-large') return fieldWithMines(field, mines);
	}
	return 'too-large';
}

/**
 * While some cell is certainly safe, a move that could meet a mine does. Otherwise one that could miss them all does.
 * Mines that give that outcome already stay, which keeps every fitting layout equally likely. There is no ruling where a
 * guess may be forced, and no way to spare it was found within the budget.
 */
export function judge(board: Board, move: Move, random: Random): Ruling | undefined {
	const {field} = board;
	if (isPlainlySafe(board, move)) return {field};
	const targets = targetsOf(board, move);
	const position = positionOf(board);
	const prover = proverOf(position);
	if (prover.safe.length === 0) applyChains(prover, position.stock);
	const isMined = targets.some(cell => weightAt(field, cell) > 0);

	if (prover.safe.length > 0) {
		for (const cell of isMined ? [] : targets.filter(target => prover.high[target] !== 0)) {
			const deadly = relaid(field, position, [[cell], 1], random);
			if (typeof deadly === 'object') return {field: deadly};
		}
		return {field};
	}
	const spared = isMined ? relaid(field, position, [targets, 0], random) : field;
	if (spared === 'too-large') return undefined;
	return spared === 'impossible' ? {field} : {field: spared, isForced: true};
}
