import {type Board, clueAt, covers, flagAt, isOpen, isProven, isUnsettled} from '../board/board.js';
import {cellName, columnName} from '../board/coordinates.js';
import {isFloor, neighboursOf} from '../board/field.js';
import {type Cell, cellAt, distanceBetween, pointOf} from '../board/grid.js';
import {counted, listed} from '../board/text.js';
import type {Target} from '../content/runs.js';
import {roomView} from '../state/queries.js';
import {boardOf, type Play} from '../storage/session.js';

export const mostCellsNamed = 8;
const mostCluesTold = 12;

export function namesOf({field}: Board, cells: readonly Cell[], most = mostCellsNamed): string {
	const names = cells.slice(0, most).map(cell => cellName(field, cell));
	return listed(cells.length > most ? [...names, `${cells.length - most} more`] : names);
}

/** What the player sees of a cell, in words: a screen reader passes over punctuation. */
function cellWords(play: Play, cell: Cell): string {
	const board = boardOf(play);
	const room = play.kind === 'run' ? roomView(play.run) : undefined;
	if (!isFloor(board.field, cell)) return 'rock';
	if (isOpen(board, cell)) return String(clueAt(board, cell) ?? 'fog');
	if (board.cover[cell] === covers.blown) return 'blown';
	const flag = flagAt(board, cell);
	if (flag > 0) return `${isProven(board, cell) ? 'proven ' : ''}flag${room?.lair ? ` of level ${flag}` : ''}`;
	const cover = board.cover[cell] === covers.question ? 'question mark' : 'hidden';
	return room?.runes.includes(cell) ? `${cover} rune` : cover;
}

export function described(play: Play, cell: Cell): string {
	const words = cellWords(play, cell);
	const verb = /^\d/.test(words) ? 'shows' : /flag|mark|rune/.test(words) ? 'has a' : 'is';
	return `${cellName(boardOf(play).field, cell)} ${verb} ${words}`;
}

/** One cell, and the cells that a clue there counts, by the rule of the room. */
export function lookLines(play: Play, cell: Cell): string[] {
	const board = boardOf(play);
	const groups = new Map<string, Cell[]>();
	for (const other of neighboursOf(board.field, cell)) {
		const words = cellWords(play, other);
		const label = /^\d/.test(words) ? `showing ${words}` : words;
		groups.set(label, [...(groups.get(label) ?? []), other]);
	}
	const around = [...groups.keys()]
		.sort()
		.map(label => `Neighbours ${label}: ${namesOf(board, groups.get(label) ?? [])}.`);
	return [`${described(play, cell)}.`, ...around];
}

/** A row or a column, with equal cells in a run told once. */
export function lineSentence(play: Play, {cell, line}: Target): string {
	const {field} = boardOf(play);
	const [x, y] = pointOf(field, cell);
	const isRow = line === 'row';
	const cells = Array.from({length: isRow ? field.width : field.height}, (_, index) =>
		isRow ? cellAt(field, index, y) : cellAt(field, x, index),
	);
	const runs: {from: Cell; to: Cell; words: string}[] = [];
	for (const each of cells) {
		const [last, words] = [runs.at(-1), cellWords(play, each)];
		if (last?.words === words) last.to = each;
		else runs.push({from: each, to: each, words});
	}
	const told = runs.map(
		({from, to, words}) => `${cellName(field, from)}${to === from ? '' : ` to ${cellName(field, to)}`}: ${words}`,
	);
	const totals = play.kind === 'run' ? roomView(play.run).totals : undefined;
	const total = isRow ? totals?.rows[y] : totals?.columns[x];
	const name = isRow ? `Row ${y + 1}` : `Column ${columnName(x)}`;
	return `${name}${total === undefined ? '' : `, with ${counted(total, 'trap')}`}. ${told.join('; ')}.`;
}

/** Where there is still work to do: the numbers with hidden neighbours, nearest to the last move first. */
export function clueLines(play: Play): string[] {
	const board = boardOf(play);
	const hiddenBy = (cell: Cell): Cell[] => neighboursOf(board.field, cell).filter(other => isUnsettled(board, other));
	const open = Array.from(board.cover.matchAll(/o/g), match => match.index);
	const clues = open.filter(cell => clueAt(board, cell) !== undefined && hiddenBy(cell).length > 0);
	if (clues.length === 0) return ['No number has a hidden neighbour.'];
	const distanceTo = (cell: Cell): number => distanceBetween(board.field, cell, play.cursor);
	const nearest = clues.toSorted((a, b) => distanceTo(a) - distanceTo(b)).slice(0, mostCluesTold);
	const told = nearest.map(cell => {
		const flags = neighboursOf(board.field, cell).reduce((sum, other) => sum + flagAt(board, other), 0);
		return `${described(play, cell)}${flags > 0 ? `, with ${flags} flagged` : ''}; hidden: ${namesOf(board, hiddenBy(cell))}.`;
	});
	return clues.length > told.length ? [...told, `${clues.length - told.length} more lie further off.`] : told;
}
