import type {AppState} from '../../app/app-state.js';
import {boardPreview, patternPreview} from '../../app/game/previews.js';
import type {MenuItem} from '../../app/views/menu.js';
import type {Preview} from '../../app/views/previews/preview.js';
import {sketchedBoard} from '../../app/views/previews/samples.js';
import {switchEntry} from '../../app/views/switches.js';
import {layoutTitle, type PresetName, presetNames} from '../../game/setup.js';
import {customPreview} from './custom.js';
import {fairnessEntry, fairnessIn, presetSetup} from './state/variants.js';

const coinToss = ['??F2', '13F2', '-111'];

/** What a level of no-guess asks for. */
function fairnessPreview({settings}: AppState): Partial<Preview> {
	const {noGuess, level} = fairnessIn(settings);
	if (noGuess && level === 1) return {exhibits: [{board: sketchedBoard(['111S', '1F1S', '111S'])}]};
	if (noGuess) return patternPreview(level === 3 ? 'chain' : '1-2-1');
	const text = [{text: 'Without it, a board may end on a coin toss.', tone: 'grey'} as const];
	return {exhibits: [{board: sketchedBoard(coinToss)}], text};
}

function boardItem(state: AppState, name: PresetName, order: number): MenuItem {
	const setup = presetSetup(state.settings, name);
	const {width, height, mines} = setup;
	return {
		section: 'classic',
		order,
		label: layoutTitle(setup),
		value: `${width}x${height}`,
		aside: `${width}x${height}, ${mines} mines`,
		detail: `${width}x${height}, ${mines} mines. The first cell is safe.`,
		action: {type: 'start-preset', name},
		preview: () => boardPreview(state, setup),
	};
}

export function menu(state: AppState): MenuItem[] {
	const boards = presetNames.map((name, order) => boardItem(state, name, order));
	const {settings} = state;
	const fairness = fairnessEntry(settings);
	const expert = (): Partial<Preview> => boardPreview(state, presetSetup(settings, 'expert'));
	const tossUp = (): Partial<Preview> => ({exhibits: [{board: sketchedBoard(coinToss)}]});
	// biome-ignore format: a table reads best with an entry to a line.
	return [
		{...boardItem(state, 'beginner', 90), section: 'suggested', label: 'Quick game', value: 'Beginner', aside: undefined},
		{section: 'front', order: 20, label: 'Classic', gist: 'Minesweeper', detail: 'Minesweeper against the clock, or board after board in the dungeon.', action: {type: 'section', section: 'classic'}},
		...boards,
		{section: 'classic', order: 10, label: 'Custom', detail: 'Choose the size, the mines and a time limit.', action: {type: 'open', screen: 'custom'}, preview: () => customPreview(state)},
		{section: 'classic', order: 20, ...fairness, preview: () => fairnessPreview(state)},
		{section: 'variants', order: 5, ...switchEntry(settings, 'standard'), preview: expert},
		{section: 'classic', order: 22, label: 'Variants', value: settings.standard || settings.judged || settings.noFlags ? 'on' : undefined, detail: 'Tournament rules, judged guesses, play without flags, and more.', action: {type: 'section', section: 'variants'}, preview: tossUp},
		{section: 'variants', order: 10, ...switchEntry(settings, 'judged'), preview: tossUp},
		{section: 'variants', order: 20, ...switchEntry(settings, 'noFlags'), preview: expert},
		{section: 'variants', order: 30, label: '3BV range', detail: 'Practise on boards that take so many digs.', action: {type: 'open', screen: 'range'}, preview: expert},
		...boards.map(({order, label, action}) => ({section: 'lines', order, label, action})),
		{section: 'lines', order: 20, label: 'Daily', value: 'board', action: {type: 'start-daily', mode: 'classic'}},
		{section: 'lines', order: 90, ...fairness, detail: undefined},
		{section: 'lines', order: 91, ...switchEntry(settings, 'standard'), detail: undefined},
		{section: 'lines', order: 92, ...switchEntry(settings, 'noFlags'), detail: undefined},
	];
}
