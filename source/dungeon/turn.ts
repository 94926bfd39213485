import type {Cell} from '../board/grid.js';
import type {Move} from '../board/moves.js';
import type {Hint} from '../solver/explain/hint.js';
import type {Target} from './abilities/ability.js';
import type {Run} from './run.js';

export type RunMove =
	/** A move on the board of the present room. */
	| Move
	/** To a cell of the plan: any room that can be reached through cleared ones. */
	| {readonly type: 'go'; readonly room: Cell}
	/** From the cleared stairs room. */
	| {readonly type: 'descend'}
	/** `slot` counts from 0. An ability aimed at "none" needs no target, but Insight looks near one if it is given. */
	| {readonly type: 'use'; readonly slot: number; readonly target?: Target | undefined}
	/** `offer` counts from 0. `replace` is the slot to give up, where the offer's `needsSlot` says so. */
	| {readonly type: 'choose'; readonly offer: number; readonly replace?: number | undefined}
	| {readonly type: 'decline'}
	| {readonly type: 'abandon'};

export type RunEvent = 'entered' | 'cleared' | 'hurt' | 'died' | 'descended' | 'amulet';

export type RunTurn = {
	readonly run: Run;
	/** For the message log, oldest first. */
	readonly messages: readonly string[];
	/** Why nothing happened. The run is then the same object as before. */
	readonly refusal?: string;
	/** Tiles of the present room that the move opened. */
	readonly opened: readonly Cell[];
	/** The next provable move, where an ability showed it. Its sentence is among the messages. */
	readonly hint?: Hint | undefined;
	readonly event?: RunEvent | undefined;
	/** With "entered" and "descended": the tile just inside the door, for the cursor. */
	readonly arrival?: Cell;
};

export function refused(run: Run, refusal: string): RunTurn {
	return {run, messages: [], opened: [], refusal};
}

export function told(run: Run, ...messages: string[]): RunTurn {
	return {run, messages, opened: []};
}

/** One turn made of two. The event of the second outranks that of the first. */
export function followedBy(first: RunTurn, next: (run: Run) => RunTurn): RunTurn {
	const second = next(first.run);
	return {
		...first,
		...second,
		messages: [...first.messages, ...second.messages],
		opened: [...first.opened, ...second.opened],
		event: second.event ?? first.event,
	};
}

/** Explains a kind or an ability, the first time in a run only. */
export function meeting(run: Run, id: string, lines: readonly string[]): RunTurn {
	return run.met.includes(id) ? told(run) : told({...run, met: [...run.met, id]}, ...lines);
}
