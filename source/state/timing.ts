import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import {gameOf, isClockRunning, isTooSmall} from './queries.js';

export const rippleTime = 700;
export const splashFrameTime = 100;
const rippleFrameTime = 35;
const pressTime = 140;
const noticeTime = 6000;
const viewerFrameTime = 100;

/** A notice goes at the first thing that the player does after having had time to read it, and so needs no timer. */
function noticeAfter({notice, now, screen}: AppState, action: Action): AppState['notice'] {
	if (!notice) return undefined;
	if (screen === 'splash') return {...notice, since: now};
	return action.type === 'tick' || now - notice.since < noticeTime ? notice : undefined;
}

export function withoutExpired(state: AppState, action: Action): AppState {
	const {now, ripple, pressed} = state;
	return {
		...state,
		notice: noticeAfter(state, action),
		ripple: ripple && now - ripple.at < rippleTime ? ripple : undefined,
		pressed: pressed && now - pressed.at < pressTime ? pressed : undefined,
	};
}

/** How long until the screen changes by itself. A still screen has no answer, and so no timer. */
export function nextTickIn(state: AppState): number | undefined {
	const {now, screen, settings, pressed, ripple, viewer} = state;
	if (state.isSuspended || isTooSmall(state)) return undefined;
	const waits: number[] = [];
	if (screen === 'splash' && !state.dialog && settings.animations)
		waits.push(splashFrameTime - (now % splashFrameTime));
	if (ripple) waits.push(rippleFrameTime);
	if (pressed) waits.push(pressed.at + pressTime - now);
	if (isClockRunning(state)) waits.push(1000 - ((gameOf(state)?.elapsed ?? 0) % 1000));
	if (screen === 'replay' && viewer?.isPlaying) {
		const untilMove = (viewer.replay.moves[viewer.step]?.time ?? Number.POSITIVE_INFINITY) - viewer.time;
		waits.push(Math.min(viewerFrameTime, Math.max(rippleFrameTime / 2, untilMove / viewer.speed)));
	}
	return waits.length > 0 ? Math.min(...waits) : undefined;
}
