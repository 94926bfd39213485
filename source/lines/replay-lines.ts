import {covers} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import {minesOf} from '../board/field.js';
import type {Move} from '../board/moves.js';
import {counted, timeText} from '../board/text.js';
import {cellText} from '../formats/board-text.js';
import type {Viewer} from '../state/replay/viewer.js';
import {endlessPaper, excerptLines, excerptOf} from './excerpt.js';

const verbs = {dig: 'dig', chord: 'chord', flag: 'mark', 'flag-around': 'flag around'} as const;
const marks = {[covers.flag]: 'flag', [covers.question]: 'question', [covers.hidden]: 'clear'} as const;
const results = {won: 'Won', lost: 'Lost', unfinished: 'Unfinished'} as const;

function verbOf(move: Move): string {
	return move.type === 'mark' ? marks[move.mark] : verbs[move.type];
}

/** Every move, and then the board, of a viewer that stands at the end of its replay. */
export function replayLines({replay, board, guesses, examined}: Viewer): string[] {
	const {field, moves, result, elapsed} = replay;
	const told = moves.map(({time, move}, index) => {
		const remark = guesses.includes(index) ? ', a needless guess' : '';
		return `Move ${index + 1} at ${timeText(time)}: ${verbOf(move)} ${cellName(field, move.cell)}${remark}.`;
	});
	const among = examined < moves.length ? ` among the first ${examined}` : '';
	const needless = counted(guesses.length, 'needless guess', 'needless guesses');
	return [
		`Replay: ${field.height} rows by ${field.width} columns, ${counted(minesOf(field).length, 'mine')}.`,
		...told,
		...excerptLines(field, excerptOf(field, 0, endlessPaper), cell => cellText(board, cell, result !== 'unfinished')),
		`${results[result]} after ${timeText(elapsed)} and ${counted(moves.length, 'move')}, with ${needless}${among}.`,
	];
}
