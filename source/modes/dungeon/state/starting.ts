import {type AppState, say} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {commitPlay, keptPlays, slotOf} from '../../../app/play/plays.js';
import {begin, freshId, freshSeed, keptDaily, resume} from '../../../app/play/starting.js';
import {dialogOf} from '../../../app/stack.js';
import {arrivalIn, openingMessages, type RunStart} from '../../../run/runs.js';
import {defaultDungeonSettings} from '../../../run/settings.js';
import {isRankedTrySpent} from '../../../storage/daily-record.js';

/** Deals a run's first floor and begins it. A remark takes the place of its greeting. */
function dealRun(state: AppState, start: RunStart, remark?: string): AppState {
	// A daily's remark is that its ranked try is spent.
	const isPractice = start.daily === undefined ? state.seed !== undefined : remark !== undefined;
	return startJob(state, {
		name: 'firstFloor',
		input: start,
		label: 'Laying the floor',
		holds: 'for-another-board',
		onAnswer(later, run) {
			const begun = begin(later, {
				kind: 'run',
				run,
				cursor: arrivalIn(run.room),
				revision: 0,
				log: openingMessages(run),
				...(isPractice && {practice: true}),
			});
			return remark === undefined || dialogOf(begun) ? begun : say(begun, remark);
		},
	});
}

export function beginRun(state: AppState, floorSize: number, traps: number, ruleset?: string): AppState {
	return dealRun(state, {
		id: freshId(state),
		seed: freshSeed(state),
		floorSize,
		traps,
		...(ruleset && {ruleset}),
	});
}

/** Continues the living run, unless a seed or a setting asks for another. */
export function enterDungeon(state: AppState, floorSize?: number, traps?: number): AppState {
	const living = keptPlays(state).find(play => slotOf(state, play) === 'run');
	const run = living?.kind === 'run' ? living.run : undefined;
	const isWanted =
		run &&
		(state.seed ?? run.seed) === run.seed &&
		(floorSize ?? run.floorSize) === run.floorSize &&
		(traps ?? run.traps) === run.traps;
	if (living?.kind === 'run' && isWanted) {
		const resumed = resume({...state, seed: undefined}, living);
		// Whoever can name the seed can print the floors.
		return state.seed === undefined || living.practice ? resumed : commitPlay(resumed, {...living, practice: true});
	}
	return beginRun(state, floorSize ?? state.settings.floorSize, traps ?? state.settings.traps);
}

export function beginDailyRun(state: AppState): AppState {
	const {today, records} = state;
	const kept = keptDaily(state, 'daily run');
	if (kept) return resume(state, kept);
	const remark = isRankedTrySpent(records.dailyRun, today, today)
		? "You have had today's ranked try: this run is for fun, and your streak stays."
		: undefined;
	return dealRun(state, {...defaultDungeonSettings, id: freshId(state), seed: `daily-${today}`, daily: today}, remark);
}
