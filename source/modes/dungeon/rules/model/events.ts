import type {Cell} from '../../../../board/grid.js';
import type {AbilityTarget} from '../../../../run/aim.js';
import type {MonsterView} from './seen.js';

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
