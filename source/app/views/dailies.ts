'use lazy';
import {streakOn} from '../../storage/daily-record.js';
import {modeIdOf, type Play, subjectOf} from '../../storage/session.js';
import type {AppState} from '../app-state.js';
import {keptPlays} from '../play/plays.js';

export type DailyView = {
	readonly kind: string;
	readonly name: string;
	readonly status: 'open' | 'begun' | 'done';
	/** Of today's ranked try, once it is done. */
	readonly result: string | undefined;
	readonly kept: Play | undefined;
	readonly streak: number;
	readonly longestStreak: number;
};

function kindOf(play: Play): string {
	return modeIdOf(play) === 'delve' ? 'delve' : play.kind;
}

/** Where the player stands with each of today's dailies. */
export function dailiesOf(state: AppState): DailyView[] {
	const {records, today} = state;
	const begun = keptPlays(state).filter(play => subjectOf(play).daily === today);
	const all = [
		['game', 'board', records.dailyGame],
		['delve', 'delve', records.dailyDelve],
		['run', 'dungeon', records.dailyRun],
	] as const;
	return all.map(([kind, name, record]) => {
		const result = record?.date === today ? record.result : undefined;
		const kept = begun.find(play => kindOf(play) === kind);
		const status = result ? 'done' : kept ? 'begun' : 'open';
		return {
			kind,
			name,
			status,
			result,
			kept,
			streak: streakOn(record, today),
			longestStreak: record?.longestStreak ?? 0,
		};
	});
}
