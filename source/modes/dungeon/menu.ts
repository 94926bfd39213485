import type {AppState} from '../../app/app-state.js';
import type {MenuItem} from '../../app/views/menu.js';
import {dungeonPreview} from './form.js';

export const menu = (state: AppState): MenuItem[] => [
	{
		section: 'classic',
		order: 30,
		label: 'Dungeon',
		gist: 'endless classic',
		detail: 'Classic boards without end, and one trap kills. For duels and relics, play the delve.',
		action: {type: 'open', screen: 'dungeon-form'},
		preview: () => dungeonPreview(state),
	},
	{section: 'lines', order: 10, label: 'Dungeon', action: {type: 'start-run'}},
	{section: 'lines', order: 30, label: 'Daily dungeon', action: {type: 'start-daily', mode: 'dungeon'}},
];
