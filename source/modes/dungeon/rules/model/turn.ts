import type {Cell} from '../../../../board/grid.js';
import type {Move} from '../../../../board/moves.js';
import type {AbilityTarget} from '../../../../run/aim.js';
import type {Hint} from '../../../../solver/sums/explain/hint.js';
import type {TurnEvent} from './events.js';
import type {Run} from './run.js';

export type RunMove =
	/** A move on the board of the present room. */
	| Move
	/** To a cell of the plan: any room that can be reached through cleared ones. */
	| {readonly type: 'go'; readonly room: Cell}
	/** From the cleared stairs room. */
	| {readonly type: 'descend'}
	/** `slot` counts from 0. An ability aimed at "none" needs no target, but Insight looks near one if it is given. */
	| {readonly type: 'use'; readonly slot: number; readonly target?: AbilityTarget | undefined}
	/** `offer` counts from 0. `replace` is the slot to give up, where the offer's `needsSlot` says so. */
	| {readonly type: 'choose'; readonly offer: number; readonly replace?: number | undefined}
	| {readonly type: 'decline'}
	| {readonly type: 'abandon'};

/** The player's settings that change what a move does. */
export type RunRules = {readonly questionMarks: boolean};

/** A turn, or a part of one. */
export type Step = {
	readonly run: Run;
	/** All that happened, oldest first. */
	readonly events: readonly TurnEvent[];
	/** Why nothing happened. The run is then the same object as before. */
	readonly refusal?: string;
	/** Tiles of the present room that the move opened. */
	readonly opened: readonly Cell[];
	/** The next provable move, where an ability showed it. */
	readonly hint?: Hint | undefined;
	/** With "entered" and "descended": the tile just inside the door, for the cursor. */
	readonly arrival?: Cell;
};

export function stepOf(run: Run, ...events: TurnEvent[]): Step {
	return {run, events, opened: []};
}

export function refused(run: Run, refusal: string): Step {
	return {...stepOf(run), refusal};
}

/** One step made of two. */
export function followedBy(first: Step, next: (run: Run) => Step): Step {
	const second = next(first.run);
	return {
		...first,
		...second,
		events: [...first.events, ...second.events],
		opened: [...first.opened, ...second.opened],
	};
}

/** Explains a kind or an ability, the first time in a run only. */
export function meeting(run: Run, id: string): Step {
	return run.met.includes(id) ? stepOf(run) : stepOf({...run, met: [...run.met, id]}, {type: 'met', id});
}
