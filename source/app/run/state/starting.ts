import {isRanked} from '../../../storage/session.js';
import {type AppState, say} from '../../app-state.js';
import {keptPlays, madePractice, slotOf} from '../../play/plays.js';
import {begin, freshId, freshSeed, resume} from '../../play/starting.js';
import {dialogOf} from '../../stack.js';
import type {AnyRun} from '../front.js';
/** Goes on with the living run of a slot, if it is what was asked for. Whoever can name its seed can print its floors. */
export function resumeRun<Own extends AnyRun>(
	state: AppState,
	slot: string,
	isWanted: (play: Own) => boolean,
): AppState | undefined {
	const living = keptPlays(state).find(play => slotOf(state, play) === slot) as Own | undefined;
	if (!living || (state.seed ?? living.run.seed) !== living.run.seed || !isWanted(living)) return undefined;
	const resumed = resume({...state, seed: undefined}, living);
	return state.seed !== undefined && isRanked(living) ? madePractice(resumed) : resumed;
}

/** A daily that is practice says why, in place of its greeting. */
export function beginRun(state: AppState, play: AnyRun): AppState {
	const begun = begin(state, play);
	if (play.run.daily === undefined || isRanked(play) || dialogOf(begun)) return begun;
	return say(begun, "You have had today's ranked try: this run is for fun, and your streak stays.");
}

export type RunOrigin = {
	readonly id: string;
	readonly seed: string;
	readonly daily?: string;
	readonly isPractice: boolean;
};

export function freshOrigin(state: AppState): RunOrigin {
	return {id: freshId(state), seed: freshSeed(state), isPractice: state.seed !== undefined};
}

export function dailyOrigin(state: AppState, isPractice: boolean): RunOrigin {
	return {id: freshId(state), seed: `daily-${state.today}`, daily: state.today, isPractice};
}
