import {areaOf, type Cell} from '../../grid.js';
import {type Random, sample} from '../../random.js';
import type {Law, Shape} from '../rule.js';
import {floorOf, maskOf} from '../shape.js';

type Scattering = {
	/** The tiles that change together; by default each tile alone. */
	readonly groups?: readonly (readonly Cell[])[];
	/** Whether to begin with traps everywhere, and take them away. */
	readonly isThinning?: boolean;
};

/** Changes groups in random order, wherever the law's pieces allow, until there are `count` traps or none can change. */
export function scatter(law: Law, shape: Shape, count: number, random: Random, how: Scattering = {}): Cell[] {
	const floor = floorOf(shape);
	const {groups = floor.map(cell => [cell]), isThinning = false} = how;
	const before = isThinning ? 1 : 0;
	const traps = new Uint8Array(areaOf(shape)).fill(before);
	const pieces = law.pieces(shape);
	let changes = isThinning ? floor.length - count : count;
	for (const group of sample(random, groups)) {
		if (changes <= 0) break;
		if (group.some(cell => traps[cell] !== before)) continue;
		for (const cell of group) traps[cell] = 1 - before;
		if (pieces.every(piece => law.allows(maskOf(piece, traps), piece.length, 0))) changes -= group.length;
		else for (const cell of group) traps[cell] = before;
	}
	return floor.filter(cell => traps[cell] === 1);
}
