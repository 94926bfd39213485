import {quoted} from '../../text/printable.js';
import type {AppState} from '../app-state.js';
import {formOf} from '../forms.js';
import {usesFingers} from '../queries.js';
import {typeSeed} from '../seed-pad.js';
import {shownScreen} from '../stack.js';
import type {Span} from '../words.js';
import {backButton} from './play/buttons.js';
import type {ButtonView} from './play/play-view.js';
import type {Preview} from './previews/preview.js';
import {spokenSpans} from './speech.js';

export type FieldView = {
	readonly label: string;
	readonly value: string;
	readonly bigStep: number;
	readonly isFocused: boolean;
};

type FormView = {
	readonly title: string;
	readonly fields: readonly FieldView[];
	readonly speech: readonly Span[];
	readonly buttons: readonly ButtonView[];
};

function buttonsOf(state: AppState): ButtonView[] {
	return [
		{label: 'START', rank: 'main', action: {type: 'submit-form'}},
		{label: 'SEED', action: usesFingers(state) ? {type: 'seed-pad'} : typeSeed},
		backButton,
	];
}

export function formPreview(state: AppState): Preview | undefined {
	if (!('field' in shownScreen(state))) return undefined;
	const {preview, field} = formOf(state);
	return preview(state, field);
}

export function formView(state: AppState): FormView | undefined {
	if (!('field' in shownScreen(state))) return undefined;
	const {title, summary, field, typed, fields: steppers} = formOf(state);
	const {settings, seed} = state;
	const fields = steppers.map(({setting, label, bigStep, show = String}, index): FieldView => {
		const isFocused = index === field;
		return {label, value: isFocused && typed !== undefined ? `${typed}_` : show(settings[setting]), bigStep, isFocused};
	});
	const seeded: Span[] = seed === undefined ? [] : [{text: `Seed ${quoted(seed, 28)}`, tone: 'cyan'}];
	return {title, fields, speech: spokenSpans(state, [summary(settings), ...seeded]), buttons: buttonsOf(state)};
}
