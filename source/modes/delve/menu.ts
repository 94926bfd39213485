import type {AppState} from '../../app/app-state.js';
import type {MenuItem} from '../../app/views/menu.js';
import {earned, type Preview} from '../../app/views/previews/preview.js';
import {delveTally} from './tallies.js';

function preview({records}: AppState): Partial<Preview> {
	const {runs, bestDepth, amulets} = delveTally(records.duels);
	const facts = [earned('Delves', runs), earned('Deepest', bestDepth), earned('Amulets', amulets)];
	return {exhibits: ['rogue', 'witch', 'squire', 'monk'].map(picture => ({picture})), facts};
}

// biome-ignore format: a table reads best with an entry to a line.
export const menu = (state: AppState): MenuItem[] => [
	{section: 'front', order: 10, label: 'Delve', gist: 'duel by logic', detail: 'Five floors of duels, in which every leap of logic is a blow.', action: {type: 'start-delve'}},
	{section: 'more', order: 30, label: 'New delve', detail: 'Choose a hero, and start again.', action: {type: 'plan-delve'}, preview: () => preview(state)},
	{section: 'lines', order: 50, label: 'Delve', action: {type: 'start-delve'}},
	{section: 'lines', order: 60, label: 'Daily delve', action: {type: 'start-daily', mode: 'delve'}},
];
