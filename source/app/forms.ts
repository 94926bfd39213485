import {clamp} from '../board/grid.js';
import type {Settings} from '../storage/settings.js';
import {type Range, requireInRange} from '../text/range.js';
import {clockText} from '../text/time.js';
import {type AppState, hushed} from './app-state.js';
import type {Feature, ScreenRules} from './feature.js';
import {all, arrows, type Bindings, each} from './keys/binding.js';
import {changeSettings} from './navigation.js';
import {rulesOf} from './queries.js';
import {typeSeed} from './seed-pad.js';
import {changeScreen, shownScreen} from './stack.js';
import type {Preview} from './views/previews/preview.js';
import type {Span} from './words.js';

/** The stepper in focus, and the digits typed into it. */
export type FormPosition = {readonly field: number; readonly typed?: string | undefined};

export type NumberSetting = {[Key in keyof Settings]: Settings[Key] extends number ? Key : never}[keyof Settings];

/** A stepper. Its value lives in the settings, which is how it is remembered. */
type FormField = {
	readonly setting: NumberSetting;
	readonly label: string;
	readonly range: (settings: Settings) => Range;
	readonly step: number;
	readonly bigStep: number;
	readonly show?: (value: number) => string;
};

export type Form = {
	readonly title: string;
	readonly fields: readonly FormField[];
	readonly summary: (settings: Settings) => Span;
	/** What the settings would deal. */
	readonly preview: (state: AppState, field: number) => Preview;
	/** Where one value bears on another. */
	readonly withValue?: (state: AppState, setting: NumberSetting, value: number) => AppState;
	readonly submit: (state: AppState) => AppState;
};

const mostDigits = 5;

export function timeLimitText(seconds: number): string {
	return seconds === 0 ? 'none' : clockText(seconds);
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['form'], name: 'Enter', hint: 'Enter start', keys: all('enter space', {type: 'submit-form'})},
	{contexts: ['form'], name: 'Arrows', hint: 'Arrows change', keys: {...arrows({type: 'focus', by: -1}, {type: 'focus', by: 1}, {type: 'adjust', by: -1}, {type: 'adjust', by: 1}), tab: {type: 'focus', by: 1}, 'shift+tab': {type: 'focus', by: -1}, '-': {type: 'adjust', by: -1}, ...all('+ =', {type: 'adjust', by: 1}), pagedown: {type: 'adjust', by: -1, big: true}, pageup: {type: 'adjust', by: 1, big: true}}},
	{contexts: ['form'], name: '0-9', hint: '0-9 type', keys: {...each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'digit', digit})), backspace: {type: 'erase'}}},
	{contexts: ['form'], name: 's', hint: 's seed', keys: {s: typeSeed}},
];

/** For a state whose shown screen is a form. */
export function formOf(state: AppState): Form & FormPosition {
	const screen = shownScreen(state);
	return {...(rulesOf(state, screen).form as Form), ...(screen as FormPosition)};
}

function focusedField(state: AppState): FormField {
	const {fields, field} = formOf(state);
	return fields[field] as FormField;
}

function withValue(state: AppState, setting: NumberSetting, value: number): AppState {
	return formOf(state).withValue?.(state, setting, value) ?? changeSettings(state, {[setting]: value});
}

function withForm(state: AppState, field: number, typed?: string): AppState {
	return changeScreen(hushed(state), shownScreen(state).kind, {field, typed});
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

const formRules: ScreenRules<FormPosition> = {
	layout: 'form',
	context: 'form',
	fresh: {field: 0},
	handlers: {
		focus: (state, {by}) => {
			const count = formOf(state).fields.length;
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

		'submit-form': state => formOf(state).submit(settleTyping(state)),
	},
};

export function formScreen(form: Form): ScreenRules<FormPosition> {
	return {...formRules, form};
}

export const formFeature: Feature = {bindings, contexts: {form: ['returning']}};
