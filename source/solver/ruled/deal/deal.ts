import type {Cell, Size} from '../../../board/grid.js';
import {pick, type Random, randomFrom} from '../../../board/random.js';
import {type Rules, rulesOf} from '../../../board/rules/combine.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {frameOf} from '../engine/frame.js';
import {climb, dimmed, lighted, type Rated, rated} from './climb.js';
import {type Job, roomOf} from './draft.js';
import {gradeOf, type Target} from './grades.js';
import {layGround} from './lay.js';

export type RoomOrder = Partial<Target> & {
	readonly rules: readonly string[];
	/** From 1 to 5. It gives the size, `forced` and `longest`, where the order does not. */
	readonly grade: number;
	readonly size?: Size;
	readonly rock?: readonly Cell[];
	/** Scales the share of floor under traps that suits the rules. */
	readonly densityFactor?: number;
	/** Tiles that must be safe. */
	readonly safe?: readonly Cell[];
	/** Tiles that must be safe, and open on entry. */
	readonly lit?: readonly Cell[];
	/** Tiles that should not be open on entry. */
	readonly hidden?: readonly Cell[];
	/** Spends more steps on a room with many leaps for those who look for them, however few are forced. */
	readonly offersLeaps?: boolean;
	/** After this many steps the best fair room so far is dealt. */
	readonly steps?: number;
};

export type Dealt = {
	readonly room: RuledRoom;
	/** Leaps and deep digs that a player must make who takes the easiest move each time. */
	readonly forced: number;
	/** The facts in the longest step of those. */
	readonly longest: number;
	/** Whether those are as ordered, the law and the totals are needed, and no hidden tile is open. */
	readonly meetsOrder: boolean;
	readonly steps: number;
};

const usualDensity = 0.35;
const usualSteps = 4_000_000;

function densityOf({law, voice, reach}: Rules): number {
	return law?.density ?? voice.density ?? reach.density ?? usualDensity;
}

function jobOf(order: RoomOrder, random: Random): Job {
	const rules = rulesOf(order.rules);
	const grade = gradeOf(rules, order.grade);
	const {width, height} = order.size ?? pick(random, grade.sizes);
	const tiles = Array.from({length: width * height}, (_, cell) => (order.rock?.includes(cell) ? '#' : '.')).join('');
	const frame = frameOf({width, height, tiles, rules: rules.ids});
	const lit = frame.floor.filter(cell => order.lit?.includes(cell));
	return {
		frame,
		target: {forced: order.forced ?? grade.forced, longest: order.longest ?? grade.longest},
		random,
		budget: {left: order.steps ?? usualSteps},
		trapCount: Math.max(
			2,
			Math.round(frame.floor.length * Math.min(0.6, densityOf(rules) * (order.densityFactor ?? 1))),
		),
		spared: [...lit, ...(order.safe ?? [])],
		lit,
		hidden: order.hidden ?? [],
		disguise: rules.voice.disguise?.(frame.shape, random) ?? (truths => truths.map(({measure}) => measure)),
	};
}

/** A room that reasoning alone clears from its open tiles. The same order and dice give the same room. */
export function dealRoom(order: RoomOrder, random: Random): Dealt {
	const job = jobOf(order, random);
	let best: Rated | undefined;
	while (!best || (best.miss > 0 && job.budget.left > 0)) {
		const next = climb(job, dimmed(job, rated(job, lighted(job, layGround(job)), 2)!, 2));
		if (!best || next.miss < best.miss) best = next;
	}
	return {
		room: roomOf(job.frame, best),
		forced: best.rating.forced.length,
		longest: best.rating.longest,
		meetsOrder: best.miss === 0,
		steps: (order.steps ?? usualSteps) - job.budget.left,
	};
}

/** The room that a seed names, in play and in print alike. */
export function seededRoom(rules: readonly string[], grade: number, seed: string): Dealt {
	const {ids} = rulesOf(rules);
	return dealRoom({rules: ids, grade}, randomFrom('room', ids.join('+'), grade, seed));
}
