import type {PencilColour} from '../../../room/play.js';
import {type AppState, hushed} from '../../app-state.js';
import {changePlayScreen, playScreenOf} from '../../play/screen.js';
import {roomInHand} from './in-play.js';

/** The colour that a click or a tap would put on a tile. */
export function colourInHand(state: AppState): PencilColour | undefined {
	const {isPencilling, pencilColour} = playScreenOf(state) ?? {};
	return isPencilling ? pencilColour : undefined;
}

/** Takes the pencil up, or puts it down. */
export function togglePencil(state: AppState): AppState {
	roomInHand(state);
	return changePlayScreen(hushed(state), {isPencilling: !playScreenOf(state)?.isPencilling, pencilColour: undefined});
}

/** Takes up a colour; or, if it is in hand, goes back to "safe?" and "trap?". */
export function takeColour(state: AppState, colour: PencilColour): AppState {
	roomInHand(state);
	const pencilColour = colourInHand(state) === colour ? undefined : colour;
	return changePlayScreen(hushed(state), {isPencilling: true, pencilColour});
}
