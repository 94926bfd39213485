import {namesOf} from '../app/views/cell-names.js';
import type {BoardView} from '../app/views/play/board-view.js';
import {isUnsettledTile} from '../app/views/play/tile.js';
import {cellName, columnName} from '../board/coordinates.js';
import {type Cell, cellAt, cellsOf, distanceBetween, pointOf} from '../board/grid.js';
import {counted} from '../text/phrases.js';
import {isFlagged, tileWords} from './tile-words.js';

const mostCluesTold = 12;

export function described(board: BoardView, cell: Cell): string {
	const tile = board.tileAt(cell);
	const saying = board.saying?.(cell);
	if (saying !== undefined) return `${cellName(board, cell)} ${saying}`;
	const words = tileWords(tile);
	const isMarked =
		isFlagged(tile) || tile.state === 'question' || (tile.roles.includes('rune') && isUnsettledTile(tile));
	const verb = tile.state === 'open' ? 'shows' : isMarked ? 'has a' : 'is';
	return `${cellName(board, cell)} ${verb} ${words}`;
}

/** One cell, and the cells that a clue there counts, by the rule of the room. */
export function lookLines(board: BoardView, cell: Cell): string[] {
	const groups = new Map<string, Cell[]>();
	for (const other of board.countedFrom(cell)) {
		const tile = board.tileAt(other);
		const label = `${tile.state === 'open' ? 'showing ' : ''}${tileWords(tile)}`;
		groups.set(label, [...(groups.get(label) ?? []), other]);
	}
	const around = [...groups.keys()]
		.sort()
		.map(
			label =>
				`${board.saying ? 'Tiles in its reach' : 'Neighbours'} ${label}: ${namesOf(board, groups.get(label) ?? [])}.`,
		);
	return [`${described(board, cell)}.`, ...around];
}

/** The row or the column through a cell, with equal cells in a run told once. */
export function lineSentence(board: BoardView, cell: Cell, isRow: boolean): string {
	const [x, y] = pointOf(board, cell);
	const cells = Array.from({length: isRow ? board.width : board.height}, (_, index) =>
		isRow ? cellAt(board, index, y) : cellAt(board, x, index),
	);
	const runs: {from: Cell; to: Cell; words: string}[] = [];
	for (const each of cells) {
		const [last, words] = [runs.at(-1), tileWords(board.tileAt(each))];
		if (last?.words === words) last.to = each;
		else runs.push({from: each, to: each, words});
	}
	const told = runs.map(
		({from, to, words}) => `${cellName(board, from)}${to === from ? '' : ` to ${cellName(board, to)}`}: ${words}`,
	);
	const total = (isRow ? board.totals?.rows[y] : board.totals?.columns[x]) ?? undefined;
	const name = isRow ? `Row ${y + 1}` : `Column ${columnName(x)}`;
	return `${name}${total === undefined ? '' : `, with ${counted(total, 'trap')}`}. ${told.join('; ')}.`;
}

/** Where there is still work to do: the numbers with hidden neighbours, nearest to the last move first. */
export function clueLines(board: BoardView): string[] {
	const tiles = cellsOf(board).map(cell => board.tileAt(cell));
	const isUnsettled = tiles.map(isUnsettledTile);
	const hiddenBy = (cell: Cell): Cell[] => board.countedFrom(cell).filter(other => isUnsettled[other]);
	const clues = cellsOf(board).filter(cell => tiles[cell]?.state === 'open' && hiddenBy(cell).length > 0);
	if (clues.length === 0) return ['No number has a hidden neighbour.'];
	const distanceTo = (cell: Cell): number => distanceBetween(board, cell, board.cursor);
	const nearest = clues.toSorted((a, b) => distanceTo(a) - distanceTo(b)).slice(0, mostCluesTold);
	const told = nearest.map(cell => {
		const flagged = board.countedFrom(cell).map(board.tileAt).filter(isFlagged);
		const flags = flagged.reduce((sum, {value = 0}) => sum + value, 0);
		// Under a rule it matters which tiles are flagged, and not only how many.
		const where = board.countedFrom(cell).filter(other => isFlagged(board.tileAt(other)));
		const told = board.saying ? `; flagged: ${namesOf(board, where)}` : `, with ${flags} flagged`;
		return `${described(board, cell)}${flags > 0 ? told : ''}; hidden: ${namesOf(board, hiddenBy(cell))}.`;
	});
	return clues.length > told.length ? [...told, `${clues.length - told.length} more lie further off.`] : told;
}
