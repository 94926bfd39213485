import type {Transcript} from '../../../app/replay/views/run-transcript.js';
import {fieldView} from '../../../app/views/play/field.js';
import {covers} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {minesOf} from '../../../board/field.js';
import type {Move} from '../../../board/moves.js';
import type {Replay} from '../../../game/replay.js';
import {counted} from '../../../text/phrases.js';
import {timeText} from '../../../text/time.js';
import {isMistake} from '../analysis/moment.js';
import type {Review} from '../analysis/review.js';
import {resultWords} from './report.js';

const verbs = {dig: 'dig', chord: 'chord', flag: 'mark', 'flag-around': 'flag around'} as const;
const marks = {[covers.flag]: 'flag', [covers.question]: 'question', [covers.hidden]: 'clear'} as const;

function verbOf(move: Move): string {
	return move.type === 'mark' ? marks[move.mark] : verbs[move.type];
}

/** Every move with what the review says of it, and then the last board. */
export function transcriptOf(replay: Replay, {moments, lastCover}: Review): Transcript {
	const {field, moves, result, elapsed} = replay;
	const judged = new Map(
		moments.filter(({kind}) => kind !== 'pause').map(({step, sentence}) => [step, ` ${sentence}`]),
	);
	const told = moves.map(({time, move}, index) => {
		return `Move ${index + 1} at ${timeText(time)}: ${verbOf(move)} ${cellName(field, move.cell)}.${judged.get(index) ?? ''}`;
	});
	const mistakes = counted(moments.filter(isMistake).length, 'mistake');
	return {
		moves: [
			`Replay: ${field.height} rows by ${field.width} columns, ${counted(minesOf(field).length, 'mine')}.`,
			...told,
		],
		board: fieldView({field, cover: lastCover}, 0, result === 'unfinished' ? undefined : result),
		result: `${resultWords[result]} after ${timeText(elapsed)} and ${counted(moves.length, 'move')}, with ${mistakes}.`,
	};
}
