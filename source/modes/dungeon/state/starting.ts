import type {AppState} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {beginRun, dailyOrigin, freshOrigin, type RunOrigin, resumeRun} from '../../../app/run/state/starting.js';
import {type DungeonSettings, defaultDungeonSettings} from '../../../run/settings.js';
import {openingMessages} from '../rules/index.js';
import {arrivalIn} from '../rules/play/travel.js';
import type {RunPlay} from '../stored.js';

function dealRun(state: AppState, {isPractice, ...origin}: RunOrigin, {floorSize, traps}: DungeonSettings): AppState {
	return startJob(state, {
		name: 'firstFloor',
		input: {...origin, floorSize, traps},
		label: 'Laying the floor',
		holds: 'for-another-board',
		onAnswer: (later, run) =>
			beginRun(later, {
				kind: 'run',
				run,
				cursor: arrivalIn(run.room),
				revision: 0,
				log: openingMessages(run),
				...(isPractice && {practice: true}),
			}),
	});
}

export function beginDungeon(state: AppState, settings: DungeonSettings): AppState {
	return dealRun(state, freshOrigin(state), settings);
}

/** Continues the living run, unless a seed or a setting asks for another. */
export function enterDungeon(state: AppState, floorSize?: number, traps?: number): AppState {
	const isWanted = ({run}: RunPlay): boolean =>
		(floorSize ?? run.floorSize) === run.floorSize && (traps ?? run.traps) === run.traps;
	return (
		resumeRun<RunPlay>(state, 'run', isWanted) ??
		beginDungeon(state, {floorSize: floorSize ?? state.settings.floorSize, traps: traps ?? state.settings.traps})
	);
}

export function beginDailyRun(state: AppState, isPractice: boolean): AppState {
	return dealRun(state, dailyOrigin(state, isPractice), defaultDungeonSettings);
}
