import {nextDailyTime} from '../../storage/daily-record.js';
import type {AppState} from '../app-state.js';
import {allStatistics} from '../reader/statistics.js';
import {dailiesOf} from './dailies.js';
import {earned, type PreviewFact} from './previews/preview.js';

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
