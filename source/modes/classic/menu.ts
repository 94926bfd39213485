import type {AppState} from '../../app/app-state.js';
import {boardPreview, patternPreview} from '../../app/game/previews.js';
import type {MenuItem} from '../../app/views/menu.js';
import type {Preview} from '../../app/views/previews/preview.js';
import {sketchedBoard} from '../../app/views/previews/samples.js';
import {layoutTitle, type PresetName, presetNames, presets} from '../../game/setup.js';
import {customPreview} from './custom.js';
import {fairnessEntry, fairnessIn} from './state/fairness.js';

/** What a level of no-guess asks for. */
function fairnessPreview({settings}: AppState): Partial<Preview> {
	const {noGuess, level} = fairnessIn(settings);
	if (noGuess && level === 1) return {exhibits: [{board: sketchedBoard(['111S', '1F1S', '111S'])}]};
	if (noGuess) return patternPreview(level === 3 ? 'chain' : '1-2-1');
	const text = [{text: 'Without it, a board may end on a coin toss.', tone: 'grey'} as const];
	return {exhibits: [{board: sketchedBoard(['??F2', '13F2', '-111'])}], text};
}

function boardItem(state: AppState, name: PresetName, order: number): MenuItem {
	const {width, height, mines} = presets[name];
	return {
		section: 'classic',
		order,
		label: layoutTitle(presets[name]),
		value: `${width}x${height}`,
		aside: `${width}x${height}, ${mines} mines`,
		detail: `${width}x${height}, ${mines} mines. The first dig is safe.`,
		action: {type: 'start-preset', name},
		preview: () => boardPreview(state, {...presets[name], ...fairnessIn(state.settings)}),
	};
}

export function menu(state: AppState): MenuItem[] {
	const boards = presetNames.map((name, order) => boardItem(state, name, order));
	const fairness = fairnessEntry(state.settings);
	// biome-ignore format: a table reads best with an entry to a line.
	return [
		{...boardItem(state, 'beginner', 90), section: 'suggested', label: 'Quick game', value: 'Beginner', aside: undefined},
		{section: 'front', order: 20, label: 'Classic', gist: 'Minesweeper', detail: 'Minesweeper against the clock, or board after board in the dungeon.', action: {type: 'section', section: 'classic'}},
		...boards,
		{section: 'classic', order: 10, label: 'Custom', detail: 'Choose the size, the mines and a time limit.', action: {type: 'open', screen: 'custom'}, preview: () => customPreview(state)},
		{section: 'classic', order: 20, ...fairness, preview: () => fairnessPreview(state)},
		...boards.map(({order, label, action}) => ({section: 'lines', order, label, action})),
		{section: 'lines', order: 20, label: 'Daily', value: 'board', action: {type: 'start-daily', mode: 'classic'}},
		{section: 'lines', order: 90, ...fairness, detail: undefined},
	];
}
