import {type Cell, cellAt, contains, distanceBetween, type Point, pointOf} from '../../../board/grid.js';
import {pairPatterns} from './pairs.js';
import type {Match, Pair, Pattern} from './pattern.js';
import type {Reduced, ReducedBoard} from './reduced-board.js';
import {shapePatterns} from './shapes.js';

export const orientations = 8;

/** An offset in one of the eight orientations. */
export function turned([x, y]: Point, orientation: number): Point {
	const [across, down] = orientation & 4 ? [y, x] : [x, y];
	return [orientation & 1 ? -across : across, orientation & 2 ? -down : down];
}

function cellBeside(reading: ReducedBoard, from: Cell, [dx, dy]: Point): Cell | undefined {
	const [x, y] = pointOf(reading, from);
	return contains(reading, x + dx, y + dy) ? cellAt(reading, x + dx, y + dy) : undefined;
}

function cluesNear(reading: ReducedBoard, from: Cell, reach: number): Reduced[] {
	const clues: Reduced[] = [];
	for (let dy = -reach; dy <= reach; dy++) {
		for (let dx = -reach; dx <= reach; dx++) {
			const cell = cellBeside(reading, from, [dx, dy]);
			const clue = cell === undefined ? undefined : reading.clueAt(cell);
			if (clue) clues.push(clue);
		}
	}
	return clues;
}

/** Adds up numbers by weights. If the total is the most that the cells could give, it settles all that do not cancel. */
function weigh(terms: readonly (readonly [Reduced, number])[]): Pick<Match, 'safe' | 'mines'> | undefined {
	const weights = new Map<Cell, number>();
	let total = 0;
	for (const [{need, cells}, weight] of terms) {
		total += need * weight;
		for (const cell of cells) weights.set(cell, (weights.get(cell) ?? 0) + weight);
	}
	const [safe, mines]: [Cell[], Cell[]] = [[], []];
	for (const [cell, weight] of weights) {
		if (weight !== 0) (weight > 0 ? mines : safe).push(cell);
		total -= Math.max(0, weight);
	}
	return total === 0 && safe.length + mines.length > 0 ? {safe, mines} : undefined;
}

function pairMatch(reading: ReducedBoard, light: Reduced, heavy: Reduced): Match | undefined {
	if (light === heavy || light.need > heavy.need) return undefined;
	// Two cells must be shared, which bounds how far ahead the heavy one can be.
	if (
		heavy.need - light.need > heavy.cells.length - 2 ||
		heavy.need - light.need < heavy.cells.length - light.cells.length
	)
		return undefined;
	const shared = heavy.cells.filter(cell => light.cells.includes(cell));
	if (shared.length < 2 || heavy.need - light.need !== heavy.cells.length - shared.length) return undefined;
	const [safe, mines] = [light, heavy].map(({cells}) => cells.filter(cell => !shared.includes(cell))) as [
		Cell[],
		Cell[],
	];
	if (safe.length + mines.length === 0) return undefined;
	const pair: Pair = {
		needs: [light.need, heavy.need],
		isSideBySide: distanceBetween(reading, light.cell, heavy.cell) === 1,
		isReduced: light.need < light.shown || heavy.need < heavy.shown,
		shared: shared.length,
		isWall: shared.length === 2 && distanceBetween(reading, shared[0]!, shared[1]!) === 1,
		isNested: safe.length === 0 || mines.length === 0,
	};
	const pattern = pairPatterns.find(each => each.by === 'pair' && each.fits(pair)) as Pattern;
	return {pattern, clues: [light.cell, heavy.cell], safe, mines};
}

function shapeMatch(reading: ReducedBoard, pattern: Pattern, first: Reduced): Match | undefined {
	if (pattern.by !== 'shape' || first.need !== pattern.shape.clues[0]?.[2]) return undefined;
	const {clues, key, isReduced} = pattern.shape;
	if (isReduced === false && first.need < first.shown) return undefined;
	for (let orientation = 0; orientation < orientations; orientation++) {
		const terms: [Reduced, number][] = [];
		for (const [x, y, need, weight] of clues) {
			const cell = cellBeside(reading, first.cell, turned([x, y], orientation));
			const clue = cell === undefined ? undefined : reading.clueAt(cell);
			if (clue?.need !== need) break;
			terms.push([clue, weight]);
		}
		if (terms.length < clues.length || isReduced === terms.every(([{need, shown}]) => need === shown)) continue;
		const proven = weigh(terms);
		const keyCell = cellBeside(reading, first.cell, turned(key, orientation));
		if (!proven || keyCell === undefined || !settles(proven, keyCell)) continue;
		return {pattern, clues: terms.map(([{cell}]) => cell), ...proven};
	}
	return undefined;
}

export function settles({safe, mines}: Pick<Match, 'safe' | 'mines'>, cell: Cell): boolean {
	return safe.includes(cell) || mines.includes(cell);
}

function pairsFrom(reading: ReducedBoard, heavy: Reduced): Match[] {
	return cluesNear(reading, heavy.cell, 2).flatMap(light => pairMatch(reading, light, heavy) ?? []);
}

/** The patterns that settle a cell, the larger figures first. Single numbers must have been used up already. */
export function matchesOn(reading: ReducedBoard, cell: Cell): Match[] {
	const near = cluesNear(reading, cell, 3);
	const shapes = shapePatterns.flatMap(pattern => near.flatMap(clue => shapeMatch(reading, pattern, clue) ?? []));
	const pairs = near.flatMap(clue => pairsFrom(reading, clue));
	pairs.sort((a, b) => pairPatterns.indexOf(a.pattern) - pairPatterns.indexOf(b.pattern));
	return [...shapes, ...pairs].filter(match => settles(match, cell));
}

/** The pattern, if it starts from this number and is no mere part of a larger figure. */
export function matchFrom(reading: ReducedBoard, pattern: Pattern, cell: Cell): Match | undefined {
	const clue = reading.clueAt(cell);
	if (!clue) return undefined;
	if (pattern.by === 'shape') return shapeMatch(reading, pattern, clue);
	const isWhole = ({safe, mines}: Match): boolean =>
		[...safe, ...mines].every(settled => matchesOn(reading, settled)[0]?.pattern === pattern);
	return pairsFrom(reading, clue).find(match => match.pattern === pattern && isWhole(match));
}
