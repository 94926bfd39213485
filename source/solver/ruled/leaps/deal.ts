import type {Cell} from '../../../board/grid.js';
import {type Random, sample} from '../../../board/random.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {rolled, withFogMoved, withLight, withoutLight, withTrapsMoved} from '../deal/changes.js';
import {type Draft, roomOf} from '../deal/draft.js';
import {type Job, jobOf} from '../deal/job.js';
import {layGround} from '../deal/lay.js';
import {isBetter, type Rated, rated} from './merit.js';
import type {BoardOrder} from './order.js';

/** How often in a hundred each change is tried. Otherwise traps move. */
const odds = {dropLight: 12, addLight: 8, moveLight: 10, moveFog: 10};
/** A draft that costs up to this much more is taken at times, as a way out of a dead end. */
const slack = 2;
/** Of so many tiles where the way sticks, the best is lit. */
const lightsTried = 2;

/** Fresh traps, with a light wherever the way sticks. At worst all safe tiles are lit. */
function firstDraft(job: Job, order: BoardOrder): Rated {
	const ground = layGround(job);
	const lit = (lights: readonly Cell[]): Rated => rated(job, order, {ground, lights});
	let draft = lit([]);
	while (draft.course.stuck.length > 0) {
		const {lights, course} = draft;
		const tries = sample(job.random, course.stuck, lightsTried).map(cell => lit([...lights, cell]));
		draft = tries.reduce((best, next) => (next.cost < best.cost ? next : best));
	}
	return draft;
}

function varied(job: Job, draft: Draft): Draft | undefined {
	const {floor} = job.frame;
	const rolls = rolled(job);
	if (rolls(odds.dropLight)) return withoutLight(job, draft);
	if (rolls(odds.addLight)) return withLight(job, draft, floor);
	if (rolls(odds.moveLight)) return withLight(job, withoutLight(job, draft), floor);
	if (draft.ground.fog.length > 0 && rolls(odds.moveFog)) return withFogMoved(job, draft);
	return withTrapsMoved(job, draft, floor);
}

/**
 * A board that leaps clear from its open tiles, as near to the order as its steps allow. The same order and dice give
 * the same board. Throws an InputError for an order that makes no sense.
 */
export function dealBoard(order: BoardOrder, random: Random): RuledRoom {
	const {steps, mostSteps} = order;
	const job = jobOf(order, random, {budget: {left: 0}});
	let best = firstDraft(job, order);
	let current = best;
	while (job.budget.left + (best.miss > 0 ? mostSteps : steps) > 0) {
		job.budget.left -= job.frame.area;
		const draft = varied(job, current);
		const next = draft && rated(job, order, draft);
		if (!next || next.course.stuck.length > 0) continue;
		if (next.cost < current.cost + (slack * random.below(100)) / 100) current = next;
		if (isBetter(next, best)) best = next;
	}
	return roomOf(job.frame, best);
}
