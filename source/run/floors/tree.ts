import {areaOf, type Cell, type Size} from '../../board/grid.js';
import {pick, type Random} from '../../board/random.js';
import {bitOf, type DoorPattern, opposite, type Side, sides, sidesOf} from '../sides.js';
import {beside} from './plan.js';

/** The doors that a floor must have for every room to be reachable. A cell with none is rock. */
export type Tree = Size & {
	readonly entrance: Cell;
	readonly stairs: Cell;
	readonly doors: readonly DoorPattern[];
	/** The doors between each room and the entrance. */
	readonly depths: ReadonlyMap<Cell, number>;
};

const roomShare = 0.8;
const fewestRooms = 4;
const nearestStairs = 2;

/** The leaf whose depth in the tree is nearest to the side of the floor less one. */
function stairsAmong(
	size: Size,
	depths: ReadonlyMap<Cell, number>,
	doors: readonly DoorPattern[],
	random: Random,
): Cell {
	const leaves = [...depths].filter(
		([cell, depth]) => depth >= nearestStairs && sidesOf(doors[cell] ?? 0).length === 1,
	);
	const missOf = (depth: number): number => Math.abs(depth - (size.width - 1));
	const leastMiss = Math.min(...leaves.map(([, depth]) => missOf(depth)));
	const nearest = leaves.filter(([, depth]) => missOf(depth) === leastMiss);
	return pick(random, nearest)[0];
}

export function growTree(size: Size, random: Random): Tree {
	const rooms = Math.max(fewestRooms, Math.round(areaOf(size) * roomShare));
	const entrance = random.below(areaOf(size));
	const doors = new Array<DoorPattern>(areaOf(size)).fill(0);
	const depths = new Map([[entrance, 0]]);
	const buds = sides.map((side): [Cell, Side] => [entrance, side]);
	while (depths.size < rooms) {
		const [from, side] = buds.splice(random.below(buds.length), 1)[0] as [Cell, Side];
		const to = beside(size, from, side);
		if (to === undefined || depths.has(to)) continue;
		depths.set(to, (depths.get(from) ?? 0) + 1);
		doors[from] = (doors[from] ?? 0) | bitOf[side];
		doors[to] = bitOf[opposite[side]];
		for (const onward of sides) buds.push([to, onward]);
	}
	return {...size, entrance, stairs: stairsAmong(size, depths, doors, random), doors, depths};
}
