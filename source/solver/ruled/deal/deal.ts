import type {Cell, Size} from '../../../board/grid.js';
import {pick, type Random, randomFrom} from '../../../board/random.js';
import {type Rules, rulesOf} from '../../../board/rules/combine.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {frameOf} from '../engine/frame.js';
import type {Budget} from '../search/short-proof.js';
import {climb, dimmed, missOf, pointless, polished, type Rated, rated} from './climb.js';
import {type Job, roomOf} from './draft.js';
import {gradeOf, type Target} from './grades.js';
import {layGround} from './lay.js';
import {lighted} from './lights.js';
import {leapsOnOffer} from './rate.js';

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
	/** After this many steps the best fair room so far is dealt; or after as many again, if none needs its rules. */
	readonly steps?: number;
};

export type Dealt = {
	readonly room: RuledRoom;
	/** Leaps and deep digs that a player must make who takes the easiest move each time. */
	readonly forced: number;
	/** The facts in the longest step of those. */
	readonly longest: number;
	/** Whether it is certain that the room cannot be solved without its law, nor without its totals. */
	readonly needsItsRules: boolean;
	/** Whether that is so, `forced` and `longest` are as ordered, and no hidden tile is open. */
	readonly meetsOrder: boolean;
	readonly steps: number;
};

const usualDensity = 0.3;
const mostDensity = 0.6;
const usualSteps = 1_500_000;
const offeringSteps = 100_000;
/** A room that came cheaply is varied until this many steps are spent, in search of a step of `wishedFacts` facts. */
const quickSteps = 200_000;
const wishedFacts = 5;
/** Where more of the floor than this needs a light, the clues say too little at this density. */
const mostLitShare = 0.28;
const thinnings = [1, 0.8, 0.65, 0.5];

function densityOf({law, voice, reach, showsTotals}: Rules): number {
	const density = law?.density ?? voice.density ?? reach.density ?? usualDensity;
	// Totals of 0 and 1 give too much away.
	return showsTotals ? density * 1.2 : density;
}

function jobOf(order: RoomOrder, {width, height}: Size, thinning: number, random: Random, budget: Budget): Job {
	const rules = rulesOf(order.rules);
	const grade = gradeOf(rules, order.grade);
	const tiles = Array.from({length: width * height}, (_, cell) => (order.rock?.includes(cell) ? '#' : '.')).join('');
	const frame = frameOf({width, height, tiles, rules: rules.ids});
	const lit = frame.floor.filter(cell => order.lit?.includes(cell));
	const density = Math.min(mostDensity, densityOf(rules) * (order.densityFactor ?? 1)) * thinning;
	return {
		frame,
		target: {forced: order.forced ?? grade.forced, longest: order.longest ?? grade.longest},
		random,
		budget,
		trapCount: Math.max(2, Math.round(frame.floor.length * density)),
		spared: [...lit, ...(order.safe ?? [])],
		lit,
		hidden: order.hidden ?? [],
		disguise: rules.voice.disguise?.(frame.shape, random) ?? (truths => truths.map(({measure}) => measure)),
	};
}

/** One climb from fresh traps. */
function attempt(order: RoomOrder, size: Size, random: Random, budget: Budget): [Job, Rated] {
	for (let thinned = 0; ; thinned++) {
		const job = jobOf(order, size, thinnings[thinned]!, random, budget);
		const draft = lighted(job, layGround(job));
		const isGlaring = draft.lights.length - job.lit.length > job.frame.floor.length * mostLitShare;
		if (!isGlaring || thinned === thinnings.length - 1) return [job, climb(job, dimmed(job, rated(job, draft, 2)!))];
	}
}

/** The nearest room to the order that the budget finds; at least one. */
function nearest(order: RoomOrder, random: Random, budget: Budget): [Job, Rated] {
	const sizes = order.size ? [order.size] : gradeOf(rulesOf(order.rules), order.grade).sizes;
	let [job, best] = attempt(order, pick(random, sizes), random, budget);
	while (best.miss > 0 && budget.left > 0) {
		const isTooEasy = best.rating.forced.length < job.target.forced.least;
		const next = attempt(order, isTooEasy ? sizes.at(-1)! : pick(random, sizes), random, budget);
		if (next[1].miss < best.miss) [job, best] = next;
	}
	return [job, best];
}

/**
 * A room that reasoning alone clears from its open tiles. The same order and dice give the same room. Throws an
 * InputError for an order that makes no sense, such as one with no floor for its traps.
 */
export function dealRoom(order: RoomOrder, random: Random): Dealt {
	const {steps = usualSteps} = order;
	const budget = {left: steps};
	let [job, best] = nearest(order, random, budget);
	if (best.miss >= pointless && steps > 0) {
		// A room that needs its rules but is small and easy is better than one that can do without them.
		const reserve = {left: steps};
		const easier = {...order, grade: 1, forced: {least: 1, most: job.target.forced.most}, longest: {least: 1, most: 2}};
		const [easierJob, result] = nearest(easier, random, reserve);
		budget.left -= steps - reserve.left;
		if (result.miss < pointless) [job, best] = [easierJob, {...result, miss: missOf(job, result, result.rating)}];
	}
	if (best.miss === 0 && budget.left > 0 && !order.offersLeaps) {
		const enough = Math.min(job.target.longest.most, wishedFacts);
		best = polished(
			job,
			best,
			({rating}) => rating.longest,
			Math.min(steps, quickSteps) - (steps - budget.left),
			enough,
		);
	}
	if (order.offersLeaps && best.miss === 0)
		best = polished(job, best, draft => leapsOnOffer(job, draft), offeringSteps);
	return {
		room: roomOf(job.frame, best),
		forced: best.rating.forced.length,
		longest: best.rating.longest,
		needsItsRules: best.miss < pointless,
		meetsOrder: best.miss === 0,
		steps: steps - budget.left,
	};
}

/** The room that a seed names, in play and in print alike. */
export function seededRoom(rules: readonly string[], grade: number, seed: string): Dealt {
	const {ids} = rulesOf(rules);
	return dealRoom({rules: ids, grade}, randomFrom('room', ids.join('+'), grade, seed));
}
