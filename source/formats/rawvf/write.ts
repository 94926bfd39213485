import {difficultyOf} from '../../board/bbbv.js';
import {type Board, blownCells, clueAt, coveredBoard, covers, isOpen} from '../../board/board.js';
import {minesOf, neighboursOf, rowsOf} from '../../board/field.js';
import {type Cell, cellsOf, pointOf} from '../../board/grid.js';
import {applyMove, type Move} from '../../board/moves.js';
import {boardAfter, firstBoard, type Replay} from '../../classic/replay.js';
import {presetNameOf} from '../../classic/setup.js';
import {usualSquareSize} from './header.js';

/** The clicks written so far, and the board that a reader has after them. */
type Take = {readonly lines: string[]; readonly questionMarks: boolean; board: Board; time: number};

const buttons = {dig: 'l', flag: 'r', chord: 'm'} as const;
const endings = {won: ['won'], lost: ['boom'], unfinished: []};

function secondsOf(milliseconds: number): string {
	return (Math.round(milliseconds) / 1000).toFixed(3);
}

function addEvent({lines, board, time}: Take, code: string, cell: Cell): void {
	const point = pointOf(board.field, cell);
	const pixels = point.map(index => (index + 0.5) * usualSquareSize);
	lines.push(`${secondsOf(time)} ${code} ${point.map(index => index + 1).join(' ')} (${pixels.join(' ')})`);
}

function click(take: Take, type: keyof typeof buttons, cell: Cell): void {
	addEvent(take, `${buttons[type]}c`, cell);
	addEvent(take, `${buttons[type]}r`, cell);
	take.board = applyMove(take.board, {type, cell}, take).board;
}

/** A right click steps to the next mark, so two reach any other. */
function setMark(take: Take, cell: Cell, mark: string | undefined): void {
	for (let clicks = 0; clicks < 2 && take.board.cover[cell] !== mark; clicks++) click(take, 'flag', cell);
}

function digAll(take: Take, cells: readonly Cell[]): void {
	for (const cell of cells) {
		if (!isOpen(take.board, cell)) click(take, 'dig', cell);
	}
}

/** RAWVF always starts from a covered board, so a head start is clicked in at time 0. */
function clickFirstCover(take: Take, first: Board): void {
	const cells = cellsOf(first.field);
	const open = cells.filter(cell => isOpen(first, cell));
	const blown = blownCells(first);
	// Flags hold the flood back from cells that are to stay hidden beside a 0.
	const dams = open.filter(cell => clueAt(first, cell) === 0).flatMap(cell => neighboursOf(first.field, cell));
	for (const cell of dams.filter(dam => !isOpen(first, dam))) setMark(take, cell, covers.flag);
	for (const cell of cells.filter(other => !isOpen(first, other) && first.cover[other] !== covers.hidden)) {
		if (!blown.includes(cell) && take.board.cover[cell] === covers.hidden) setMark(take, cell, first.cover[cell]);
	}
	digAll(take, open);
	for (const cell of dams) setMark(take, cell, first.cover[cell]);
	digAll(take, blown.slice(0, 1));
}

function clickMove(take: Take, move: Move): void {
	if (move.type === 'dig' || move.type === 'chord') {
		click(take, move.type, move.cell);
		return;
	}
	const {field, cover} = boardAfter(take.board, move);
	for (const cell of [move.cell, ...neighboursOf(field, move.cell)]) setMark(take, cell, cover[cell]);
}

function usesQuestionMarks({firstCover = '', moves}: Replay): boolean {
	const questions = ({type, ...move}: Move): boolean =>
		type === 'flag' || ('mark' in move && move.mark === covers.question);
	return firstCover.includes(covers.question) || moves.some(({move}) => questions(move));
}

function headerLines({field, elapsed}: Replay, questionMarks: boolean): string[] {
	const mines = minesOf(field).length;
	const level = presetNameOf({...field, mines}) ?? 'custom';
	const entries = {
		RawVF_Version: 'Rev6',
		Program: 'Minedelve',
		Level: level.charAt(0).toUpperCase() + level.slice(1),
		Width: field.width,
		Height: field.height,
		Mines: mines,
		Marks: questionMarks ? 'On' : 'Off',
		Time: secondsOf(elapsed),
		BBBV: difficultyOf(field).bbbv,
		Mode: 'Classic',
	};
	return Object.entries(entries).map(([key, value]) => `${key}: ${value}`);
}

/** Uses only plain left, right and middle clicks, which every reader of RAWVF follows. */
export function rawvfText(replay: Replay): string {
	const {field, moves, result, elapsed} = replay;
	const take: Take = {lines: [], questionMarks: usesQuestionMarks(replay), board: coveredBoard(field), time: 0};
	clickFirstCover(take, firstBoard(replay));
	for (const {time, move} of moves) {
		take.time = time;
		clickMove(take, move);
	}

	take.time = elapsed;
	// Other programs know no win by flags, so the cells that it left hidden are dug in its last instant.
	if (result === 'won')
		digAll(
			take,
			cellsOf(field).filter(cell => field.tiles[cell] === '.'),
		);
	// The clock of a game that did not end is that of its last event.
	if (result === 'unfinished') addEvent(take, 'mv', moves.at(-1)?.move.cell ?? 0);

	const header = headerLines(replay, take.questionMarks);
	const grid = rowsOf(field, field.tiles.replaceAll('.', '0'));
	return `${[...header, 'Board:', ...grid, 'Events:', ...take.lines, ...endings[result]].join('\n')}\n`;
}
