import {mostCellsNamed, namesOf} from '../app/views/cell-names.js';
import type {BoardView} from '../app/views/play/board-view.js';
import type {TileView} from '../app/views/play/tile.js';
import type {Cell} from '../board/grid.js';
import {counted, listed} from '../text/phrases.js';
import {described} from './cell-words.js';
import {coloursOf} from './tile-words.js';

/** What was done to a tile that is still hidden, as the words before its name and after, and any more for a tile that is named alone. */
function markWords(tile: TileView): readonly [before: string, after: string, alone?: string] {
	const {state, text, value, roles} = tile;
	const colours = listed(coloursOf(tile));
	if (roles.includes('safe')) return ['Marked', ' as proven safe'];
	if (roles.includes('pencil-safe')) return ['Pencilled', ` as safe${colours && `, in ${colours}`}`];
	if (roles.includes('pencil-trap')) return ['Pencilled', ` as a trap${colours && `, in ${colours}`}`];
	if (colours) return ['Coloured', ` ${colours}`];
	if (state === 'hidden') return ['Cleared the mark on', ''];
	if (state === 'question') return ['Put a question mark on', ''];
	return ['Flagged', '', text === '' ? '' : ` as level ${value}`];
}

function markSentences(board: BoardView, cells: readonly Cell[]): string[] {
	const wordsAt = (cell: Cell): ReturnType<typeof markWords> => markWords(board.tileAt(cell));
	const kindAt = (cell: Cell): string => wordsAt(cell).slice(0, 2).join();
	return [...new Set(cells.map(kindAt))].flatMap(kind => {
		const alike = cells.filter(cell => kindAt(cell) === kind);
		const [verb, after, alone = ''] = wordsAt(alike[0] as Cell);
		return `${verb} ${namesOf(board, alike, mostCellsNamed)}${after}${alike.length > 1 ? '' : alone}.`;
	});
}

/** What a move did to a board, whose covers were these. */
export function changeSentences(covers: string, board: BoardView): string[] {
	const opened: Cell[] = [];
	const marked: Cell[] = [];
	for (let cell = 0; cell < covers.length; cell++) {
		if (board.covers[cell] === covers[cell]) continue;
		const {state} = board.tileAt(cell);
		if (state !== 'blown') (state === 'open' || state === 'fog' ? opened : marked).push(cell);
	}
	const named = opened.length <= mostCellsNamed ? opened : opened.filter(cell => cell === board.cursor);
	const shown =
		named.length > 0 ? `: ${named.map(cell => described(board, cell)).join(board.saying ? '; ' : ', ')}` : '';
	return [
		...(opened.length > 0 ? [`Opened ${counted(opened.length, 'cell')}${shown}.`] : []),
		...markSentences(board, marked),
	];
}
