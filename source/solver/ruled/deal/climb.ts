import {type Cell, cellsAround, eightAround} from '../../../board/grid.js';
import {pick, sample} from '../../../board/random.js';
import type {Range} from '../../../board/text.js';
import {flood} from '../flood.js';
import {type Draft, type Ground, groundOf, type Job} from './draft.js';
import {fogOver, shiftTraps} from './lay.js';
import {needsItsRules, type Rating, rate} from './rate.js';
import {Walk} from './walk.js';

/** A fair draft. `miss` is how far it is from the target, and 0 only if it has passed every check. */
export type Rated = Draft & {readonly rating: Rating; readonly miss: number};

const patience = 150;

function outside(value: number, {least, most}: Range): number {
	return Math.max(0, least - value, value - most);
}

export function missOf({target}: Job, {forced, longest}: Rating): number {
	return outside(forced.length, target.forced) + outside(longest, target.longest);
}

function opensHidden({frame, hidden}: Job, {ground, lights}: Draft): boolean {
	if (hidden.length === 0) return false;
	const room = {...frame.shape, rules: frame.rules.ids, shown: ground.shown, fog: ground.fog, lights};
	return flood(room, lights).some(cell => hidden.includes(cell));
}

function canLight(job: Job, ground: Ground, cell: Cell): boolean {
	return ground.shown[cell] !== null && !ground.fog.includes(cell) && !opensHidden(job, {ground, lights: [cell]});
}

/** Lights a tile wherever leaps do not suffice. Only where nothing else will do is it a fogged or hidden one. */
export function lighted(job: Job, ground: Ground): Draft {
	const {frame, random} = job;
	const lights = [...job.lit];
	const walk = new Walk(frame, {ground, lights});
	while (walk.safeLeft > 0) {
		if (lights.length > 0 && walk.think(() => undefined) > 0) {
			walk.dig();
			continue;
		}
		const {knowledge} = walk;
		const safe = knowledge.undecidedTiles().filter(cell => !ground.traps[cell]);
		const helpOf = (cell: Cell): number =>
			(canLight(job, ground, cell) ? 0 : -100) +
			frame.overlapsOf(cell).filter(({fact}) => fact < frame.area && knowledge.isLive(fact)).length;
		const [cell] = sample(random, safe, 4).sort((a, b) => helpOf(b) - helpOf(a));
		lights.push(cell!);
		walk.open(cell!);
	}
	return {ground, lights};
}

export function rated(job: Job, draft: Draft, mostFacts = job.target.longest.most): Rated | undefined {
	const rating = rate(job, draft, mostFacts);
	if (rating.unreached.length > 0) return undefined;
	return {
		ground: draft.ground,
		lights: draft.lights,
		rating,
		miss: missOf(job, rating) + (opensHidden(job, draft) ? 3 : 0),
	};
}

/** Puts out each light that can go without taking the room further from its target. */
export function dimmed(job: Job, from: Rated, mostFacts: number): Rated {
	let best = from;
	for (const light of from.lights) {
		if (job.lit.includes(light) || best.lights.length === 1) continue;
		const next = rated(job, {ground: best.ground, lights: best.lights.filter(cell => cell !== light)}, mostFacts);
		if (next && next.miss <= best.miss) best = next;
	}
	return best;
}

function varied(job: Job, {ground, lights, rating}: Rated): Draft | undefined {
	const {frame, random, target} = job;
	const isTooHard = rating.forced.length > target.forced.most;
	const movable = lights.filter(cell => !job.lit.includes(cell));
	const without = (light: Cell): Cell[] => lights.filter(cell => cell !== light);
	const withOneOf = (kept: readonly Cell[], cells: readonly Cell[]): Draft | undefined => {
		const dark = cells.filter(cell => !lights.includes(cell) && canLight(job, ground, cell));
		return dark.length > 0 ? {ground, lights: [...kept, pick(random, dark)]} : undefined;
	};
	const roll = random.below(100);
	if (isTooHard && roll < 50) {
		const hard = pick(random, rating.forced);
		return withOneOf(lights, [hard, ...cellsAround(frame.shape, hard, eightAround)]);
	}
	if (!isTooHard && roll < 10 && movable.length > 0 && lights.length > 1)
		return {ground, lights: without(pick(random, movable))};
	if (!isTooHard && roll < 25 && movable.length > 0) return withOneOf(without(pick(random, movable)), frame.floor);
	if (roll >= 85 && ground.fog.length > 0) {
		const fog = fogOver(job, ground.traps, sample(random, ground.fog).slice(1), lights);
		return {ground: groundOf(job, ground.traps, fog, ground), lights};
	}
	const spots = isTooHard ? rating.forced : rating.narrows;
	const shifted = shiftTraps(job, ground, lights, spots.length > 0 && roll % 2 === 0 ? spots : frame.floor);
	return shifted && {ground: shifted, lights};
}

function costOf(job: Job, {miss, lights, rating}: Rated): number {
	const isTooEasy = rating.forced.length < job.target.forced.least;
	return miss + lights.length * 0.15 - (isTooEasy ? rating.narrows.length * 0.08 : 0);
}

/** The checks that are too slow for every draft. */
export function checked(job: Job, from: Rated): Rated {
	const draft = dimmed(job, from, job.target.longest.most);
	const rating = rate(job, draft, job.target.longest.most, true);
	const miss = rating.unreached.length > 0 ? 1 : missOf(job, rating) || (needsItsRules(job, draft) ? 0 : 1);
	return {...draft, miss: miss / 2};
}

/** Varies a draft, keeping each change that leaves it fair and no worse, until it meets the target or stops gaining. */
export function climb(job: Job, from: Rated): Rated {
	let best = from.miss === 0 ? checked(job, from) : from;
	for (let idle = 0; best.miss > 0 && idle < patience && job.budget.left > 0; idle++) {
		const draft = varied(job, best);
		let next = draft && rated(job, draft);
		if (next?.miss === 0) next = checked(job, next);
		if (!next || (next.miss > 0 && costOf(job, next) > costOf(job, best))) continue;
		if (next.miss < best.miss) idle = 0;
		best = next;
	}
	return best;
}
