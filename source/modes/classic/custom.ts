import type {AppState} from '../../app/app-state.js';
import {type Form, type NumberSetting, timeLimitText} from '../../app/forms.js';
import {boardFacts} from '../../app/game/previews.js';
import {changeSettings} from '../../app/navigation.js';
import {changeScreen, screenOf} from '../../app/stack.js';
import type {Preview} from '../../app/views/previews/preview.js';
import {baredBoard} from '../../app/views/previews/samples.js';
import type {Span} from '../../app/words.js';
import {areaOf, clamp} from '../../board/grid.js';
import {checkSetup, mineRange, type Setup, sideRange, variantsOf} from '../../game/setup.js';
import type {Settings} from '../../storage/settings.js';
import {InputError} from '../../text/input-error.js';
import {beginGame} from './state/starting.js';
import {variantsIn} from './state/variants.js';

export function customSetup(settings: Settings): Setup {
	const {customRows, customColumns, customMines, customTimeLimit} = settings;
	return {
		width: customColumns,
		height: customRows,
		mines: customMines,
		...variantsIn(settings),
		timeLimit: customTimeLimit || undefined,
	};
}

/** The line under a form: why its game cannot be dealt, or else these words on it. */
export function summaryOf(setup: Setup, describe: (setup: Setup) => string): Span {
	try {
		checkSetup(setup);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return {text: error.message, tone: 'yellow'};
	}
	return {text: describe(setup)};
}

function densityText(setup: Setup): string {
	const density = ((100 * setup.mines) / areaOf(setup)).toFixed(1);
	return `${[`Density ${density}% (Expert has 20.6%)`, ...variantsOf(setup)].join(', ')}.`;
}

/** A change of size keeps to the share of mines. */
function withValue(state: AppState, setting: NumberSetting, value: number): AppState {
	const {settings} = state;
	if (setting === 'customMines')
		return changeSettings(changeScreen(state, 'custom', {density: undefined}), {customMines: value});
	if (setting !== 'customRows' && setting !== 'customColumns') return changeSettings(state, {[setting]: value});
	const density = screenOf(state, 'custom')?.density ?? settings.customMines / areaOf(customSetup(settings));
	const resized = customSetup({...settings, [setting]: value});
	const {least, most} = mineRange(resized);
	const customMines = clamp(Math.round(density * areaOf(resized)), least, most);
	return changeSettings(changeScreen(state, 'custom', {density}), {[setting]: value, customMines});
}

export function customPreview(state: AppState): Preview {
	const setup = customSetup(state.settings);
	return {exhibits: [{board: baredBoard(setup)}], text: [], facts: boardFacts(state, setup)};
}

export const customForm: Form = {
	title: 'Custom game',
	fields: [
		{setting: 'customRows', label: 'Rows', range: () => sideRange, step: 1, bigStep: 10},
		{setting: 'customColumns', label: 'Columns', range: () => sideRange, step: 1, bigStep: 10},
		{setting: 'customMines', label: 'Mines', range: settings => mineRange(customSetup(settings)), step: 1, bigStep: 10},
		{
			setting: 'customTimeLimit',
			label: 'Time limit',
			range: () => ({least: 0, most: 99_999}),
			step: 10,
			bigStep: 60,
			show: timeLimitText,
		},
	],
	summary: settings => summaryOf(customSetup(settings), densityText),
	preview: customPreview,
	withValue,
	submit: state => beginGame(state, customSetup(state.settings)),
};
