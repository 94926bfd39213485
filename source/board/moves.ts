import {counted} from '../text/phrases.js';
import {type Board, clueAt, covers, flagAt, isOpen, isProven, isUnsettled, withCover} from './board.js';
import {cellName} from './coordinates.js';
import {isFloor, neighboursOf, weightAt} from './field.js';
import {areaOf, type Cell} from './grid.js';
import {uncover} from './reveal.js';

export type Move =
	/** "flag" steps to the next mark; "flag-around" flags every hidden neighbour of a number that needs them all. */
	| {readonly type: 'dig' | 'chord' | 'flag' | 'flag-around'; readonly cell: Cell}
	/** Sets one mark outright, so that a recording does not depend on a setting. */
	| {readonly type: 'mark'; readonly cell: Cell; readonly mark: Mark};

export type Mark = (typeof covers)['hidden' | 'flag' | 'question'];

type MoveRules = {
	readonly questionMarks: boolean;
	/** Only in a lair: flags step through the levels, and a flag that marks a fair fight does not stop a dig. */
	readonly lair?: {readonly levels: number; readonly strength: number};
};

export type MoveResult = {
	readonly board: Board;
	readonly opened: readonly Cell[];
	/** Mines or monsters that were dug. They are left blown, and the move opens nothing else. */
	readonly struck: readonly Cell[];
	/** Why nothing happened, as a sentence. */
	readonly refusal?: string;
};

/** The cells that a dig or a chord would open, before any flood. */
export function targetsOf(board: Board, {type, cell}: Move): Cell[] {
	if (type === 'chord') return neighboursOf(board.field, cell).filter(other => isUnsettled(board, other));
	return type === 'dig' ? [cell] : [];
}

function marked(board: Board, cells: readonly Cell[], mark: string): MoveResult {
	return {board: withCover(board, cells, mark), opened: [], struck: []};
}

function digAll(board: Board, cells: readonly Cell[]): MoveResult {
	const struck = cells.filter(cell => weightAt(board.field, cell) > 0);
	if (struck.length > 0) return {board: withCover(board, struck, covers.blown), opened: [], struck};
	return {...uncover(board, cells), struck};
}

function dig(board: Board, cell: Cell, {lair}: MoveRules): MoveResult | string {
	if (isOpen(board, cell)) return 'is already open';
	const isChosenFight = lair !== undefined && (isProven(board, cell) || flagAt(board, cell) <= lair.strength);
	if (flagAt(board, cell) === 0 || isChosenFight) return digAll(board, [cell]);
	return isProven(board, cell) ? 'is a proven trap' : 'is flagged: remove the flag to dig it';
}

function nextMark(board: Board, cell: Cell, {questionMarks, lair}: MoveRules): string {
	if (board.cover[cell] === covers.question) return covers.hidden;
	const flag = flagAt(board, cell);
	if (flag < (lair?.levels ?? 1)) return String(flag + 1);
	return questionMarks ? covers.question : covers.hidden;
}

function mark(board: Board, cell: Cell, character: string): MoveResult | string {
	if (isOpen(board, cell)) return 'is already open, and needs no flag';
	if (isProven(board, cell)) return 'has a proven flag, which stays';
	return marked(board, [cell], character);
}

function settleAround(board: Board, {type, cell}: Move, {lair}: MoveRules): MoveResult | string {
	const clue = clueAt(board, cell);
	if (clue === undefined) return 'shows no number to work from';
	const around = neighboursOf(board.field, cell);
	const unsettled = around.filter(other => isUnsettled(board, other));
	const flags = around.reduce((sum, other) => sum + flagAt(board, other), 0);
	if (unsettled.length === 0) return 'is open, with nothing left around it';
	if (type === 'chord') {
		if (flags === clue) return digAll(board, unsettled);
		// Nothing around such a clue can hurt, whatever the notes say, so all of it is opened and its monsters are slain.
		if (lair && clue <= lair.strength) return {...uncover(board, around), struck: []};
		return lair
			? `shows ${clue}, but its notes add up to ${flags}`
			: `needs ${counted(clue, 'flag')}, and has ${flags}`;
	}
	const missing = clue - flags;
	if (lair && unsettled.length === 1 && missing > 0 && missing <= lair.levels) {
		return marked(board, unsettled, String(missing));
	}
	if (!lair && missing === unsettled.length) return marked(board, unsettled, covers.flag);
	return missing === 0 ? 'has all its flags: a chord opens the rest' : 'does not settle all its hidden neighbours';
}

function attempt(board: Board, move: Move, rules: MoveRules): MoveResult | string {
	if (!isFloor(board.field, move.cell)) return 'is solid rock';
	switch (move.type) {
		case 'dig':
			return dig(board, move.cell, rules);
		case 'flag':
			return mark(board, move.cell, nextMark(board, move.cell, rules));
		case 'mark':
			return mark(board, move.cell, move.mark);
		case 'chord':
		case 'flag-around':
			return settleAround(board, move, rules);
	}
}

/** The one way in which a player's move changes a board. */
export function applyMove(board: Board, move: Move, rules: MoveRules): MoveResult {
	const refused = (refusal: string): MoveResult => ({board, opened: [], struck: [], refusal});
	if (!Number.isInteger(move.cell) || move.cell < 0 || move.cell >= areaOf(board.field)) {
		return refused('That cell is off the board.');
	}
	const result = attempt(board, move, rules);
	return typeof result === 'string' ? refused(`${cellName(board.field, move.cell)} ${result}.`) : result;
}
