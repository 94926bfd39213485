import {dailyKey} from '../../storage/records.js';
import {isFinished, type Play, subjectOf} from '../../storage/session.js';
import {type AppState, emit, say} from '../app-state.js';

type Share = {readonly what: string; readonly text: string};

/** A finished daily gives its line of result, which spoils nothing. Any other play gives what its mode shares. */
export function copyPlay(state: AppState, play: Play, otherwise: () => Share): AppState {
	const daily = state.records[dailyKey(play.kind)];
	const isResult = isFinished(play) && daily !== undefined && daily.date === subjectOf(play).daily;
	const {what, text} = isResult ? {what: 'Your result', text: daily.result} : otherwise();
	return say(emit(state, {type: 'copy', text}), `${what} is copied, and printed on exit.`, 'cyan');
}
