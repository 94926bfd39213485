import type {Size} from '../../../board/grid.js';
import type {Range} from '../../../text/range.js';
import type {Plot} from './job.js';

/** What a room should ask of a player who takes the easiest move each time, and what may be spent on dealing it. */
export type RoomOrder = Omit<Plot, 'size'> & {
	/** It has one of these. */
	readonly sizes: readonly Size[];
	/** What its different tricks come to; see tricks.ts. */
	readonly effort: Range;
	/** The most facts in one trick. Where that is over 2, one step at least is deep. */
	readonly facts: number;
	/** The largest share of its digs that one Tidy may make. */
	readonly tidied: number;
	/** What is changed if the order resists: a smaller room is quicker to try, and longer steps get past more. */
	readonly eased?: {readonly sizes?: readonly Size[]; readonly facts?: number};
	/** The nearest fair room is dealt after `steps`; or, while none needs its rules, after up to `mostSteps`. */
	readonly steps: number;
	readonly mostSteps: number;
};
