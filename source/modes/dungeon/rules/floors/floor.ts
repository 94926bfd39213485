import type {Cell} from '../../../../board/grid.js';
import {type Random, randomFrom} from '../../../../board/random.js';
import {collapse} from '../../../../run/floors/collapse.js';
import {type Plan, stepsBetween} from '../../../../run/floors/plan.js';
import {growTree} from '../../../../run/floors/tree.js';
import {freshWave, patternsWhere, restrict} from '../../../../run/floors/wave.js';
import type {Floor} from '../model/run.js';
import {kindsOnFloor, type Ruleset} from '../ruleset.js';
import {isEntranceKind, ringKinds, ringsOf} from './rings.js';

const mostAttempts = 100;

function attemptPlan(ruleset: Ruleset, floor: Floor, random: Random): Plan | undefined {
	const size = {width: floor.floorSize, height: floor.floorSize};
	const {entrance, stairs, doors} = growTree(size, random);
	const isRoom = (cell: Cell): boolean => doors[cell] !== 0;
	const wave = freshWave(kindsOnFloor(ruleset, floor.depth), size, isRoom);
	const rings = ringsOf(wave.kinds);
	for (const [cell, needed] of doors.entries()) {
		const ring = ringKinds(rings, stepsBetween(size, cell, stairs));
		const patterns = patternsWhere(pattern => (pattern & needed) === needed);
		restrict(wave, cell, kind => ring.has(kind), patterns);
	}
	restrict(wave, entrance, isEntranceKind);

	const laid = collapse(wave, random, kind => kind.letter);
	return laid && {...size, entrance, stairs, kinds: laid.kinds.join(''), doors: laid.doors};
}

/** Lays a floor by wave function collapse, from the seed, the size of floors, the depth and the kinds it may hold. */
export function layFloor(ruleset: Ruleset, floor: Floor): Plan {
	const random = randomFrom(floor.seed, 'floor', floor.depth);
	for (let attempt = 0; attempt < mostAttempts; attempt++) {
		const plan = attemptPlan(ruleset, floor, random);
		if (plan) return plan;
	}
	throw new Error(`The rules of the room kinds contradict each other on floor ${floor.depth}.`);
}
