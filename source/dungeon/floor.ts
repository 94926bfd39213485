import {type Cell, cellsOf, type Size} from '../board/grid.js';
import {type Random, randomFrom} from '../board/random.js';
import {collapse} from './collapse.js';
import {entranceKinds, ringKinds, ringsAt} from './placement.js';
import {type Plan, rock, stepsBetween} from './plan.js';
import {roomKinds} from './rooms/index.js';
import type {Dungeon} from './settings.js';
import {patternCount} from './sides.js';
import {growTree} from './tree.js';
import {freshWave, patternsWhere, restrict} from './wave.js';

const mostAttempts = 100;

function attemptPlan(size: Size, depth: number, random: Random): Plan | undefined {
	const {entrance, stairs, doors} = growTree(size, random);
	const isRoom = (cell: Cell): boolean => doors[cell] !== 0;
	const wave = freshWave(size, isRoom);
	const rings = ringsAt(depth);
	for (const [cell, needed] of doors.entries()) {
		const patterns = patternsWhere(pattern => (pattern & needed) === needed);
		restrict(wave, cell, ringKinds(rings, stepsBetween(size, cell, stairs)), patterns);
	}
	restrict(wave, entrance, entranceKinds());

	const observed = collapse(wave, random);
	if (!observed) return undefined;
	const tiles = cellsOf(size).map(cell => observed.get(cell));
	return {
		...size,
		entrance,
		stairs,
		kinds: tiles.map(tile => (tile ? roomKinds[tile.kind]?.letter : rock)).join(''),
		doors: tiles.map(tile => (tile?.pattern ?? 0).toString(patternCount)).join(''),
	};
}

/** The plan of a floor, which follows from the seed, the size of floors and the depth alone. */
export function layFloor({seed, floorSize}: Dungeon, depth: number): Plan {
	const random = randomFrom(seed, 'floor', depth);
	for (let attempt = 0; attempt < mostAttempts; attempt++) {
		const plan = attemptPlan({width: floorSize, height: floorSize}, depth, random);
		if (plan) return plan;
	}
	throw new Error(`The rules of the room kinds contradict each other on floor ${depth}.`);
}
