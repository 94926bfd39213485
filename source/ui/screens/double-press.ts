import type {AppState} from '../../app/app-state.js';
import {dialogOf, shownScreen} from '../../app/stack.js';
import {playPresenterOf} from '../../app/views/play/shown.js';

const doublePressTime = 350;

type Press = {readonly x: number; readonly y: number};

/** Differs between two states if a finger would find something else under it. */
function sceneOf(state: AppState): string {
	const view = playPresenterOf(state)?.view();
	return [shownScreen(state).kind, dialogOf(state)?.title, view?.hasSteadyButtons && view.id].join();
}

/**
 * The second half of a double click on a button would land on the next screen, and might dig there. The function that
 * this returns makes a press, unless it repeats one that has just changed the scene.
 */
export function doublePressFilter(getState: () => AppState): (press: Press, now: number, make: () => void) => void {
	let changing: (Press & {readonly at: number}) | undefined;
	return ({x, y}, now, make) => {
		if (changing?.x === x && changing.y === y && now - changing.at < doublePressTime) return;
		const before = sceneOf(getState());
		make();
		changing = sceneOf(getState()) === before ? undefined : {x, y, at: now};
	};
}
