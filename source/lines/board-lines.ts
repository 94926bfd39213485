import {namesOf} from '../app/views/cell-names.js';
import type {BoardView} from '../app/views/play/board-view.js';
import {columnName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {gridLines} from '../formats/board-text.js';
import {doubtPercent} from '../solver/sums/odds/rounding.js';
import {counted} from '../text/phrases.js';
import {cellsIn, excerptLines, excerptOf, extentOf, type PrintLimits} from './excerpt.js';
import {tileSign} from './tile-words.js';

/** Totals stand at the ends of their lines if all are on show, and a few are told in words. */
function walledLines(board: BoardView, signAt: (cell: Cell) => string): string[] {
	const {rows = [], columns = []} = board.totals ?? {};
	const isShown = (total: number | null): total is number => total !== null;
	if (board.totals && rows.every(isShown) && columns.every(isShown)) return gridLines(board, signAt, {rows, columns});
	const told = (name: string, total: number | null): string[] =>
		total === null ? [] : [`${name} has ${counted(total, 'trap')}.`];
	return [
		...gridLines(board, signAt),
		...rows.flatMap((total, y) => told(`Row ${y + 1}`, total)),
		...columns.flatMap((total, x) => told(`Column ${columnName(x)}`, total)),
	];
}

/** A board within walls is small, and is always printed whole. */
export function boardLines(board: BoardView, limits: PrintLimits): string[] {
	const signAt = (cell: Cell): string => tileSign(board, board.tileAt(cell));
	if (board.wallAt) return walledLines(board, signAt);
	const excerpt = excerptOf(board, board.cursor, limits);
	const extent = extentOf(board, excerpt);
	return [
		...excerptLines(board, excerpt, signAt),
		...(extent ? [`Shown: ${extent}. See more: go A1, board all.`] : []),
	];
}

function chanceWords(chance: number): string {
	if (chance === 0 || chance === 1) return chance === 0 ? 'Safe' : 'Mines';
	return `${doubtPercent(chance)}%`;
}

/** The hidden cells in sight, by their chance of a mine: a list can be heard, where a second grid cannot. */
export function oddsLines(board: BoardView, limits: PrintLimits): string[] {
	if (board.odds === 'impossible') return ['No layout of the mines fits these numbers.'];
	const excerpt = excerptOf(board, board.cursor, limits);
	const hidden = cellsIn(board, excerpt).flatMap(cell => {
		const {chance} = board.tileAt(cell);
		return chance === undefined ? [] : [{cell, chance}];
	});
	const groups = new Map<string, Cell[]>();
	let elsewhere: string | undefined;
	for (const {cell, chance} of hidden.sort((a, b) => a.chance - b.chance)) {
		const words = chanceWords(chance);
		const isByClue = board.countedFrom(cell).some(other => board.tileAt(other).state === 'open');
		if (isByClue) groups.set(words, [...(groups.get(words) ?? []), cell]);
		else elsewhere = words.toLowerCase();
	}
	const extent = extentOf(board, excerpt);
	return [
		`Chance of a mine${board.odds === 'estimate' ? ', estimated' : ''}${extent ? `, in ${extent}` : ''}:`,
		...[...groups].map(([words, cells]) => `${words}: ${namesOf(board, cells)}.`),
		...(elsewhere ? [`Cells beside no number: ${elsewhere}.`] : []),
	];
}
