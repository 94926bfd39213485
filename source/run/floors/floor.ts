import {type Cell, cellsOf} from '../../board/grid.js';
import {pick, type Random, randomFrom} from '../../board/random.js';
import type {Floor} from '../model/run.js';
import type {RoomKind} from '../ruleset/kind.js';
import {codeOf, kindsOnFloor, type Ruleset} from '../ruleset/ruleset.js';
import {patternCount} from '../sides.js';
import {collapse} from './collapse.js';
import {isEntranceKind, ringKinds, ringsOn} from './placement.js';
import {type Plan, rock, stepsBetween} from './plan.js';
import {growTree} from './tree.js';
import {freshWave, patternsWhere, restrict} from './wave.js';

const mostAttempts = 100;

function attemptPlan(ruleset: Ruleset, floor: Floor, random: Random): Plan | undefined {
	const size = {width: floor.floorSize, height: floor.floorSize};
	const {entrance, stairs, doors, depths} = growTree(size, random);
	const isRoom = (cell: Cell): boolean => doors[cell] !== 0;
	const wave = freshWave(kindsOnFloor(ruleset, floor), size, isRoom);
	const rings = ringsOn(ruleset, floor);
	for (const [cell, needed] of doors.entries()) {
		const ring = ringKinds(rings, stepsBetween(size, cell, stairs));
		const patterns = patternsWhere(pattern => (pattern & needed) === needed);
		restrict(wave, cell, kind => ring.has(kind), patterns);
	}
	restrict(wave, entrance, isEntranceKind);
	for (const single of wave.kinds.filter(kind => kind.singleWithin !== undefined)) {
		const near = [...depths].filter(
			([cell, depth]) => depth > 0 && depth <= (single.singleWithin ?? 0) && cell !== stairs,
		);
		const [place] = pick(random, near);
		for (const cell of depths.keys()) restrict(wave, cell, kind => (kind === single) === (cell === place));
	}

	const observed = collapse(wave, random);
	if (!observed) return undefined;
	const tiles = cellsOf(size).map(cell => observed.get(cell));
	const codes = tiles.map(tile => (tile ? codeOf(ruleset, wave.kinds[tile.kind] as RoomKind) : rock));
	return {
		...size,
		entrance,
		stairs,
		kinds: ruleset.savesLetters ? codes.join('') : codes,
		doors: tiles.map(tile => (tile?.pattern ?? 0).toString(patternCount)).join(''),
	};
}

/** Lays a floor by wave function collapse, from the seed, the size of floors, the depth and the kinds it may hold. */
export function collapseFloor(ruleset: Ruleset, floor: Floor): Plan {
	const random = randomFrom(floor.seed, 'floor', floor.depth);
	for (let attempt = 0; attempt < mostAttempts; attempt++) {
		const plan = attemptPlan(ruleset, floor, random);
		if (plan) return plan;
	}
	throw new Error(`The rules of the room kinds contradict each other on floor ${floor.depth}.`);
}
