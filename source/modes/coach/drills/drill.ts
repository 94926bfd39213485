import {type Board, covers} from '../../../board/board.js';
import {type Cell, cellAt, cellsOf, pointOf, type Size} from '../../../board/grid.js';
import {uncover} from '../../../board/reveal.js';
import {oddsOf} from '../../../solver/sums/odds/odds.js';
import {turned} from '../../../solver/sums/patterns/find.js';
import {counting} from '../../../solver/sums/patterns/plain.js';
import {type Position, positionOf} from '../../../solver/sums/position.js';

/** A small position to be read. Mines that are given have proven flags. */
export type Drill = {
	readonly pattern: string;
	readonly board: Board;
	/** Every hidden cell without a flag that is provably safe, and provably a mine. */
	readonly safe: readonly Cell[];
	readonly mines: readonly Cell[];
	/** Those that have to be found. */
	readonly goal: readonly Cell[];
	/** The numbers that show them. */
	readonly clues: readonly Cell[];
};

export type Answer = Pick<Drill, 'safe' | 'mines'>;

export const givenFlag = 'A';

/** The position as a part of a larger board, whose count of mines tells nothing about it. */
export function withoutCount(position: Position): Position {
	const {width, height, hidden, stock} = position;
	const spare = hidden.length;
	const beyond = cellsOf({width: spare, height: 2}).map(index => width * height + index);
	const larger = {height: height + Math.ceil(beyond.length / width), hidden: [...hidden, ...beyond]};
	return {...position, ...larger, stock: [stock[0]! + spare, stock[1]! + spare]};
}

/** All that the solver can prove of the cells without a flag. */
export function answerOn(board: Board, usesCount: boolean): Answer {
	const position = positionOf(board);
	const odds = oddsOf(usesCount ? position : withoutCount(position));
	const withChance = (chance: number): Cell[] =>
		position.hidden.filter(
			cell => odds.kind !== 'impossible' && odds.chances[cell] === chance && board.cover[cell] === covers.hidden,
		);
	return {safe: withChance(0), mines: withChance(1)};
}

/** Asks for every cell that the drill's numbers settle by themselves, and not only those that its pattern is named for. */
export function withWholeGoal(drill: Drill): Drill {
	const {pattern, board, clues, goal, safe, mines} = drill;
	if (pattern === counting.id) return {...drill, goal: [...safe, ...mines]};
	const position = positionOf(board);
	const odds = oddsOf(
		withoutCount({...position, clues: position.clues.filter(({source}) => clues.includes(source.index))}),
	);
	const isSettled = (cell: Cell): boolean => odds.kind !== 'impossible' && Number.isInteger(odds.chances[cell]);
	return {...drill, goal: [...new Set([...goal, ...[...safe, ...mines].filter(isSettled)])]};
}

/** As it is met in play without flags: no mine is given, and only safe cells are asked for. There may be none. */
export function withoutFlags(drill: Drill): Drill {
	const board = {...drill.board, cover: drill.board.cover.replaceAll(givenFlag, covers.hidden)};
	const answer = answerOn(board, true);
	const own = drill.goal.filter(cell => drill.safe.includes(cell));
	const goal = own.length > 0 ? own : drill.safe;
	return {...drill, board, ...answer, goal: goal.every(cell => answer.safe.includes(cell)) ? goal : []};
}

/** A way from the cells of one board to those of another. */
export type Mapping = {readonly size: Size; readonly cellOf: (cell: Cell) => Cell | undefined};

export function windowAt(whole: Size, left: number, top: number, size: Size): Mapping {
	const cellOf = (cell: Cell): Cell | undefined => {
		const [x, y] = pointOf(whole, cell);
		const isInside = x >= left && y >= top && x < left + size.width && y < top + size.height;
		return isInside ? cellAt(size, x - left, y - top) : undefined;
	};
	return {size, cellOf};
}

export function turning(whole: Size, orientation: number): Mapping {
	const [farX, farY] = turned([whole.width - 1, whole.height - 1], orientation);
	const size = {width: Math.abs(farX) + 1, height: Math.abs(farY) + 1};
	const cellOf = (cell: Cell): Cell => {
		const [x, y] = turned(pointOf(whole, cell), orientation);
		return cellAt(size, x - Math.min(0, farX), y - Math.min(0, farY));
	};
	return {size, cellOf};
}

/** The result is a board in its own right: a number on a cut edge counts only the mines that are left. */
export function mappedBoard({field, cover}: Board, {size, cellOf}: Mapping): Board {
	const [tiles, marks]: [string[], string[]] = [[], []];
	for (const cell of cellsOf(field)) {
		const place = cellOf(cell);
		if (place === undefined) continue;
		tiles[place] = field.tiles[cell]!;
		marks[place] = cover[cell]!;
	}
	return {field: {...size, tiles: tiles.join(''), neighbours: field.neighbours}, cover: marks.join('')};
}

/** A cut edge can leave a 0 beside hidden cells, which no real board shows. */
export function flooded(board: Board): Board {
	const zeros = positionOf(board).clues.filter(({sum}) => sum === 0);
	return uncover(
		board,
		zeros.flatMap(({cells}) => cells),
	).board;
}

export function mappedCells(cells: readonly Cell[], {cellOf}: Mapping): Cell[] {
	return cells.flatMap(cell => cellOf(cell) ?? []);
}
