import {clockOf, isFinished, isRanked, type Play} from '../../storage/session.js';
import {type AppState, refuse} from '../app-state.js';
import type {Clock} from '../feature.js';
import {isTooSmall, rulesOf} from '../queries.js';
import {dialogOf, shownScreen} from '../stack.js';
import {keepPlay} from './plays.js';
import {changePlayScreen, playOf, playScreenOf} from './screen.js';

export const clockRunsOn = 'The clock of a ranked game runs on, since a printed board stays in view.';

/** Whether anything of the board can be read. The page of details, and some dialogs, tell of it too. */
function isInSight(state: AppState): boolean {
	const isShown =
		['play', 'details'].includes(shownScreen(state).kind) && (dialogOf(state)?.tellsOfBoard ?? !dialogOf(state));
	const isWatching = state.stack.some(screen => rulesOf(state, screen).present);
	return isShown && !(isWatching || playScreenOf(state)?.isPaused || state.isSuspended || isTooSmall(state));
}

/** A time includes all study, so a clock stands only while its board can be seen nowhere. */
export function isClockRunning(state: AppState): boolean {
	return playOf(state)?.printedAt !== undefined || isInSight(state);
}

/** Grows by one each second, and from 100 seconds on each hundredth of the time, so that an idle game seldom writes. */
function beatOf(play: Play): number {
	const seconds = clockOf(play) / 1000;
	return Math.floor(seconds < 100 ? seconds : 100 * (1 + Math.log(seconds / 100)));
}

/** The clock of a mode, which says when it has begun and not ended, and what so much time does to the play. */
export function playClock(
	isTicking: (state: AppState) => boolean,
	spend: (state: AppState, milliseconds: number) => AppState,
): Clock {
	const isRunning = (state: AppState): boolean => isTicking(state) && isClockRunning(state);
	return {
		pass(state, milliseconds) {
			const play = playOf(state);
			if (!play || !isRunning(state)) return state;
			if (play.printedAt !== undefined) {
				const time = state.epoch + state.now;
				const printedAt = isRanked(play) ? time : undefined;
				return spend(changePlayScreen(state, {play: {...play, printedAt}}), Math.max(0, time - play.printedAt));
			}
			const later = spend(state, milliseconds);
			// A ranked clock is saved as it runs, or a kill or a second window would give the time back.
			return isRanked(play) && beatOf(playOf(later) as Play) > beatOf(play) ? keepPlay(later) : later;
		},
		nextIn: state => (isRunning(state) ? 1000 - (clockOf(playOf(state) as Play) % 1000) : undefined),
	};
}

/** The line mode has printed the board in play, where nothing can hide it again. */
export function markPrinted(state: AppState): AppState {
	const {play, controller} = playScreenOf(state) ?? {};
	if (!play || !isRanked(play) || controller?.clock?.nextIn(state) === undefined) return state;
	// One that was printed before has just been taken up, perhaps, and owes the time since.
	if (play.printedAt !== undefined) return controller.clock.pass(state, 0);
	return keepPlay(changePlayScreen(state, {play: {...play, printedAt: state.epoch + state.now}}));
}

export function togglePause(state: AppState): AppState {
	const {play, isPaused} = playScreenOf(state) ?? {};
	if (!play || isFinished(play)) return state;
	if (play.printedAt !== undefined) return refuse(state, clockRunsOn);
	return keepPlay(changePlayScreen(state, {isPaused: !isPaused}));
}
