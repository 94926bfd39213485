import type {AppState} from '../../../app/app-state.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import type {Cell} from '../../../board/grid.js';
import type {Drill} from '../drills/drill.js';
import type {KeptCard} from '../drills/training.js';

/** A drill in hand. Its board and its clock are those of a game that is never saved. */
export type Drilling = {
	readonly drill: Drill;
	readonly proof: string;
	/** The pattern that was asked for. Without one, patterns are mixed and not named beforehand. */
	readonly asked: string | undefined;
	readonly kept: KeptCard | undefined;
	/** Own mistakes that are due, this one included. */
	readonly due: number;
	readonly found: readonly Cell[];
	readonly isHinted: boolean;
	/** The wrong mark that ended it. */
	readonly slip?: Cell | undefined;
	/** Of the drills since the first in this sitting. */
	readonly score: {readonly right: number; readonly tries: number};
};

export function drillingOf(state: AppState): Drilling {
	return playScreenOf(state)?.drilling as Drilling;
}

export function changeDrilling(state: AppState, patch: Partial<Drilling>): AppState {
	return changePlayScreen(state, {drilling: {...drillingOf(state), ...patch}});
}

export function cellsLeft({drill, found}: Drilling): Cell[] {
	return drill.goal.filter(cell => !found.includes(cell));
}
