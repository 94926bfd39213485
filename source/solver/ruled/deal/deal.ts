import type {Cell, Size} from '../../../board/grid.js';
import {pick, type Random, randomFrom} from '../../../board/random.js';
import {type Rules, rulesOf} from '../../../board/rules/combine.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {frameOf} from '../engine/frame.js';
import type {Budget} from '../search/short-proof.js';
import {climb, dimmed, hardened, missOf, pointless, polished, type Rated, rated} from './climb.js';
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
	/** After this many steps the best fair room so far is dealt; or after up to as many again, if none needs its rules. */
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

/** The reserve is drawn on only while no room has been found that needs its rules. */
type Purse = Budget & {reserve: number};

const usualDensity = 0.3;
const mostDensity = 0.6;
const usualSteps = 1_500_000;
const usualReserve = 12_000_000;
const reserveSteps = 750_000;
const offeringSteps = 110_000;
/** A room that came cheaply is varied until this many steps are spent, in search of a step of `wishedFacts` facts. */
const quickSteps = 200_000;
const wishedFacts = 5;
/** Where no longer step is allowed, until this many, in search of leaps that are spread. */
const spreadingSteps = 60_000;
/** Leaps are spread well enough when the rating's `lulls` is this many times that of equal lulls. */
const evenLulls = 1.5;
/** A room that shows little on entry is the likeliest to need its rules. */
const lightCosts = {usual: 0.2, byNeed: 1};
/** After so many rooms that meet the grade but can do without their rules, the need is sought first. */
const mostDoubts = 2;
/** Where more of the floor than this needs a light, the clues say too little at this density. */
const mostLitShare = 0.4;
const thinnings = [1, 0.8, 0.65, 0.5];

function densityOf({law, voice, reach, showsTotals}: Rules): number {
	const density = law?.density ?? voice.density ?? reach.density ?? usualDensity;
	// Totals of 0 and 1 give too much away.
	return showsTotals ? density * 1.2 : density;
}

export function jobOf(order: RoomOrder, {width, height}: Size, thinning: number, random: Random, budget: Budget): Job {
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
		lightCost: lightCosts.usual,
		// Short lulls and aimed moves narrow the way, and leaps on offer need a wide one.
		lullCost: order.offersLeaps ? 0 : 2,
		aiming: order.offersLeaps ? 30 : 80,
		trapCount: Math.max(2, Math.round(frame.floor.length * density)),
		spared: [...lit, ...(order.safe ?? [])],
		lit,
		hidden: order.hidden ?? [],
		disguise: rules.voice.disguise?.(frame.shape, random) ?? (truths => truths.map(({measure}) => measure)),
	};
}

/** Fresh traps, lit so that leaps clear them. */
function firstDraft(order: RoomOrder, size: Size, random: Random, budget: Budget): [Job, Rated] {
	for (let thinned = 0; ; thinned++) {
		const job = jobOf(order, size, thinnings[thinned]!, random, budget);
		const draft = lighted(job, layGround(job));
		const isGlaring = draft.lights.length - job.lit.length > job.frame.floor.length * mostLitShare;
		if (!isGlaring || thinned === thinnings.length - 1) return [job, rated(job, draft, {facts: 2})!];
	}
}

/** Seeks first any room that needs its rules, and only then the grade. */
function climbByNeed(job: Job, from: Rated): Rated {
	const {forced, longest} = job.target;
	const loose = {
		...job,
		lightCost: lightCosts.byNeed,
		target: {forced: {...forced, least: 1}, longest: {...longest, least: 1}},
	};
	const found = climb(loose, dimmed(loose, {...from, miss: missOf(loose, from, from.rating)}));
	const miss = missOf(job, found, found.rating);
	return found.miss >= pointless ? {...found, miss: pointless + miss} : hardened(job, {...found, miss});
}

/** The nearest room to the order that the budget finds; at least one. */
function nearest(order: RoomOrder, random: Random, budget: Purse): [Job, Rated] {
	const sizes = order.size ? [order.size] : gradeOf(rulesOf(order.rules), order.grade).sizes;
	const [firstJob, first] = firstDraft(order, pick(random, sizes), random, budget);
	let [job, best] = [firstJob, climb(firstJob, dimmed(firstJob, first), mostDoubts)];
	let isByNeed = best.miss >= pointless;
	while (best.miss > 0 && (budget.left > 0 || (best.miss >= pointless && budget.reserve > 0))) {
		if (budget.left <= 0) {
			const more = Math.min(budget.reserve, reserveSteps);
			budget.left += more;
			budget.reserve -= more;
			continue;
		}
		const isTooEasy = best.miss < pointless && best.rating.forced.length < job.target.forced.least;
		const [nextJob, draft] = firstDraft(order, isTooEasy ? sizes.at(-1)! : pick(random, sizes), random, budget);
		const next = isByNeed ? climbByNeed(nextJob, draft) : climb(nextJob, dimmed(nextJob, draft), mostDoubts);
		isByNeed ||= next.miss >= pointless;
		if (next.miss < best.miss) [job, best] = [nextJob, next];
	}
	return [job, best];
}

/** Spends some steps on a longer proof, and on leaps that are better spread. */
function refined(job: Job, from: Rated, steps: number, spent: number): Rated {
	const {forced, longest} = job.target;
	const facts = Math.min(longest.most, wishedFacts);
	// In coarse grains, since each gain sets off the slow checks.
	const evenness = (lulls: number): number => -Math.round(lulls * 10) / 3;
	const even = evenness(evenLulls / (forced.least + 2));
	const worthOf = ({rating}: Rated): number => Math.min(facts, rating.longest) + Math.min(even, evenness(rating.lulls));
	const allowed = Math.min(steps, facts > longest.least ? quickSteps : spreadingSteps);
	return polished(job, from, worthOf, allowed - spent, facts + even);
}

/**
 * A room that reasoning alone clears from its open tiles. The same order and dice give the same room. Throws an
 * InputError for an order that makes no sense, such as one with no floor for its traps.
 */
export function dealRoom(order: RoomOrder, random: Random): Dealt {
	const {steps = usualSteps} = order;
	const purse = {left: steps, reserve: order.steps ?? usualReserve};
	const funds = purse.left + purse.reserve;
	const spent = (): number => funds - purse.left - purse.reserve;
	let [job, best] = nearest(order, random, purse);
	if (best.miss === 0 && !order.offersLeaps) best = refined(job, best, steps, spent());
	if (best.miss === 0 && order.offersLeaps)
		best = polished(job, best, draft => leapsOnOffer(job, draft), offeringSteps);
	return {
		room: roomOf(job.frame, best),
		forced: best.rating.forced.length,
		longest: best.rating.longest,
		needsItsRules: best.miss < pointless,
		meetsOrder: best.miss === 0,
		steps: spent(),
	};
}

/** The room that a seed names, in play and in print alike. */
export function seededRoom(rules: readonly string[], grade: number, seed: string): Dealt {
	const {ids} = rulesOf(rules);
	return dealRoom({rules: ids, grade}, randomFrom('room', ids.join('+'), grade, seed));
}
