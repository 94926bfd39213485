'use lazy';
import {covers} from '../../board/board.js';
import {cellName} from '../../board/coordinates.js';
import {minesOf} from '../../board/field.js';
import type {Move} from '../../board/moves.js';
import {counted, timeText} from '../../board/text.js';
import type {Viewer} from '../../state/replay/viewer.js';
import type {BoardView} from '../play/board-view.js';
import {fieldView} from '../play/field.js';

const verbs = {dig: 'dig', chord: 'chord', flag: 'mark', 'flag-around': 'flag around'} as const;
const marks = {[covers.flag]: 'flag', [covers.question]: 'question', [covers.hidden]: 'clear'} as const;
export const resultWords = {won: 'Won', lost: 'Lost', unfinished: 'Unfinished'} as const;

function verbOf(move: Move): string {
	return move.type === 'mark' ? marks[move.mark] : verbs[move.type];
}

export type Transcript = {readonly moves: readonly string[]; readonly board: BoardView; readonly result: string};

/** Every move, and then the board, of a viewer that stands at the end of its replay. */
export function transcriptOf({replay, board, guesses, examined}: Viewer): Transcript {
	const {field, moves, result, elapsed} = replay;
	const told = moves.map(({time, move}, index) => {
		const remark = guesses.includes(index) ? ', a needless guess' : '';
		return `Move ${index + 1} at ${timeText(time)}: ${verbOf(move)} ${cellName(field, move.cell)}${remark}.`;
	});
	const among = examined < moves.length ? ` among the first ${examined}` : '';
	const needless = counted(guesses.length, 'needless guess', 'needless guesses');
	return {
		moves: [
			`Replay: ${field.height} rows by ${field.width} columns, ${counted(minesOf(field).length, 'mine')}.`,
			...told,
		],
		board: fieldView(board, 0, result === 'unfinished' ? undefined : result),
		result: `${resultWords[result]} after ${timeText(elapsed)} and ${counted(moves.length, 'move')}, with ${needless}${among}.`,
	};
}
