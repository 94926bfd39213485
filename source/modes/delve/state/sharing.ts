import {type AppState, emit, say} from '../../../app/app-state.js';
import {seedFlag} from '../../../app/play/copying.js';
import {playScreenOf} from '../../../app/play/screen.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import type {Run} from '../../../run/runs.js';
import {defaultDungeonSettings} from '../../../run/settings.js';
import {InputError} from '../../../text/input-error.js';
import {delveSummaryOf} from '../rules/index.js';
import {delveSeen} from './sight.js';
import {planOf} from './starting.js';

function copied(state: AppState, what: string, text: string): AppState {
	const said = `${what} is printed on exit.`;
	return say(emit(state, {type: 'copy', text, said}), said, 'cyan');
}

/** The command that plays the same run again. */
function commandFor(state: AppState, run: Run): string {
	const {hero, rank, pacts, floorSize} = planOf(run);
	return [
		`minedelve delve ${seedFlag(state, run.seed)} --hero ${hero}`,
		...(rank > 0 ? [`--rank ${rank}`] : []),
		...(pacts.length > 0 ? [`--pact ${pacts.join(',')}`] : []),
		...(floorSize === defaultDungeonSettings.floorSize ? [] : [`--floor-size ${floorSize}`]),
	].join(' ');
}

export function copyCommand(state: AppState): AppState {
	const {run} = runPlayOf(state);
	if (run.status === 'alive' && !delveSeen(run).isPractice)
		throw new InputError('The seed of a ranked run is shown only when the run has ended.');
	return copied(state, 'The command for this delve', commandFor(state, run));
}

/** The line to share. That of a daily's ranked try has the streak in it. */
export function shareLineIn(state: AppState): string {
	const {run} = runPlayOf(state);
	const {dailyDelve} = state.records;
	const {share, isPractice} = playScreenOf(state)?.obituary ?? delveSummaryOf(run);
	return dailyDelve && dailyDelve.date === run.daily && !isPractice && run.status !== 'alive'
		? dailyDelve.result
		: share;
}

export function copyDelve(state: AppState): AppState {
	return runPlayOf(state).run.status === 'alive'
		? copyCommand(state)
		: copied(state, 'Your result', shareLineIn(state));
}
