import {type Board, blownCells, clueAt, coveredBoard, flagAt, isOpen} from '../../board/board.js';
import {neighboursOf} from '../../board/field.js';
import {type Cell, cellsOf} from '../../board/grid.js';
import {applyMove, type Move} from '../../board/moves.js';
import {uncover} from '../../board/reveal.js';
import {boardAfter, clicksOf, firstBoard, type Replay} from '../../game/replay.js';

export type PlainEvent = {readonly time: number; readonly code: string; readonly cell: Cell};

const buttons = {dig: 'l', flag: 'r', chord: 'm'} as const;

/**
 * The clicks written so far. Programs differ over a wrong flag in the way of a flood: ours stops at it, some flow round
 * it, and some sweep it away. So no click that is written may depend on what became of such a flag.
 */
class Take {
	readonly events: PlainEvent[] = [];
	time = 0;
	/** What a reader with our rules has by now. */
	board: Board;
	/** The most that any reader has open. */
	#flooded: Board;
	/** Cells that had a flag while a flood may have passed them, and that some readers will not flood again. */
	readonly #stranded = new Set<Cell>();
	hasDug = false;

	constructor(board: Board) {
		this.board = board;
		this.#flooded = board;
	}

	click(type: keyof typeof buttons, cell: Cell): void {
		// Other programs start the clock at the first dig, and we at the first move: so that dig is written at 0.
		const time = this.hasDug ? this.time : 0;
		this.hasDug ||= type === 'dig';
		this.events.push({time, code: `${buttons[type]}c`, cell}, {time, code: `${buttons[type]}r`, cell});
		const {board, opened} = applyMove(this.board, {type, cell}, {questionMarks: false});
		this.board = board;
		const fresh = opened.filter(other => !isOpen(this.#flooded, other));
		const flood = fresh.length > 0 ? uncover(this.#flooded, fresh) : {board: this.#flooded, opened: []};
		this.#flooded = flood.board;
		for (const other of flood.opened) {
			if (flagAt(board, other) > 0) this.#stranded.add(other);
		}
		const passed = opened.filter(other => this.#stranded.delete(other) && !(type === 'dig' && other === cell));
		for (const other of passed) this.click('dig', other);
	}

	setFlag(cell: Cell, isFlagged: boolean): void {
		if (flagAt(this.board, cell) > 0 !== isFlagged) this.click('flag', cell);
	}

	digAll(cells: readonly Cell[]): void {
		for (const cell of cells) {
			if (!isOpen(this.board, cell)) this.click('dig', cell);
		}
	}

	/** A chord on a 0, or one that counts a flag in doubt, is written as digs of the cells that it opens. */
	chord(cell: Cell): void {
		const {board} = this;
		const around = neighboursOf(board.field, cell);
		const {opened, struck} = applyMove(board, {type: 'chord', cell}, {questionMarks: false});
		const isInDoubt =
			(clueAt(board, cell) === 0 && opened.length > 0) ||
			isOpen(board, cell) !== isOpen(this.#flooded, cell) ||
			around.some(other => flagAt(board, other) > 0 && isOpen(this.#flooded, other));
		if (isInDoubt) this.digAll([...struck.slice(0, 1), ...around.filter(other => opened.includes(other))]);
		else this.click('chord', cell);
	}
}

/** A recording always starts from a covered board, so a head start is clicked in at time 0. */
function clickFirstCover(take: Take, first: Board): void {
	const cells = cellsOf(first.field);
	const open = cells.filter(cell => isOpen(first, cell));
	// Flags hold the flood back from cells that are to stay hidden beside a 0.
	const dams = open
		.filter(cell => clueAt(first, cell) === 0)
		.flatMap(cell => neighboursOf(first.field, cell))
		.filter(cell => !isOpen(first, cell));
	const blown = blownCells(first);
	const flagged = cells.filter(cell => flagAt(first, cell) > 0 && !blown.includes(cell));
	for (const cell of [...dams, ...flagged]) take.setFlag(cell, true);
	take.digAll(open);
	for (const cell of dams) take.setFlag(cell, flagAt(first, cell) > 0);
	take.digAll(blown.slice(0, 1));
}

function clickMove(take: Take, move: Move, after: Board): void {
	if (move.type === 'dig') take.click('dig', move.cell);
	else if (move.type === 'chord') take.chord(move.cell);
	else
		for (const cell of [move.cell, ...neighboursOf(after.field, move.cell)])
			take.setFlag(cell, flagAt(after, cell) > 0);
}

/** The click must change nothing for any reader either, and a right click on a hidden cell would flag it. */
function clickInVain(take: Take, {type, cell}: Move): void {
	const isHarmless = isOpen(take.board, cell) || (type === 'dig' && flagAt(take.board, cell) > 0);
	if (type === 'chord' || !isHarmless) take.chord(cell);
	else take.click(type === 'dig' ? 'dig' : 'flag', cell);
}

/** A game as plain left, right and middle clicks with no question marks, which every reader of recordings follows. */
export function plainClicksOf(replay: Replay): PlainEvent[] {
	const {field, moves, result, elapsed} = replay;
	const take = new Take(coveredBoard(field));
	let board = firstBoard(replay);
	clickFirstCover(take, board);
	for (const {time, move, isWasted} of clicksOf(replay)) {
		take.time = time;
		if (isWasted) {
			// A reader could take it for the start of the game.
			if (take.hasDug) clickInVain(take, move);
		} else {
			board = boardAfter(board, move);
			clickMove(take, move, board);
		}
	}

	take.time = elapsed;
	// Other programs know no win by flags, so the cells that it left hidden are dug in its last instant.
	if (result === 'won') take.digAll(cellsOf(field).filter(cell => field.tiles[cell] === '.'));
	// The clock of a game that did not end is that of its last event.
	if (result === 'unfinished') take.events.push({time: elapsed, code: 'mv', cell: moves.at(-1)?.move.cell ?? 0});
	// The last release ends the game, and so keeps its time even if it is the first dig's.
	return take.events.map((event, index) => (index === take.events.length - 1 ? {...event, time: elapsed} : event));
}
