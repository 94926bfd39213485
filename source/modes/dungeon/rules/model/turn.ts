import type {Cell} from '../../../../board/grid.js';
import type {Move, MoveResult} from '../../../../board/moves.js';
import type {AbilityTarget} from '../../../../run/aim.js';
import type {Hint} from '../../../../solver/sums/explain/hint.js';
import type {MonsterView} from './encounter.js';
import {type Run, withBoard} from './run.js';

/** A trap or a blow that is about to land. */
export type Harm = {
	readonly source: 'trap' | 'monster';
	/** Such as "trap" or "troll". */
	readonly name: string;
	readonly cell: Cell;
	readonly level: number;
};

type Events = {
	entered: {room: Cell; isFirstVisit: boolean};
	descended: {depth: number};
	/** A kind of room or an ability, for the first time in the run. */
	met: {id: string};
	/** With the new strength, where it has risen. */
	slain: {kills: readonly (MonsterView & {readonly count: number})[]; strength?: number | undefined};
	/** With the name of a guardian that stays. */
	fled: {count: number; guardian?: string};
	'false-flags': object;
	/** With no hearts, a ward took the harm. */
	hurt: {harm: Harm; hearts: number};
	died: {harm: Harm; hearts: number};
	probed: {cell: Cell; weight: number};
	lit: {cell: Cell; dangers: number};
	dowsed: AbilityTarget & {dangers: number};
	foreseen: {room: Cell};
	hinted: {sentence: string};
	swept: object;
	warded: object;
	cleared: {room: Cell; points: number; charges: number};
	amulet: {points: number};
	/** With the ability that was given up for it. */
	gained: {gift: string; forgotten?: string | undefined};
	declined: object;
	'gift-waits': object;
	abandoned: {hasAmulet: boolean};
};

/** What happened in a turn, as plain data. words.ts has a sentence for each. */
export type TurnEvent = {[Type in keyof Events]: Readonly<{type: Type} & Events[Type]>}[keyof Events];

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
export type Turn = {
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

export function turnOf(run: Run, ...events: TurnEvent[]): Turn {
	return {run, events, opened: []};
}

/** Adopts the board that a move has left, on which the rogue is still alive. */
export function moved(run: Run, {board, opened}: Pick<MoveResult, 'board' | 'opened'>): Turn {
	return {...turnOf(withBoard(run, board)), opened};
}

export function refused(run: Run, refusal: string): Turn {
	return {...turnOf(run), refusal};
}

/** One turn made of two. */
export function followedBy(first: Turn, next: (run: Run) => Turn): Turn {
	const second = next(first.run);
	return {
		...first,
		...second,
		events: [...first.events, ...second.events],
		opened: [...first.opened, ...second.opened],
	};
}

/** Explains a kind or an ability, the first time in a run only. */
export function meeting(run: Run, id: string): Turn {
	return run.met.includes(id) ? turnOf(run) : turnOf({...run, met: [...run.met, id]}, {type: 'met', id});
}
