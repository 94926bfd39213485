import type {Cell} from '../../../board/grid.js';
import {pick, type Random} from '../../../board/random.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {rolled, withFogMoved, withLight, withoutLight, withTrapsMoved} from '../deal/changes.js';
import {type Draft, roomOf} from '../deal/draft.js';
import {type Job, jobOf} from '../deal/job.js';
import {layGround} from '../deal/lay.js';
import {lighted} from '../deal/lights.js';
import {Barren} from '../engine/barren.js';
import {lightsForOffer} from './course.js';
import {isBetter, type Rated, rated} from './merit.js';
import type {BoardOrder} from './order.js';

/** How often in a hundred each change is tried. Otherwise traps move anywhere. */
const odds = {dropLight: 12, addLight: 6, moveLight: 10, moveFog: 10, inRipple: 35};
/** A draft that costs up to this much more is taken at times, as a way out of a dead end. */
const slack = 2;
/** A draft that sticks is given one more light, if it costs no more than this over what is allowed. */
const mendable = 4;

/** Fresh traps, with a light wherever the way sticks. At worst all safe tiles are lit. */
function firstDraft(job: Job, order: BoardOrder): Rated {
	const ground = layGround(job);
	for (let {lights} = lighted(job, {ground, lights: []}); ; ) {
		const draft = rated(job, order, {ground, lights}, Number.POSITIVE_INFINITY)!;
		if (draft.course.stuck.length === 0) return draft;
		lights = [...lights, pick(job.random, draft.course.stuck)];
	}
}

function varied(job: Job, draft: Rated, spare?: Cell): Draft | undefined {
	if (spare !== undefined) return {ground: draft.ground, lights: draft.lights.filter(cell => cell !== spare)};
	const {floor} = job.frame;
	const rolls = rolled(job);
	if (rolls(odds.dropLight)) return withoutLight(job, draft);
	if (rolls(odds.addLight)) return withLight(job, draft, floor);
	if (rolls(odds.moveLight)) return withLight(job, withoutLight(job, draft), floor);
	if (draft.ground.fog.length > 0 && rolls(odds.moveFog)) return withFogMoved(job, draft);
	return withTrapsMoved(job, draft, rolls(odds.inRipple) ? draft.longest : floor);
}

/** The draft, or it with one more light, if leaps clear that and it costs no more than `most`. */
function fair(job: Job, order: BoardOrder, draft: Draft, most: number): Rated | undefined {
	const first = rated(job, order, draft, most, mendable);
	const mended = first?.course.stuck.length ? withLight(job, draft, first.course.stuck) : undefined;
	const next = mended ? rated(job, order, mended, most) : first;
	return next?.course.stuck.length === 0 ? next : undefined;
}

/**
 * A board that leaps clear from its open tiles, as near to the order as its steps allow. The same order and dice give
 * the same board. Throws an InputError for an order that makes no sense.
 */
export function dealBoard(order: BoardOrder, random: Random): RuledRoom {
	const {steps, mostSteps} = order;
	const job = jobOf(order, random, {budget: {left: 0}, barren: new Barren()});
	let best = firstDraft(job, order);
	let current = best;
	// Each first light is tried for a spare, before any change at random.
	const spares = [...best.lights];
	while (job.budget.left + (best.miss > 0 ? mostSteps : steps) > 0) {
		job.budget.left -= job.frame.area;
		// Lights are the sure way to more first offers, but few are wished for, so chance has its turn first.
		const isNarrow = current.firstOffers < order.firstOffers && job.budget.left + steps < 0 && random.below(2) === 0;
		const draft = isNarrow ? withLight(job, current, lightsForOffer(job, current)) : varied(job, current, spares.pop());
		current = (draft && fair(job, order, draft, current.cost + (slack * random.below(100)) / 100)) ?? current;
		if (isBetter(current, best)) best = current;
	}
	return roomOf(job.frame, best);
}
