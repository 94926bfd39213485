import type {Cell} from '../../board/grid.js';
import type {Move} from '../../board/moves.js';
import type {Hint} from '../../solver/sums/explain/hint.js';
import type {TurnEvent} from './events.js';
import type {Run} from './run.js';

/** `cell` is a tile of the room, or for "room" a cell of the map. A line runs through it; a row by default. */
export type Target = {readonly cell: Cell; readonly line?: 'row' | 'column' | undefined};

/** A move that a ruleset adds, such as to buy or to tidy. */
export type Act = {readonly type: 'act'; readonly verb: string; readonly values?: readonly number[] | undefined};

export type RunMove =
	/** A move on the board of the present room. */
	| Move
	/** To a cell of the plan: any room that can be reached through cleared ones. */
	| {readonly type: 'go'; readonly room: Cell}
	/** From the cleared stairs room. `way` counts from 0, where a ruleset offers several. */
	| {readonly type: 'descend'; readonly way?: number | undefined}
	/** `slot` counts from 0. An ability aimed at "none" needs no target, but Insight looks near one if it is given. */
	| {readonly type: 'use'; readonly slot: number; readonly target?: Target | undefined}
	/** `offer` counts from 0. `replace` is the slot to give up, where the offer's `needsSlot` says so. */
	| {readonly type: 'choose'; readonly offer: number; readonly replace?: number | undefined}
	| {readonly type: 'decline'}
	| {readonly type: 'abandon'}
	| Act;

/** The player's settings that change what a move does. */
export type RunRules = {readonly questionMarks: boolean};

/** A turn, or a part of one. */
export type Step = {
	readonly run: Run;
	/** For the message log, oldest first. */
	readonly messages: readonly string[];
	/** All that happened, oldest first. */
	readonly events: readonly TurnEvent[];
	/** Why nothing happened. The run is then the same object as before. */
	readonly refusal?: string;
	/** Tiles of the present room that the move opened. */
	readonly opened: readonly Cell[];
	/** The next provable move, where an ability showed it. Its sentence is among the messages. */
	readonly hint?: Hint | undefined;
	/** With "entered" and "descended": the tile just inside the door, for the cursor. */
	readonly arrival?: Cell;
};

const headlines = ['entered', 'cleared', 'hurt', 'died', 'descended', 'amulet'] as const;
export type RunEvent = (typeof headlines)[number];

/** `event` is the last of its events that makes a headline. */
export type RunTurn = Step & {readonly event?: RunEvent | undefined};

export function headlineOf({events}: Step): RunEvent | undefined {
	return events.flatMap(({type}) => headlines.filter(headline => headline === type)).at(-1);
}

export function told(run: Run, ...messages: string[]): Step {
	return {run, messages, events: [], opened: []};
}

export function refused(run: Run, refusal: string): Step {
	return {...told(run), refusal};
}

export function raising(step: Step, ...events: TurnEvent[]): Step {
	return {...step, events: [...step.events, ...events]};
}

/** One step made of two. */
export function followedBy(first: Step, next: (run: Run) => Step): Step {
	const second = next(first.run);
	return {
		...first,
		...second,
		messages: [...first.messages, ...second.messages],
		events: [...first.events, ...second.events],
		opened: [...first.opened, ...second.opened],
	};
}

/** Explains a kind or an ability, the first time in a run only. */
export function meeting(run: Run, id: string, lines: readonly string[]): Step {
	return run.met.includes(id) ? told(run) : told({...run, met: [...run.met, id]}, ...lines);
}
