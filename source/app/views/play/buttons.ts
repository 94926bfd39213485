import {clueAt, flagAt, isUnsettled} from '../../../board/board.js';
import {neighboursOf} from '../../../board/field.js';
import {boardOf, type Play} from '../../../storage/session.js';
import type {AppState} from '../../app-state.js';
import {pointerMode} from '../../queries.js';
import {screenOf} from '../../stack.js';
import type {ButtonView} from './play-view.js';

export const moreButton: ButtonView = {label: 'MORE', action: {type: 'more'}};
export const menuButton: ButtonView = {label: 'MENU', action: {type: 'menu'}};
export const backButton: ButtonView = {label: 'BACK', action: {type: 'back'}};

/** What can be done with the selected cell. Nothing, where another must be selected first. */
export type Wanted = 'reveal' | 'chord' | undefined;

function wantedOnBoard(play: Play): Wanted {
	const board = boardOf(play);
	if (isUnsettled(board, play.cursor)) return 'reveal';
	const around = neighboursOf(board.field, play.cursor);
	const flags = around.reduce((sum, cell) => sum + flagAt(board, cell), 0);
	return flags === clueAt(board, play.cursor) && around.some(cell => isUnsettled(board, cell)) ? 'chord' : undefined;
}

/** In one-tap mode the first two are a switch. Otherwise each acts on the selected cell, and a finger has the wanted one lit. */
export function diggingButtons(state: AppState, wantedIn = wantedOnBoard): ButtonView[] {
	const {tapVerb, isPaused, play} = screenOf(state, 'play') ?? {};
	const wanted = play && pointerMode(state) === 'touch' ? wantedIn(play) : 'reveal';
	const rankOf = (verb: Wanted): ButtonView['rank'] => (verb === wanted ? 'main' : 'ordinary');
	const isSwitch = pointerMode(state) === 'one-tap' && !isPaused;
	const doing = (verb: 'reveal' | 'mark'): Pick<ButtonView, 'action' | 'isOn'> =>
		isSwitch ? {isOn: tapVerb === verb, action: {type: 'tap-mode', verb}} : {action: {type: 'act', verb}};
	// A mouse cannot select a hidden cell without digging it, so for it FLAG waits for the next click.
	const waits = pointerMode(state) === 'mouse' && state.steering === 'pointer';
	const isArmed = tapVerb === 'mark';
	const waiting = {isOn: isArmed, action: {type: 'tap-mode', verb: isArmed ? 'reveal' : 'mark'}} as const;
	return [
		{id: 'reveal', label: 'REVEAL', rank: rankOf('reveal'), key: 'Space', ...doing('reveal')},
		{id: 'flag', label: 'FLAG', key: 'f', ...(waits ? waiting : doing('mark'))},
		{id: 'chord', label: 'CHORD', rank: rankOf('chord'), action: {type: 'act', verb: 'chord'}},
	];
}
