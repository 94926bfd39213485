import type {RunPlay} from '../../../storage/session.js';
import {InputError} from '../../../text/input-error.js';
import {type AppState, hushed} from '../../app-state.js';
import {changePlayScreen, playOf} from '../../play/screen.js';
import {backTo, pushScreen} from '../../stack.js';

export type Aim = {readonly slot: number; readonly line: 'row' | 'column'};

export function runPlayOf(state: AppState): RunPlay {
	const play = playOf(state);
	if (play?.kind !== 'run') throw new InputError('That is for the dungeon.');
	return play;
}

export function showRoom(state: AppState): AppState {
	return changePlayScreen(hushed(backTo(state, 'play')), {aim: undefined});
}

export function showMap(state: AppState): AppState {
	return pushScreen(showRoom(state), {kind: 'map', cursor: runPlayOf(state).run.room.at});
}
