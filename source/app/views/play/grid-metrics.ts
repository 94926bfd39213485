import {columnName} from '../../../board/coordinates.js';
import {clamp, contains, type Point, type Size} from '../../../board/grid.js';
import type {GridShape} from './play-view.js';

/** How a grid sits in a box, in characters. */
export type GridMetrics = Size & {
	readonly shape: GridShape;
	readonly cell: Size;
	/** In cells. */
	readonly visible: Size;
	/** Where the first visible cell begins. */
	readonly left: number;
	readonly top: number;
	/** The size of the first visible cell, which is less than the others' if it is a wall; and of the last. */
	readonly first: Size;
	readonly last: Size;
	/** There is a row above the first tiles for their upper seam. */
	readonly hasLead: boolean;
	readonly scrollsAcross: boolean;
	readonly scrollsDown: boolean;
	readonly letterRows: number;
	/** The columns between the row numbers and the grid. */
	readonly numberGap: number;
	/** How far odd rows of hexagons lie to the right. In even rows the last cell takes up as much. */
	readonly stagger: number;
};

/** Smallest first. */
export const tileSizes: readonly Size[] = [
	{width: 2, height: 1},
	{width: 3, height: 1},
	{width: 4, height: 2},
	{width: 5, height: 2},
	{width: 6, height: 3},
	{width: 7, height: 3},
	{width: 9, height: 4},
	{width: 11, height: 5},
];

/** Of even widths, since rows are staggered by half. */
const hexagonSizes: readonly Size[] = [
	{width: 4, height: 1},
	{width: 4, height: 2},
	{width: 6, height: 2},
	{width: 6, height: 3},
	{width: 8, height: 3},
	{width: 10, height: 4},
	{width: 12, height: 5},
];

const wideSize: Size = {width: 4, height: 1};

/** The sizes that a grid's tiles can have, where these would suit the usual tiles. Smallest first. */
export function sizesFor({tiling}: GridShape, usual: readonly Size[]): readonly Size[] {
	if (tiling === 'hexagons') return hexagonSizes;
	return tiling === 'wide' ? [wideSize, ...usual.filter(({width}) => width >= wideSize.width)] : usual;
}

export const markWidth = 2;

/** The last row of a cell of even height is a seam, which it shares with the cell below, so that its text is centred. */
export function hasSeam(cell: Size): boolean {
	return cell.height % 2 === 0;
}

export function measureGrid(shape: GridShape, cell: Size, room: Size): GridMetrics {
	const {margin, isBare} = shape;
	const longestName = columnName(shape.width - 2 * margin - 1).length;
	const letterRows = isBare ? 0 : longestName < cell.width ? 1 : longestName;
	const digits = isBare ? 0 : String(shape.height - 2 * margin).length;
	const stagger = shape.tiling === 'hexagons' ? cell.width / 2 : 0;
	const spare = Math.floor(room.width) - digits - (shape.width - 2) * cell.width - stagger;
	// Tiles that cannot narrow have their way on a phone: the walls are thinned, and the row numbers touch them.
	const isTight = margin > 0 && shape.tiling !== undefined && spare > 0 && spare < 5 && !isBare;
	const numberGap = Number(!isBare && !isTight);
	const numberWidth = digits + numberGap;
	const wall = margin ? {width: cell.width > 6 && !stagger ? 5 : spare - numberGap >= 6 ? 3 : 2, height: 1} : cell;
	const [west, east] = isTight ? [Math.min(1, spare - 1), Math.max(1, spare - 1)] : [wall.width, wall.width];
	const ends = {width: west + east + stagger, height: 2 * wall.height};
	const whole = (side: keyof Size): number => (shape[side] - 2) * cell[side] + ends[side];
	const scrollsAcross = numberWidth + whole('width') > room.width;
	const scrollsDown = letterRows + whole('height') > room.height;
	const marks = {width: scrollsAcross ? markWidth : 0, height: scrollsDown ? 1 : 0};
	const frame = {
		width: numberWidth + 2 * marks.width + (scrollsAcross ? stagger : 0),
		height: letterRows + 2 * marks.height,
	};
	const cellsAlong = (side: keyof Size): number =>
		marks[side] ? clamp(Math.floor((room[side] - frame[side]) / cell[side]), 1, shape[side]) : shape[side];
	const length = (side: keyof Size): number =>
		frame[side] + (marks[side] ? cellsAlong(side) * cell[side] : whole(side));
	const lead = Number(hasSeam(cell) && !isBare && !scrollsDown && length('height') < room.height);
	const endHeight = scrollsDown ? cell.height : wall.height;
	return {
		...{shape, cell, letterRows, numberGap, stagger, scrollsAcross, scrollsDown},
		first: {width: scrollsAcross ? cell.width : west, height: endHeight + lead * margin},
		last: {width: (scrollsAcross ? cell.width : east) + stagger, height: endHeight},
		hasLead: lead > 0,
		visible: {width: cellsAlong('width'), height: cellsAlong('height')},
		left: marks.width + numberWidth,
		top: marks.height + letterRows + lead * (1 - margin),
		width: length('width'),
		height: length('height') + lead,
	};
}

