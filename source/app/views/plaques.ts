'use lazy';
import {layoutTitle, presetNameOf, presetNames, presets} from '../../game/setup.js';
import {delveTally} from '../../modes/delve/rules/records.js';
import {nextDailyText} from '../../storage/daily-record.js';
import {timeText} from '../../text/time.js';
import type {AppState} from '../app-state.js';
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
	return {title: 'Today', facts: [...facts, streak, {label: 'Next at', value: nextDailyText(state.today).slice(-5)}]};
}

/** The best times are of no-guess boards and the others alike. */
function bests({records}: AppState): PlaqueView {
	const times = presetNames.map(name => {
		const wins = records.classic.boards.filter(tally => presetNameOf(tally) === name).flatMap(({best}) => best);
		return earned(layoutTitle(presets[name]), wins.map(({elapsed}) => elapsed).sort((a, b) => a - b)[0], timeText);
	});
	const floor = (depth: number): string => `floor ${depth}`;
	const depths = [
		earned('Delve', delveTally(records.delve).bestDepth, floor),
		earned('Dungeon', records.dungeon.bestDepth, floor),
	];
	return {title: 'Records', facts: [...times, ...depths]};
}

/** For either side of the menu. */
export function plaquesOf(state: AppState): readonly [PlaqueView, PlaqueView] {
	return [today(state), bests(state)];
}
