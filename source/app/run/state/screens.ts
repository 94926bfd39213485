import {type AppState, hushed} from '../../app-state.js';
import {changePlayScreen} from '../../play/screen.js';
import {backTo, pushScreen} from '../../stack.js';
import {presentFloor} from '../front.js';
/** An ability that waits for its target. */
export type Aiming = {readonly slot: number; readonly line: 'row' | 'column'};

export function showRoom(state: AppState): AppState {
	return changePlayScreen(hushed(backTo(state, 'play')), {aim: undefined});
}

export function showMap(state: AppState): AppState {
	return pushScreen(showRoom(state), {kind: 'map', cursor: presentFloor(state).view.present});
}
