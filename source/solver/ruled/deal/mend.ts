import type {Job} from './job.js';
import {lighted} from './lights.js';
import type {RoomOrder} from './order.js';
import {type How, type Trail, trailOf} from './trail.js';
import {digsIn, ratingOf, tidiedIn} from './way.js';

function hasWantedTrick(order: RoomOrder, trail: Trail, like: Trail): boolean {
	const {effort} = ratingOf(like.legs);
	return effort < order.effort.least && ratingOf([...like.legs, ...trail.legs]).effort > effort;
}

/** Whether a trail sticks well within a Tidy that was too long. */
function splitsTidy(order: RoomOrder, trail: Trail, like: Trail): boolean {
	const digs = digsIn(like.legs, 0);
	let left = digs;
	return like.legs.some(leg => {
		const quarter = leg.dug.length / 4;
		left -= leg.dug.length;
		return tidiedIn(leg) > digs * order.tidied && trail.left >= left + quarter && trail.left <= left + 3 * quarter;
	});
}

/** A change that brings what the order lacks is rare, and mostly leaves the draft stuck. Such a draft is given more lights. */
export function mended(job: Job, order: RoomOrder, stuck: Trail, like: Trail, how: How): Trail | undefined {
	if (!hasWantedTrick(order, stuck, like) && !splitsTidy(order, stuck, like)) return undefined;
	return trailOf(job, lighted(job, stuck, stuck.legs.at(-1)!.knowledge), {...how, like: stuck});
}
