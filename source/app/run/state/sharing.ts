import {isRanked, kindOf} from '../../../storage/session.js';
import type {AppState} from '../../app-state.js';
import {copyPlay, seedShownCost} from '../../play/copying.js';
import {commitPlay} from '../../play/plays.js';
import {runInHand} from '../front.js';
/** Copies the command that deals this run. It holds the seed, so a living run becomes practice. */
export function copyRun(state: AppState, what: string, command: string): AppState {
	const {play} = runInHand(state);
	const isSpoilt = play.run.status === 'alive' && isRanked(play);
	const shown = isSpoilt ? commitPlay(state, kindOf(play).asPractice(play)) : state;
	return copyPlay(shown, play, () => ({what, text: command, cost: isSpoilt ? seedShownCost : undefined}));
}