/** Where a visible cell begins along one side; one past the last is where the grid ends. */
export function edgeOf(metrics: GridMetrics, side: keyof Size, index: number): number {
	const {cell, first, last, visible} = metrics;
	const start = side === 'width' ? metrics.left : metrics.top;
	if (index === 0) return start;
	const beyond = index === visible[side] && index > 1 ? last[side] - cell[side] : 0;
	return start + first[side] + (index - 1) * cell[side] + beyond;
}

/** The visible cell at a place along one side: -1 before the first, and their number after the last. */
export function indexAt(metrics: GridMetrics, side: keyof Size, place: number): number {
	let index = -1;
	while (index < metrics.visible[side] && edgeOf(metrics, side, index + 1) <= place) index++;
	return index;
}

/** How far a row of the board lies to the right. Its walls stay where they are. */
export function shiftOf({stagger, shape}: GridMetrics, y: number): number {
	return y % 2 === 1 && y < shape.height - 2 * shape.margin ? stagger : 0;
}

/** The visible column and row under a character, as `indexAt` numbers them. The first visible row is the board's `firstY`. */
export function placeAt(metrics: GridMetrics, firstY: number, x: number, y: number): Point {
	const {cell, stagger, shape} = metrics;
	const inRow = (row: number): Point => [indexAt(metrics, 'width', x - shiftOf(metrics, firstY + row)), row];
	const row = indexAt(metrics, 'height', y);
	if (!stagger) return inRow(row);
	// The points of hexagons reach into the next row, so the nearest middle decides.
	const distanceTo = ([column, row]: Point): number =>
		Math.hypot(
			x - edgeOf(metrics, 'width', column) - shiftOf(metrics, firstY + row) - stagger,
			2 * (y - edgeOf(metrics, 'height', row) - ((cell.height - 1) >> 1)),
		);
	const isFloor = ([column, row]: Point): boolean =>
		contains(
			{width: shape.width - 2 * shape.margin, height: shape.height - 2 * shape.margin},
			column - shape.margin,
			firstY + row,
		);
	const near = [row, row - 1, row + 1]
		.map(inRow)
		.filter(place => isFloor(place) && contains(metrics.visible, ...place));
	const [nearest] = near.sort((a, b) => distanceTo(a) - distanceTo(b));
	return nearest && (isFloor(inRow(row)) || distanceTo(nearest) < stagger) ? nearest : inRow(row);
}

/** The largest of the cell sizes, given smallest first, that shows the whole grid; or else the fallback, scrolling. */
export function fitGrid(shape: GridShape, cells: readonly Size[], fallback: Size, room: Size): GridMetrics {
	const sizes = sizesFor(shape, cells);
	const whole = sizes
		.map(cell => measureGrid(shape, cell, room))
		.findLast(fit => !fit.scrollsAcross && !fit.scrollsDown);
	return whole ?? measureGrid(shape, shape.tiling ? (sizes[0] as Size) : fallback, room);
}

/** How near the cursor may come to an edge that hides more. A clue's neighbours stay in sight. */
function lookAhead(visible: number): number {
	return Math.min(1, Math.floor((visible - 1) / 2));
}

function eachAxis(along: (axis: 0 | 1, side: keyof Size) => number): Point {
	return [along(0, 'width'), along(1, 'height')];
}

export function clampOrigin({shape, visible}: GridMetrics, origin: Point): Point {
	return eachAxis((axis, side) => clamp(origin[axis], 0, shape[side] - visible[side]));
}

/** The first visible cell, moved as little as will keep the cursor in sight. After a jump, it is centred. */
export function originFollowing(
	metrics: GridMetrics,
	origin: Point | undefined,
	cursor: Point,
	looksAhead: boolean,
): Point {
	const moved = eachAxis((axis, side) => {
		const visible = metrics.visible[side];
		const margin = looksAhead ? lookAhead(visible) : 0;
		const at = cursor[axis];
		const isNear = origin && at >= origin[axis] - 1 && at <= origin[axis] + visible;
		return isNear ? clamp(origin[axis], at + margin + 1 - visible, at - margin) : at - Math.floor(visible / 2);
	});
	return clampOrigin(metrics, moved);
}

/** Moved as little as will show each of these points in turn. Where not all fit, the later ones win. */
export function originTakingIn({visible}: GridMetrics, origin: Point, points: readonly Point[]): Point {
	return eachAxis((axis, side) =>
		points.reduce((start, point) => clamp(start, point[axis] + 1 - visible[side], point[axis]), origin[axis]),
	);
}

/** The visible cell nearest to the cursor that is no wall. */
export function cursorWithin({visible, shape}: GridMetrics, origin: Point, cursor: Point): Point {
	return eachAxis((axis, side) => {
		const inSight = clamp(cursor[axis], origin[axis], origin[axis] + visible[side] - 1);
		return clamp(inSight, shape.margin, shape[side] - shape.margin - 1);
	});
}
