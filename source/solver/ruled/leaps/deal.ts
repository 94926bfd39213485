import type {Cell} from '../../../board/grid.js';
import {pick, type Random, sample} from '../../../board/random.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {jobOf} from '../deal/deal.js';
import {type Draft, groundOf, type Job, roomOf} from '../deal/draft.js';
import {fogOver, layGround, shiftTraps} from '../deal/lay.js';
import {canLight} from '../deal/lights.js';
import {type Course, courseOf} from './course.js';
import {shortestLeap} from './offers.js';
import type {BoardOrder} from './order.js';
import type {Shown} from './proofs.js';

type Rated = Draft & {readonly course: Course; readonly miss: number; readonly cost: number};

/** What each shortfall costs a draft. */
const costs = {
	firstOffer: 1.5,
	leap: 1,
	offer: 2,
	longEasiest: 0.5,
	pattern: 1,
	ripples: 6,
	stuck: 8,
	unfair: 0.5,
	opening: 1,
};
/** How often in a hundred each change is tried. Otherwise traps move. */
const odds = {dropLight: 15, addLight: 10, moveLight: 15, moveFog: 10, aim: 60, slack: 0.1, good: 1.5};

/** Proofs of two facts that are no pattern of the order's, and patterns that the easiest way never meets. */
function strayPatterns({patterns}: BoardOrder, {ground}: Draft, {turns}: Course): number {
	if (!patterns) return 0;
	const nameOf = (numbers: readonly unknown[]): string => String(numbers.toSorted());
	const patternOf = ({facts}: Shown): string => nameOf(facts.map(fact => ground.shown[fact]));
	const names = patterns.map(nameOf);
	const pairs = turns.flatMap(({offers}) => offers.filter(({facts}) => facts.length === shortestLeap));
	const met = turns.map(({offers}) => patternOf(offers[0]!));
	return (
		pairs.filter(pair => !names.includes(patternOf(pair))).length + names.filter(name => !met.includes(name)).length
	);
}

function rated(job: Job, order: BoardOrder, draft: Draft): Rated {
	const course = courseOf(job, order, draft);
	const {opening, turns, stuck} = course;
	const shareOf = (cells: readonly Cell[]): number => cells.length / job.frame.floor.length;
	const miss =
		costs.firstOffer * Math.max(0, order.firstOffers - (turns[0]?.offers.length ?? 0)) +
		costs.leap * Math.max(0, order.leaps - turns.length) +
		costs.pattern * strayPatterns(order, draft, course);
	const narrow = turns.filter(({offers}) => offers.length < order.offers).length / (turns.length || 1);
	const ripples = turns.reduce((sum, {opened}) => sum + shareOf(opened) ** 2, costs.opening * shareOf(opening) ** 2);
	const unfair = stuck.length > 0 ? costs.unfair + costs.stuck * shareOf(stuck) : 0;
	return {...draft, course, miss, cost: miss + costs.offer * narrow + costs.ripples * ripples + unfair};
}

function withLight(job: Job, {ground, lights}: Draft, cells: readonly Cell[]): Draft | undefined {
	const dark = cells.filter(cell => !lights.includes(cell) && canLight(job, ground, cell));
	return dark.length > 0 ? {ground, lights: [...lights, pick(job.random, dark)]} : undefined;
}

/** Lights a tile wherever the way sticks. This always ends, at worst with every safe tile lit. */
function madeFair(job: Job, order: BoardOrder, from: Rated): Rated {
	let draft = from;
	while (draft.course.stuck.length > 0) {
		const {ground, lights, course} = draft;
		const tries = sample(job.random, course.stuck, 2).map(cell =>
			rated(job, order, {ground, lights: [...lights, cell]}),
		);
		draft = tries.reduce((best, next) => (next.cost < best.cost ? next : best));
	}
	return draft;
}

/** A draft with one small change, most often where the way sticks or at its longest ripple. */
function varied(job: Job, draft: Rated): Draft | undefined {
	const {frame, random} = job;
	const {ground, lights, course} = draft;
	const fewer = {ground, lights: sample(random, lights).slice(1)};
	let roll = random.below(100);
	const rolls = (chance: number): boolean => {
		roll -= chance;
		return roll < 0;
	};
	if (rolls(odds.dropLight)) return fewer;
	if (rolls(odds.addLight)) return withLight(job, draft, course.stuck.length > 0 ? course.stuck : frame.floor);
	if (rolls(odds.moveLight)) return withLight(job, fewer, frame.floor);
	if (ground.fog.length > 0 && rolls(odds.moveFog)) {
		const fog = fogOver(job, ground.traps, sample(random, ground.fog).slice(1), lights);
		return {ground: groundOf(job, ground.traps, fog, ground), lights};
	}
	const spots = [course.stuck, course.opening, ...course.turns.map(({opened}) => opened)];
	const longest = spots.reduce((most, cells) => (cells.length > most.length ? cells : most));
	const shifted = shiftTraps(job, ground, lights, random.below(100) < odds.aim ? longest : frame.floor);
	return shifted && {ground: shifted, lights};
}

/**
 * A board that leaps clear from its open tiles, as near to the order as its steps allow. The same order and dice give
 * the same board. Throws an InputError for an order that makes no sense.
 */
export function dealBoard(order: BoardOrder, random: Random): RuledRoom {
	const {rules, size, densityFactor, steps} = order;
	const job = jobOf({rules, densityFactor, grade: 1}, size, 1, random, {left: steps});
	let best = madeFair(job, order, rated(job, order, {ground: layGround(job), lights: []}));
	let current = best;
	const isGood = ({miss, cost}: Rated): boolean => miss === 0 && cost < odds.good;
	while (!isGood(best) && job.budget.left > (best.miss > 0 ? -steps * 2 : 0)) {
		job.budget.left -= job.frame.area;
		const draft = varied(job, current);
		const next = draft && rated(job, order, draft);
		if (!next || next.cost > current.cost + odds.slack) continue;
		current = next;
		if (next.course.stuck.length === 0 && (next.miss - best.miss || next.cost - best.cost) < 0) best = next;
	}
	return roomOf(job.frame, best);
}
