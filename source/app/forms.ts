import {areaOf, clamp} from '../board/grid.js';
import {mineRange, type Setup, sideRange} from '../game/setup.js';
import {fairnessIn} from '../modes/classic/state/fairness.js';
import {beginGame} from '../modes/classic/state/starting.js';
import {beginRun} from '../modes/dungeon/state/starting.js';
import {floorSizeRange, trapsRange} from '../run/settings.js';
import type {Settings} from '../storage/settings.js';
import {type Range, requireInRange} from '../text/range.js';
import {clockText} from '../text/time.js';
import {type AppState, hushed, type ScreenOf} from './app-state.js';
import type {Feature, ScreenRules} from './feature.js';
import {all, arrows, type Bindings, each} from './keys/binding.js';
import {changeSettings} from './navigation.js';
import {typeSeed} from './seeding.js';
import {changeScreen, shownScreen} from './stack.js';

export type FormScreen = 'custom' | 'delve';

/** The stepper in focus, the digits typed into it, and the share of mines that a change of size keeps to. */
export type Form = {field: number; typed?: string | undefined; density?: number | undefined};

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

export function customSetup(settings: Settings): Setup {
	const {customRows, customColumns, customMines, customTimeLimit} = settings;
	return {
		width: customColumns,
		height: customRows,
		mines: customMines,
		...fairnessIn(settings),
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

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['form'], name: 'Enter', hint: 'Enter start', keys: all('enter space', {type: 'submit-form'})},
	{contexts: ['form'], name: 'Arrows', hint: 'Arrows change', keys: {...arrows({type: 'focus', by: -1}, {type: 'focus', by: 1}, {type: 'adjust', by: -1}, {type: 'adjust', by: 1}), tab: {type: 'focus', by: 1}, 'shift+tab': {type: 'focus', by: -1}, '-': {type: 'adjust', by: -1}, ...all('+ =', {type: 'adjust', by: 1}), pagedown: {type: 'adjust', by: -1, big: true}, pageup: {type: 'adjust', by: 1, big: true}}},
	{contexts: ['form'], name: '0-9', hint: '0-9 type', keys: {...each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'digit', digit})), backspace: {type: 'erase'}}},
	{contexts: ['form'], name: 's', hint: 's seed', keys: {s: typeSeed}},
];

function formOf(state: AppState): ScreenOf<FormScreen> {
	return shownScreen(state) as ScreenOf<FormScreen>;
}

function withForm(state: AppState, field: number, typed?: string): AppState {
	return changeScreen(hushed(state), formOf(state).kind, {field, typed});
}

function focusedField(state: AppState): FormField {
	return forms[formOf(state).kind][formOf(state).field] as FormField;
}

function withValue(state: AppState, setting: NumberSetting, value: number): AppState {
	const {settings} = state;
	if (setting === 'customMines')
		return changeSettings(changeScreen(state, 'custom', {density: undefined}), {customMines: value});
	if (setting !== 'customRows' && setting !== 'customColumns') return changeSettings(state, {[setting]: value});
	const {density = settings.customMines / areaOf(customSetup(settings))} = formOf(state);
	const resized = customSetup({...settings, [setting]: value});
	const {least, most} = mineRange(resized);
	const customMines = clamp(Math.round(density * areaOf(resized)), least, most);
	return changeSettings(changeScreen(state, 'custom', {density}), {[setting]: value, customMines});
}

/** Takes in the digits typed so far, or refuses them with the range. */
function settleTyping(state: AppState): AppState {
	const {field, typed} = formOf(state);
	const settled = withForm(state, field);
	if (!typed) return settled;
	const {setting, label, range} = focusedField(state);
	requireInRange(label, Number(typed), range(state.settings));
	return withValue(settled, setting, Number(typed));
}

/** A number takes effect as soon as it is in range, so that the figures below the steppers follow the typing. */
function withTyped(state: AppState, typed: string): AppState {
	const {setting, range} = focusedField(state);
	const typing = withForm(state, formOf(state).field, typed);
	const {least, most} = range(state.settings);
	const isInRange = typed !== '' && Number(typed) >= least && Number(typed) <= most;
	return isInRange ? withValue(typing, setting, Number(typed)) : typing;
}

const formRules: ScreenRules<Form> = {
	context: 'form',
	fresh: {field: 0},
	handlers: {
		focus: (state, {by}) => {
			const count = forms[formOf(state).kind].length;
			return withForm(settleTyping(state), (formOf(state).field + by + count) % count);
		},

		adjust: (before, {field = formOf(before).field, by, big}) => {
			const state = withForm(before, field);
			const {setting, range, step, bigStep} = focusedField(state);
			const {least, most} = range(state.settings);
			return withValue(state, setting, clamp(state.settings[setting] + by * (big ? bigStep : step), least, most));
		},

		digit: (state, {digit}) => {
			const typed = formOf(state).typed ?? '';
			// After a refusal, typing starts afresh.
			return withTyped(state, typed.length < mostDigits && state.messages.length === 0 ? typed + digit : digit);
		},

		erase: state =>
			withTyped(state, (formOf(state).typed ?? String(state.settings[focusedField(state).setting])).slice(0, -1)),

		'submit-form': before => {
			const state = settleTyping(before);
			const {settings} = state;
			return formOf(state).kind === 'delve'
				? beginRun(state, settings.floorSize, settings.traps)
				: beginGame(state, customSetup(settings));
		},
	},
};

export const formFeature: Feature = {
	bindings,
	contexts: {form: ['returning']},
	screens: {custom: () => formRules, delve: () => formRules},
};
