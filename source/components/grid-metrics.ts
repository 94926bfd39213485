import {columnName} from '../board/coordinates.js';
import {clamp, type Point, type Size} from '../board/grid.js';
import type {GridShape} from '../views/play/play-view.js';

/** How a grid sits in a box, in characters. */
export type GridMetrics = Size & {
	readonly shape: GridShape;
	readonly cell: Size;
	/** In cells. */
	readonly visible: Size;
	/** Where the first visible cell begins. */
	readonly left: number;
	readonly top: number;
	readonly letterRows: number;
	readonly scrollsAcross: boolean;
	readonly scrollsDown: boolean;
};

export const markWidth = 2;

/** Cells of an even height are shifted by half a row, to centre their text, and so need one row more. */
export function isHalfShifted(cell: Size): boolean {
	return cell.height % 2 === 0;
}

export function measureGrid(shape: GridShape, cell: Size, room: Size): GridMetrics {
	const longestName = columnName(shape.width - 2 * shape.margin - 1).length;
	const letterRows = longestName < cell.width ? 1 : longestName;
	const numberWidth = String(shape.height - 2 * shape.margin).length + 1;
	// One column more at the right, for the cursor's closing bracket.
	const frame = {width: numberWidth + 1, height: letterRows + Number(isHalfShifted(cell))};
	const scrollsAcross = frame.width + shape.width * cell.width > room.width;
	const scrollsDown = frame.height + shape.height * cell.height > room.height;
	const marks = {width: scrollsAcross ? markWidth : 0, height: scrollsDown ? 1 : 0};
	const cellsAlong = (side: keyof Size): number =>
		Math.max(1, Math.min(shape[side], Math.floor((room[side] - frame[side] - 2 * marks[side]) / cell[side])));
	const visible = {width: cellsAlong('width'), height: cellsAlong('height')};
	return {
		shape,
		cell,
		visible,
		letterRows,
		scrollsAcross,
		scrollsDown,
		left: marks.width + numberWidth,
		top: marks.height + letterRows,
		width: frame.width + 2 * marks.width + visible.width * cell.width,
		height: frame.height + 2 * marks.height + visible.height * cell.height,
	};
}

/** The largest of the cell sizes, given smallest first, that shows the whole grid; or else the fallback, scrolling. */
export function fitGrid(shape: GridShape, cells: readonly Size[], fallback: Size, room: Size): GridMetrics {
	const whole = cells
		.map(cell => measureGrid(shape, cell, room))
		.findLast(fit => !fit.scrollsAcross && !fit.scrollsDown);
	return whole ?? measureGrid(shape, fallback, room);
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

/** The visible cell nearest to the cursor that is no wall. */
export function cursorWithin({visible, shape}: GridMetrics, origin: Point, cursor: Point): Point {
	return eachAxis((axis, side) => {
		const inSight = clamp(cursor[axis], origin[axis], origin[axis] + visible[side] - 1);
		return clamp(inSight, shape.margin, shape[side] - shape.margin - 1);
	});
}
