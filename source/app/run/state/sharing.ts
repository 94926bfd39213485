import type {AppState} from '../../app-state.js';
import {copyPlay, seedShownCost} from '../../play/copying.js';
import {commitPlay} from '../../play/plays.js';
import {runPlayOf} from './screens.js';

/** Copies the command that deals this run. It holds the seed, so a living run becomes practice. */
export function copyRun(state: AppState, command: string, what = 'The command for this dungeon'): AppState {
	const play = runPlayOf(state);
	const isSpoilt = play.run.status === 'alive' && !play.practice;
	const shown = isSpoilt ? commitPlay(state, {...play, practice: true}) : state;
	return copyPlay(shown, play, () => ({what, text: command, cost: isSpoilt ? seedShownCost : undefined}));
}
