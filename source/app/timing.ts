import type {Action} from './actions.js';
import {stillRunning} from './animations.js';
import type {AppState} from './app-state.js';
import type {Clock} from './feature.js';
import {nextProgressIn} from './pending.js';
import {isTooSmall, rulesOf} from './queries.js';
import {dialogOf, shownScreen} from './stack.js';

const splashFrameTime = 160;
/** The title is shown only at the launch, from which time is counted. */
const splashRestsAt = 6000;
export const animationFrameTime = 35;
const pressTime = 140;
const noticeTime = 6000;

/** Which picture of its flame the title shows. It is 0 at rest, so that a title left open writes nothing. */
export function splashFrame({settings, now}: AppState): number {
	return settings.animations && now < splashRestsAt ? 1 + Math.floor(now / splashFrameTime) : 0;
}

export const splashClock: Clock = {
	pass: state => state,
	nextIn: state =>
		splashFrame(state) > 0 && !dialogOf(state) ? splashFrameTime - (state.now % splashFrameTime) : undefined,
};

function clockOf(state: AppState): Clock | undefined {
	return rulesOf(state, shownScreen(state)).clock;
}

/** A notice goes at the first thing that the player does after having had time to read it, and so needs no timer. */
function noticeAfter(state: AppState, action: Action): AppState['notice'] {
	const {notice, now} = state;
	if (!notice) return undefined;
	if (shownScreen(state).kind === 'splash') return {...notice, since: now};
	return action.type === 'tick' || now - notice.since < noticeTime ? notice : undefined;
}

/** The state after so long, just before this action. */
export function afterTime(before: AppState, milliseconds: number, action: Action): AppState {
	const {now, pressed} = before;
	const state = {
		...before,
		animations: stillRunning(before),
		notice: noticeAfter(before, action),
		pressed: pressed && now - pressed.at < pressTime ? pressed : undefined,
	};
	return clockOf(state)?.pass(state, milliseconds) ?? state;
}

/** How long until the screen changes by itself. A still screen has no answer, and so no timer. */
export function nextTickIn(state: AppState): number | undefined {
	const {now, pressed} = state;
	if (state.isSuspended || isTooSmall(state)) return undefined;
	const waits = [
		state.animations && animationFrameTime,
		pressed && pressed.at + pressTime - now,
		clockOf(state)?.nextIn(state),
		nextProgressIn(state),
	].filter(wait => wait !== undefined);
	return waits.length > 0 ? Math.min(...waits) : undefined;
}
