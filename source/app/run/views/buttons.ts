import type {AppState} from '../../app-state.js';
import type {ButtonView} from '../../views/play/play-view.js';
import {abilityIn, presentAbilities} from '../front.js';
import {aimOf} from '../state/abilities.js';
import type {Aiming} from '../state/screens.js';
export const mapButton: ButtonView = {label: 'MAP', action: {type: 'map'}};
export const logButton: ButtonView = {label: 'LOG', action: {type: 'open', screen: 'log'}};
export const summaryButton: ButtonView = {label: 'SUMMARY', action: {type: 'open', screen: 'summary'}};

export function abilityButtons(state: AppState): ButtonView[] {
	return presentAbilities(state).map(({name, slot}) => ({
		label: name.toUpperCase(),
		rank: 'more',
		key: String(slot + 1),
		isOn: aimOf(state)?.slot === slot,
		action: {type: 'ability', slot},
	}));
}

export function aimingButtons(state: AppState, {slot, line}: Aiming): ButtonView[] {
	const turn: ButtonView = {label: line === 'row' ? 'COLUMN' : 'ROW', key: 'Tab', action: {type: 'turn-aim'}};
	return [
		{label: 'USE', rank: 'main', key: 'Enter', action: {type: 'act', verb: 'reveal'}},
		...(abilityIn(state, slot)?.aim === 'line' ? [turn] : []),
		{label: 'CANCEL', action: {type: 'cancel-aim'}},
	];
}
