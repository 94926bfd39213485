import type {AppState} from '../../app-state.js';
import {pointerMode} from '../../queries.js';
import {screenOf} from '../../stack.js';
import type {ButtonView} from './play-view.js';

export const moreButton: ButtonView = {label: 'MORE', action: {type: 'more'}};
export const menuButton: ButtonView = {label: 'MENU', action: {type: 'menu'}};
export const backButton: ButtonView = {label: 'BACK', action: {type: 'back'}};

/** In one-tap mode the first two are a switch. Otherwise each acts on the selected cell. */
export function diggingButtons(state: AppState): ButtonView[] {
	const {tapVerb, isPaused} = screenOf(state, 'play') ?? {};
	const isSwitch = pointerMode(state) === 'one-tap' && !isPaused;
	const doing = (verb: 'reveal' | 'mark'): Pick<ButtonView, 'action' | 'isOn'> =>
		isSwitch ? {isOn: tapVerb === verb, action: {type: 'tap-mode', verb}} : {action: {type: 'act', verb}};
	// A mouse cannot select a hidden cell without digging it, so for it FLAG waits for the next click.
	const waits = pointerMode(state) === 'mouse' && state.steering === 'pointer';
	const isArmed = tapVerb === 'mark';
	const waiting = {isOn: isArmed, action: {type: 'tap-mode', verb: isArmed ? 'reveal' : 'mark'}} as const;
	return [
		{label: 'REVEAL', rank: 'main', key: 'Space', ...doing('reveal')},
		{label: 'FLAG', key: 'f', ...(waits ? waiting : doing('mark'))},
		{label: 'CHORD', action: {type: 'act', verb: 'chord'}},
	];
}
