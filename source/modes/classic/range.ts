import type {AppState} from '../../app/app-state.js';
import type {Form, NumberSetting} from '../../app/forms.js';
import {changeSettings} from '../../app/navigation.js';
import {baredBoard} from '../../app/views/previews/samples.js';
import {areaOf} from '../../board/grid.js';
import {layoutTitle, presetNames, type Setup} from '../../game/setup.js';
import type {Settings} from '../../storage/settings.js';
import {customSetup, summaryOf} from './custom.js';
import {beginGame} from './state/starting.js';
import {presetSetup} from './state/variants.js';

function rangeSetup(settings: Settings): Setup {
	const name = presetNames[settings.rangeBoard];
	const setup = name ? presetSetup(settings, name) : customSetup(settings);
	return {...setup, bbbv: {least: settings.leastBbbv, most: settings.mostBbbv}};
}

/** About the middle half of each preset's boards. */
const usual = [
	[12, 20],
	[55, 72],
	[160, 185],
] as const;

/** A range suits one size alone, so another board brings its own. */
function withValue(state: AppState, setting: NumberSetting, value: number): AppState {
	if (setting !== 'rangeBoard' || value === state.settings.rangeBoard) return changeSettings(state, {[setting]: value});
	const [leastBbbv, mostBbbv] = usual[value] ?? [1, areaOf(customSetup(state.settings))];
	return changeSettings(state, {rangeBoard: value, leastBbbv, mostBbbv});
}

const steps = {range: (settings: Settings) => ({least: 1, most: areaOf(rangeSetup(settings))}), step: 1, bigStep: 10};

export const rangeForm: Form = {
	title: 'A range of 3BV',
	fields: [
		{
			...{setting: 'rangeBoard', label: 'Board', step: 1, bigStep: 2},
			range: () => ({least: 0, most: presetNames.length}),
			show: at => ['Beginner', 'Interm.', 'Expert'][at] ?? 'Custom',
		},
		{setting: 'leastBbbv', label: 'Least 3BV', ...steps},
		{setting: 'mostBbbv', label: 'Most 3BV', ...steps},
	],
	summary: settings => summaryOf(rangeSetup(settings), setup => `${layoutTitle(setup)}. A chosen 3BV is practice.`),
	preview: ({settings}) => ({exhibits: [{board: baredBoard(rangeSetup(settings))}], text: [], facts: []}),
	withValue,
	submit: state => beginGame(state, rangeSetup(state.settings)),
};
