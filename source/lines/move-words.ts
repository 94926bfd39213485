import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {counted} from '../board/text.js';
import {mostCellsNamed, namesOf} from '../views/cell-names.js';
import type {BoardView} from '../views/play/board-view.js';
import {described} from './cell-words.js';

function markSentence(board: BoardView, cell: Cell): string {
	const name = cellName(board, cell);
	const {state, text, value} = board.tileAt(cell);
	if (state === 'hidden') return `Cleared the mark on ${name}.`;
	if (state === 'question') return `Put a question mark on ${name}.`;
	return `Flagged ${name}${text === '' ? '' : ` as level ${value}`}.`;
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
	const shown = named.length > 0 ? `: ${named.map(cell => described(board, cell)).join(', ')}` : '';
	const [first] = marked;
	return [
		...(opened.length > 0 ? [`Opened ${counted(opened.length, 'cell')}${shown}.`] : []),
		...(first === undefined
			? []
			: [marked.length > 1 ? `Flagged ${namesOf(board, marked)}.` : markSentence(board, first)]),
	];
}
