import {type Board, covers, flagAt, isOpen} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {counted} from '../board/text.js';
import {roomView} from '../state/queries.js';
import {boardOf, type Play} from '../storage/session.js';
import {described, mostCellsNamed, namesOf} from './cell-words.js';

function markSentence(play: Play, cell: Cell): string {
	const board = boardOf(play);
	const name = cellName(board.field, cell);
	if (board.cover[cell] === covers.hidden) return `Cleared the mark on ${name}.`;
	if (board.cover[cell] === covers.question) return `Put a question mark on ${name}.`;
	const isLair = play.kind === 'run' && roomView(play.run).lair !== undefined;
	return `Flagged ${name}${isLair ? ` as level ${flagAt(board, cell)}` : ''}.`;
}

/** What a move did to a board. */
export function changeSentences(before: Board, play: Play): string[] {
	const board = boardOf(play);
	const changed: Cell[] = [];
	for (let cell = 0; cell < board.cover.length; cell++) {
		if (board.cover[cell] !== before.cover[cell] && board.cover[cell] !== covers.blown) changed.push(cell);
	}
	const opened = changed.filter(cell => isOpen(board, cell));
	const marked = changed.filter(cell => !isOpen(board, cell));
	const named = opened.length <= mostCellsNamed ? opened : opened.filter(cell => cell === play.cursor);
	const shown = named.length > 0 ? `: ${named.map(cell => described(play, cell)).join(', ')}` : '';
	const [first] = marked;
	return [
		...(opened.length > 0 ? [`Opened ${counted(opened.length, 'cell')}${shown}.`] : []),
		...(first === undefined
			? []
			: [marked.length > 1 ? `Flagged ${namesOf(board, marked)}.` : markSentence(play, first)]),
	];
}
