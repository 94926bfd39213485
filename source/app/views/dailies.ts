import {nextDailyTime, streakOn} from '../../storage/daily-record.js';
import {modeIdOf, type Play, subjectOf} from '../../storage/session.js';
import type {AppState} from '../app-state.js';
import type {Daily} from '../mode.js';
import {keptPlays} from '../play/plays.js';
import {allStatistics} from '../reader/statistics.js';
import {loadedModes} from '../registry.js';
import {earned, type PreviewFact} from './previews/preview.js';

export type DailyView = Pick<Daily, 'name' | 'exhibits'> & {
	readonly mode: string;
	readonly status: 'open' | 'begun' | 'done';
	/** Of today's ranked try, once it is done. */
	readonly result: string | undefined;
	readonly kept: Play | undefined;
	readonly streak: number;
	readonly longestStreak: number;
};

/** Where the player stands with each of today's dailies. */
export function dailiesOf(state: AppState): DailyView[] {
	const {records, today} = state;
	const begun = keptPlays(state).filter(play => subjectOf(play).daily === today);
	return loadedModes().flatMap(({id: mode, daily}) => {
		if (!daily) return [];
		const record = daily.record(records);
		const result = record?.date === today ? record.result : undefined;
		const kept = begun.find(play => modeIdOf(play) === mode);
		const status = result ? 'done' : kept ? 'begun' : 'open';
		return {
			mode,
			name: daily.name,
			exhibits: daily.exhibits,
			status,
			result,
			kept,
			streak: streakOn(record, today),
			longestStreak: record?.longestStreak ?? 0,
		};
	});
}

export type PlaqueView = {readonly title: string; readonly facts: readonly PreviewFact[]};

function today(state: AppState): PlaqueView {
	const dailies = dailiesOf(state);
	const facts = dailies.map(
		({name, status}): PreviewFact => ({
			label: `Daily ${name}`,
			value: status,
			tone: status === 'done' ? 'green' : undefined,
		}),
	);
	const streak = earned('Streak', Math.max(...dailies.map(({streak}) => streak)));
	return {title: 'Today', facts: [...facts, streak, {label: 'Next at', value: nextDailyTime(state.today)}]};
}

/** For either side of the menu. */
export function plaquesOf(state: AppState): readonly [PlaqueView, PlaqueView] {
	return [today(state), {title: 'Records', facts: allStatistics().flatMap(({bests}) => bests?.(state.records) ?? [])}];
}
