import {isFinished, subjectOf} from '../../storage/session.js';
import type {AppState} from '../app-state.js';
import type {Feature} from '../feature.js';
import type {Bindings} from '../keys/binding.js';
import {perform} from '../perform.js';
import {dialogOf, shownScreen} from '../stack.js';
import {changePlayScreen, playScreenOf} from './screen.js';

/** Longer than the gap between the clicks of a player who has not yet seen that the game is over. */
const verdictTime = 700;

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['renewing', 'dead'], name: 'F2', help: 'Start a new game at once. After a game, Space does too.', keys: {f2: {type: 'renew'}}},
];

/** The next game, for a press that may have been idle. So it never leads to a question, nor away from a daily's result. */
export function nextGame(state: AppState): AppState | undefined {
	const screen = shownScreen(state);
	if (screen.kind !== 'play' || !screen.verdictShown || screen.controller.leadsOn) return undefined;
	const {play, verdictShown} = screen;
	if (!isFinished(play) || subjectOf(play).daily || state.now - verdictShown.at < verdictTime) return undefined;
	const next = perform(state, {type: 'new'});
	return dialogOf(next) ? undefined : next;
}

export const nextGameFeature: Feature = {
	bindings,
	handlers: {
		again: state => nextGame(state) ?? state,
		renew: state => {
			const {play, controller} = playScreenOf(state) ?? {};
			const forfeited = play && !controller?.front ? changePlayScreen(state, {forfeitedAt: play.revision}) : state;
			return perform(forfeited, {type: 'new'});
		},
	},
	settle: state => {
		const screen = playScreenOf(state);
		if (!screen || screen.verdictShown?.ending === screen.ending || !isFinished(screen.play)) return state;
		return changePlayScreen(state, {verdictShown: {ending: screen.ending, at: state.now}});
	},
};
