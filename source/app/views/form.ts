'use lazy';
import {areaOf} from '../../board/grid.js';
import {checkSetup} from '../../game/setup.js';
import {floorExhibit, hallExhibit} from '../../modes/dungeon/views/floor-preview.js';
import {firstFloorTraps} from '../../modes/runs.js';
import type {Settings} from '../../storage/settings.js';
import {InputError} from '../../text/input-error.js';
import {counted} from '../../text/phrases.js';
import {quoted} from '../../text/printable.js';
import type {AppState} from '../app-state.js';
import {customSetup, forms} from '../forms.js';
import {usesFingers} from '../queries.js';
import {typeSeed} from '../seeding.js';
import {shownScreen} from '../stack.js';
import type {Span} from '../words.js';
import {backButton} from './play/buttons.js';
import type {ButtonView} from './play/play-view.js';
import {boardFacts, dungeonFacts} from './previews/entries.js';
import type {Preview} from './previews/preview.js';
import {baredBoard} from './previews/samples.js';
import {spokenSpans} from './speech.js';

export type FieldView = {
	readonly label: string;
	readonly value: string;
	readonly bigStep: number;
	readonly isFocused: boolean;
};

export type FormView = {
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

function customSummary(settings: Settings): Span {
	const setup = customSetup(settings);
	try {
		checkSetup(setup);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return {text: error.message, tone: 'yellow'};
	}
	const density = ((100 * setup.mines) / areaOf(setup)).toFixed(1);
	return {text: `Density ${density}% (Expert has 20.6%)${setup.noGuess ? ', no-guess' : ''}.`};
}

function delveSummary({floorSize, traps}: Settings): Span {
	return {
		text: `Up to ${floorSize ** 2} rooms a floor, with ${counted(firstFloorTraps(traps), 'trap')} in a first-floor hall. ${floorSize > 2 ? 'The amulet is on floor 5.' : 'Floors this small hold no shrine.'}`,
	};
}

const words = {
	custom: {title: 'Custom game', summaryOf: customSummary},
	delve: {title: 'Enter the dungeon', summaryOf: delveSummary},
} as const;

/** What the form's settings would deal. */
export function formPreview(state: AppState): Preview {
	const {settings} = state;
	const screen = shownScreen(state);
	if (screen.kind !== 'delve') {
		const setup = customSetup(settings);
		return {exhibits: [{board: baredBoard(setup)}], text: [], facts: boardFacts(state, setup)};
	}
	const exhibits = [floorExhibit(settings), hallExhibit(settings)];
	return {exhibits: screen.field === 0 ? exhibits : exhibits.toReversed(), text: [], facts: dungeonFacts(state)};
}

export function formView(state: AppState): FormView | undefined {
	const screen = shownScreen(state);
	if (!('field' in screen)) return undefined;
	const {kind, field, typed} = screen;
	const {settings, seed} = state;
	const {title, summaryOf} = words[kind];
	const fields = forms[kind].map(({setting, label, bigStep, show = String}, index): FieldView => {
		const isFocused = index === field;
		return {label, value: isFocused && typed !== undefined ? `${typed}_` : show(settings[setting]), bigStep, isFocused};
	});
	const seeded: Span[] = seed === undefined ? [] : [{text: `Seed ${quoted(seed, 28)}`, tone: 'cyan'}];
	return {title, fields, speech: spokenSpans(state, [summaryOf(settings), ...seeded]), buttons: buttonsOf(state)};
}
