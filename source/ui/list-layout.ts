import type {Entry} from '../app/app-state.js';
import type {Size} from '../board/grid.js';
import type {Rectangle} from '../terminal/surface.js';
import type {Look} from './look.js';
import {fullWidth} from './look.js';

export type ListLayout = Size & {
	/** One for each entry. Where there are pages, entries of different pages share places. */
	readonly places: readonly Rectangle[];
	readonly perPage: number;
	/** The button that turns the page. */
	readonly pager?: Rectangle | undefined;
	/** At the bottom, for the highlighted entry's detail. */
	readonly detailRows: number;
};

export const widestText = 76;

/** Places that run down each column in turn, with a gap between columns. */
export function inColumns(count: number, columns: number, {x, y, width, height}: Rectangle): Rectangle[] {
	const perColumn = Math.ceil(count / columns);
	const edge = (column: number): number => Math.ceil((column * (width + 1)) / columns);
	return Array.from({length: count}, (_, index) => {
		const column = Math.floor(index / perColumn);
		return {
			x: x + edge(column),
			y: y + (index % perColumn) * height,
			width: edge(column + 1) - edge(column) - 1,
			height,
		};
	});
}

/** The same, but the last, which is the way back, is always in the lower right corner. */
export function toCorner(count: number, columns: number, first: Rectangle): Rectangle[] {
	const slots = inColumns(Math.ceil(count / columns) * columns, columns, first);
	return [...slots.slice(0, count - 1), ...slots.slice(-1)];
}

/** Every entry is a large button: in as few columns as fit, and on pages if they must be. */
export function layOutList(entries: readonly Entry[], look: Look, rows: number): ListLayout {
	const height = look.targetRows;
	const label = Math.max(...entries.map(entry => entry.label.length));
	const full = Math.max(
		...entries.map(({label, value}) => label.length + (value === undefined ? 0 : value.length + 2)),
	);
	const widthOf = (columns: number): number =>
		Math.min(columns * (Math.max(full + 6, columns === 1 ? 38 : 24) + 1) - 1, fullWidth(look));
	const holds = (columns: number, length: number): boolean => columns * (length + 1) - 1 <= widthOf(columns);
	const detailRows = entries.some(({detail = ''}) => detail.length > Math.min(widestText, look.columns - 2)) ? 2 : 1;
	const perColumn = Math.max(1, Math.floor((rows - detailRows) / height));
	const needed = Math.max(Math.ceil(entries.length / perColumn), entries.length > 7 && holds(2, full) ? 2 : 1);
	const columns = [needed, 3, 2].find(count => count <= needed && holds(count, label)) ?? 1;
	const isPaged = columns * perColumn < entries.length;
	const slots = isPaged ? Math.max(2, columns * perColumn) : entries.length;
	const width = widthOf(columns);
	const places = inColumns(slots, columns, {x: 0, y: 0, width, height});
	const perPage = slots - Number(isPaged);
	return {
		...{width, perPage, detailRows},
		height: Math.ceil(slots / columns) * height + detailRows,
		places: entries.map((_, index) => places[index % perPage] as Rectangle),
		pager: isPaged ? places.at(-1) : undefined,
	};
}

/** The entry of the same page that lies next to this one, to its left or right. */
export function besideIn({places, perPage}: ListLayout, index: number, direction: number): number {
	const from = places[index] as Rectangle;
	const distance = (place: Rectangle): number => Math.abs(place.x - from.x) + 100 * Math.abs(place.y - from.y);
	const others = [...places.entries()].filter(
		([at, {x, width}]) =>
			Math.floor(at / perPage) === Math.floor(index / perPage) &&
			(direction > 0 ? x >= from.x + from.width : x + width <= from.x),
	);
	return others.sort((a, b) => distance(a[1]) - distance(b[1]))[0]?.[0] ?? index;
}
