import type {AppState} from '../../../app/app-state.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import type {Cell} from '../../../board/grid.js';
import type {Game} from '../../../game/game.js';
import type {Drill} from '../drills/drill.js';
import type {KeptCard} from '../drills/training.js';

export const sprintTime = 60_000;
/** What a wrong mark costs in a sprint, so that guessing does not pay. */
export const sprintPenalty = 5000;

export type DrillChoice = {
	/** Without one, patterns are mixed and not named beforehand. */
	readonly pattern?: string | undefined;
	/** By default, as the player has it in classic. */
	readonly noFlags?: boolean | undefined;
	/** In a sprint, the milliseconds that are left as the drill begins. */
	readonly timeLeft?: number | undefined;
};

/** A drill in hand. Its board and its clock are those of a game that is never saved. */
export type Drilling = {
	readonly drill: Drill;
	readonly proof: string;
	readonly asked: DrillChoice;
	readonly bestSprint: number | undefined;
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

/** Nothing outside a sprint. */
export function sprintLeft({asked: {timeLeft}, slip}: Drilling, {elapsed}: Game): number | undefined {
	return timeLeft === undefined
		? undefined
		: Math.max(0, timeLeft - elapsed - (slip === undefined ? 0 : sprintPenalty));
}

export function cellsLeft({drill, found}: Drilling): Cell[] {
	return drill.goal.filter(cell => !found.includes(cell));
}
