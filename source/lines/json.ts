import type {AppState} from '../app/app-state.js';
import {playOf, playScreenOf} from '../app/play/screen.js';
import {ruledRoomOf} from '../app/room/state/in-play.js';
import {ruledRecord} from '../app/room/views/record.js';
import type {ChoiceRecord, PlayRecord} from '../app/views/play/record.js';
import {playPresenterOf} from '../app/views/play/shown.js';
import {printable} from '../text/printable.js';
import {askedQuestion} from './questions.js';

const nextGame: ChoiceRecord = {command: 'new', text: 'Play another.', type: 'new'};

/** What any play has, and over that what its mode says. */
function playRecord(state: AppState, before: AppState | undefined): PlayRecord {
	const presenter = playPresenterOf(state);
	if (!presenter) return {status: 'playing', boards: [], choices: []};
	const {isOver, isCleared} = presenter.telling();
	const room = ruledRoomOf(state);
	return {
		status: isOver ? (isCleared ? 'won' : 'lost') : 'playing',
		boards: room ? [ruledRecord(room)] : [],
		choices: isOver ? [nextGame] : [],
		...presenter.record?.(before && playOf(before)),
		...(playScreenOf(state)?.isPaused && {boards: [], choices: [{command: 'resume', text: 'Go on.', type: 'onward'}]}),
	};
}

/** The line that `--json` prints after a command, which found the game as it was `before`. */
export function jsonLine(state: AppState, said: readonly string[], before?: AppState): string {
	const {status, ...play} = playRecord(state, before);
	const asked = askedQuestion(state);
	const question = asked && {
		question: asked.lines.join(' '),
		choices: asked.answers.map(({key, text}): ChoiceRecord => ({command: key, text, type: 'answer'})),
	};
	return JSON.stringify({status, messages: said.filter(Boolean).map(printable), ...play, ...question});
}
