import {columnName} from '../board/coordinates.js';
import {type Cell, cellAt, clamp, pointOf, type Size} from '../board/grid.js';

/** The columns and rows of a grid that are printed. */
type Excerpt = {readonly xs: readonly number[]; readonly ys: readonly number[]};

/** How much may be printed at once: characters in a line, and rows. */
export type PrintLimits = {readonly columns: number; readonly rows: number};

export const noLimits: PrintLimits = {columns: Number.POSITIVE_INFINITY, rows: Number.POSITIVE_INFINITY};
/** Of a grid that is too large to print whole, no more than a glance is worth printing after every move. */
const glance: Size = {width: 24, height: 16};

function spanAround(middle: number, wanted: number, whole: number): number[] {
	const length = clamp(wanted, 1, whole);
	const first = clamp(middle - Math.floor(length / 2), 0, whole - length);
	return Array.from({length}, (_, index) => first + index);
}

/** The whole grid where it fits, and otherwise the part around one cell. */
export function excerptOf(size: Size, around: Cell, limits: PrintLimits): Excerpt {
	const [x, y] = pointOf(size, around);
	const room = limits.columns - String(size.height).length - 1;
	const widthOf = (column: number): number => 1 + columnName(column).length;
	const all = spanAround(0, size.width, size.width);
	const fitsAcross = all.reduce((sum, column) => sum + widthOf(column), 0) <= room;
	const across = Math.min(glance.width, Math.floor(room / widthOf(size.width - 1)));
	return {
		xs: fitsAcross ? all : spanAround(x, across, size.width),
		ys: spanAround(y, size.height <= limits.rows ? size.height : glance.height, size.height),
	};
}

export function cellsIn(size: Size, {xs, ys}: Excerpt): Cell[] {
	return ys.flatMap(y => xs.map(x => cellAt(size, x, y)));
}

/** Such as "columns A to X, rows 1 to 16"; nothing for a whole grid. */
export function extentOf(size: Size, {xs, ys}: Excerpt): string | undefined {
	if (xs.length === size.width && ys.length === size.height) return undefined;
	const [left = 0, top = 0] = [xs[0], ys[0]];
	return `columns ${columnName(left)} to ${columnName(left + xs.length - 1)}, rows ${top + 1} to ${top + ys.length}`;
}

/** Each column is only as wide as it must be, which fits Expert into 80 characters. */
export function excerptLines(size: Size, {xs, ys}: Excerpt, textAt: (cell: Cell) => string): string[] {
	const columns = [
		['', ...ys.map(y => String(y + 1))],
		...xs.map(x => [columnName(x), ...ys.map(y => textAt(cellAt(size, x, y)))]),
	].map(texts => {
		const width = Math.max(...texts.map(text => text.length));
		return texts.map(text => text.padStart(width));
	});
	return Array.from({length: ys.length + 1}, (_, line) => columns.map(texts => texts[line]).join(' '));
}
