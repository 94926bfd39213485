import type {AppState} from '../../app/app-state.js';
import type {Form} from '../../app/forms.js';
import {earned, type Preview} from '../../app/views/previews/preview.js';
import type {Span} from '../../app/words.js';
import {floorSizeRange, trapsRange} from '../../run/settings.js';
import type {Settings} from '../../storage/settings.js';
import {counted} from '../../text/phrases.js';
import {firstFloorTraps} from './rules/dealer/difficulty.js';
import {beginDungeon} from './state/starting.js';
import {floorExhibit, hallExhibit} from './views/floor-preview.js';

function summary({floorSize, traps}: Settings): Span {
	return {
		text: `Up to ${floorSize ** 2} rooms a floor, with ${counted(firstFloorTraps(traps), 'trap')} in a first-floor hall. ${floorSize > 2 ? 'The amulet is on floor 5.' : 'Floors this small hold no shrine.'}`,
	};
}

export function dungeonPreview({settings, records: {dungeon}}: AppState, field?: number): Preview {
	const exhibits = [hallExhibit(settings), floorExhibit(settings)];
	const facts = [
		earned('Runs', dungeon.runs),
		earned('Deepest', dungeon.bestDepth),
		earned('Score', dungeon.bestScore),
	];
	return {exhibits: field === 0 ? exhibits.toReversed() : exhibits, text: [], facts};
}

export const dungeonForm: Form = {
	title: 'Enter the dungeon',
	fields: [
		{
			setting: 'floorSize',
			label: 'Floor size',
			range: () => floorSizeRange,
			step: 1,
			bigStep: 4,
			show: side => `${side}x${side}`,
		},
		{setting: 'traps', label: 'Traps', range: () => trapsRange, step: 1, bigStep: 5, show: share => `${share}%`},
	],
	summary,
	preview: dungeonPreview,
	submit: state => beginDungeon(state, state.settings),
};
