import type {Cell} from '../../../board/grid.js';
import {type Deeper, factsIn} from '../advance.js';
import {chained, effortOf, type Trick, trickOf} from './tricks.js';
import type {Walk} from './walk.js';

/** A leap or a deep dig, by its trick, and the tiles that it and the Tidy after it open. The entry has no trick. */
export type Leg = {readonly trick?: Trick; readonly dug: readonly Cell[]};

/** How a room goes for a player who makes every plain move, and then takes the easiest other. */
export type Rating = {
	/** Leaps and deep digs, and the different tricks among them. */
	readonly leaps: number;
	readonly tricks: readonly Trick[];
	readonly effort: number;
	/** The facts in the longest trick. */
	readonly longest: number;
};

/** Makes every plain move that follows a trick, or the entry. */
export function tidyLeg(walk: Walk, trick?: Trick): Leg {
	return {trick, dug: walk.tidy()};
}

/** Undefined where the walk sticks. */
export function nextLeg(walk: Walk, deeper: Deeper): Leg | undefined {
	let hardest: Trick | undefined;
	const steps = walk.leap(deeper, step => {
		if (factsIn(step) >= (hardest?.facts ?? 0)) hardest = trickOf(walk.knowledge, step);
	});
	return steps && tidyLeg(walk, hardest && chained(hardest, steps));
}

export function ratingOf(legs: readonly Leg[]): Rating {
	const tricks: Trick[] = [];
	let longest = 1;
	for (const {trick} of legs) {
		if (!trick || tricks.some(({name}) => name === trick.name)) continue;
		tricks.push(trick);
		longest = Math.max(longest, trick.facts);
	}
	return {leaps: legs.length - 1, tricks, effort: effortOf(tricks), longest};
}

/** The tiles that a Tidy opens: all of a leg's but the leap's own. */
export function tidiedIn({trick, dug}: Leg): number {
	return dug.length - (trick ? 1 : 0);
}

/** The digs of these legs and those that are left; at least 1, so that shares of it can be taken. */
export function digsIn(legs: readonly Leg[], left: number): number {
	return legs.reduce((sum, {dug}) => sum + dug.length, left) || 1;
}
