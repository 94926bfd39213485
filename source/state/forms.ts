import {clamp} from '../board/grid.js';
import {clockText, type Range, requireInRange} from '../board/text.js';
import {mineRange, type Setup, sideRange} from '../classic/setup.js';
import {floorSizeRange, trapsRange} from '../dungeon/settings.js';
import type {Settings} from '../storage/settings.js';
import type {AppState, FormScreen, Handlers} from './app-state.js';
import {changeSettings} from './navigation.js';
import {beginGame, beginRun} from './starting.js';

type NumberSetting = {[Key in keyof Settings]: Settings[Key] extends number ? Key : never}[keyof Settings];

/** A stepper. Its value lives in the settings, which is how it is remembered. */
export type FormField = {
	readonly setting: NumberSetting;
	readonly label: string;
	readonly range: (settings: Settings) => Range;
	readonly step: number;
	readonly bigStep: number;
	readonly show?: (value: number) => string;
};

const mostDigits = 5;

export function customSetup({customRows, customColumns, customMines, customTimeLimit, noGuess}: Settings): Setup {
	return {
		width: customColumns,
		height: customRows,
		mines: customMines,
		noGuess,
		timeLimit: customTimeLimit || undefined,
	};
}

export function timeLimitText(seconds: number): string {
	return seconds === 0 ? 'none' : clockText(seconds);
}

export const forms: Readonly<Record<FormScreen, readonly FormField[]>> = {
	custom: [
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
	delve: [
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
};

function fieldsOf({screen}: AppState): readonly FormField[] {
	return screen === 'delve' ? forms.delve : forms.custom;
}

function focusedField(state: AppState): FormField {
	return fieldsOf(state)[state.form.field] as FormField;
}

/** Takes in the digits typed so far, or refuses them with the range. */
function settleTyping(state: AppState): AppState {
	const {field, typed} = state.form;
	const settled = {...state, form: {field}, messages: []};
	if (!typed) return settled;
	const {setting, label, range} = focusedField(state);
	requireInRange(label, Number(typed), range(state.settings));
	return changeSettings(settled, {[setting]: Number(typed)});
}

/** A number takes effect as soon as it is in range, so that the figures below the steppers follow the typing. */
function withTyped(state: AppState, typed: string): AppState {
	const {setting, range} = focusedField(state);
	const typing = {...state, form: {...state.form, typed}, messages: []};
	const {least, most} = range(state.settings);
	const isInRange = typed !== '' && Number(typed) >= least && Number(typed) <= most;
	return isInRange ? changeSettings(typing, {[setting]: Number(typed)}) : typing;
}

export const formHandlers = {
	focus: (state, {by}) => {
		const count = fieldsOf(state).length;
		return {...settleTyping(state), form: {field: (state.form.field + by + count) % count}};
	},

	adjust: (before, {field = before.form.field, by, big}) => {
		const state = {...before, form: {field}, messages: []};
		const {setting, range, step, bigStep} = focusedField(state);
		const {least, most} = range(state.settings);
		return changeSettings(state, {
			[setting]: clamp(state.settings[setting] + by * (big ? bigStep : step), least, most),
		});
	},

	digit: (state, {digit}) => {
		const typed = state.form.typed ?? '';
		// After a refusal, typing starts afresh.
		return withTyped(state, typed.length < mostDigits && state.messages.length === 0 ? typed + digit : digit);
	},

	erase: state =>
		withTyped(state, (state.form.typed ?? String(state.settings[focusedField(state).setting])).slice(0, -1)),

	'submit-form': before => {
		const state = settleTyping(before);
		const {settings} = state;
		return state.screen === 'delve'
			? beginRun(state, settings.floorSize, settings.traps)
			: beginGame(state, customSetup(settings));
	},
} satisfies Partial<Handlers>;
