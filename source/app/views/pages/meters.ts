import {clamp, type Size} from '../../../board/grid.js';
import type {Tone} from '../../words.js';
import {type Figure, figureBlock, fittedFigures} from './drawings.js';
import type {Block, Row, Strip} from './page.js';
import {beside, type Column, cardBlock, gap} from './sheet.js';

/** A page of the statistics, for the screen and for print: its chief figures, and cards that fill the room left. */
export type Dashboard = {
	readonly title: string;
	readonly figures: readonly Figure[];
	readonly body: (room: Size) => Block;
};

/** Anything at all shows as something, and only the whole as full. */
export function bar(share: number, width: number, tone: Tone): Strip {
	const length = clamp(Math.round(share * width), Number(share > 0), width - Number(share < 1));
	return [
		{text: '■'.repeat(length), tone, isBar: true},
		{text: '·'.repeat(width - length), tone: 'grey', isBar: true},
	];
}

/** A row of tiles, of as many figures as fit. */
export function tiles(figures: readonly Figure[], width: number): Block {
	if (figures.length === 0) return [];
	const tile = ([figure, own]: [Figure, number]): Column => [
		cardBlock({body: inner => figureBlock(figure, inner)}, own),
		own,
	];
	return beside(fittedFigures(figures, width, 2).map(tile));
}

type TableView<Item> = {
	readonly head: Row;
	readonly items: readonly Item[];
	/** The items that set the widths, where there are too many to look at. */
	readonly widest?: readonly Item[];
	readonly rowOf: (item: Item) => Row;
	/** A bar follows the first column, if there is room for one. */
	readonly shareOf?: (item: Item) => number;
	readonly toneOf?: (item: Item) => Tone | undefined;
};

const leastBar = 5;

/** Fills a width. Columns that do not fit are left out, from the right. */
export function tabulated<Item>(
	{head, items, widest = items, rowOf, shareOf, toneOf}: TableView<Item>,
	width: number,
): Block {
	const rows = widest.map(rowOf);
	const widths = head.map((title, at) => Math.max(title.length, ...rows.map(row => row[at]?.length ?? 0)));
	const spareWith = (between: number): number =>
		width + between - widths.reduce((sum, each) => sum + each + between, 0);
	while (widths.length > 2 && spareWith(1) < 0) widths.pop();
	const hasBar = shareOf !== undefined && spareWith(1) > leastBar;
	const between = clamp(1 + Math.floor((spareWith(1) - (hasBar ? 14 : 0)) / (widths.length - 1)), 1, hasBar ? 3 : 16);
	const spare = spareWith(between);
	const line = ([name = '', ...cells]: Row, tone: Tone | undefined, middle: Strip): Strip => [
		{text: name.padEnd(widths[0] ?? 0), tone},
		...middle,
		...widths.slice(1).map((own, at) => {
			const text = cells[at] ?? '';
			return {text: text.padStart(own + between), tone: text === '-' || text === '0' ? ('grey' as const) : tone};
		}),
	];
	const lineOf = (item: Item): Strip => {
		const tone = toneOf?.(item);
		const middle = hasBar ? [gap(1), ...bar(shareOf(item), spare - 1, tone ?? 'green')] : [gap(spare)];
		return line(rowOf(item), shareOf ? undefined : tone, middle);
	};
	return [line(head, 'grey', [gap(spare)]), ...items.map(item => () => lineOf(item))];
}

type Series = {
	readonly values: readonly number[];
	readonly label: (value: number) => string;
	/** The column to show in gold. */
	readonly best: 'least' | 'most';
	/** It rises from just under its least value and not from nothing, so that a slow change shows. */
	readonly isTrend?: boolean;
};

/** A column for each of the latest values that fit, the newest at the right. */
export function columnChart({values, label, best, isTrend}: Series, width: number, height: number): Block {
	const margin = Math.max(...values.map(value => label(value).length), label(0).length) + 2;
	const shown = values.slice(-Math.floor((width - margin) / (isTrend ? 1 : 2)));
	const [least, most] = [Math.min(...shown), Math.max(...shown)];
	const floor = isTrend && most > least ? Math.max(0, least - (most - least) / 4) : 0;
	const gold = shown.lastIndexOf(best === 'least' ? least : most);
	const pitch = isTrend ? (width - margin) / shown.length : Math.min(5, Math.floor((width - margin) / shown.length));
	const edge = (at: number): number => Math.floor(at * pitch);
	const halves = shown.map(value =>
		Math.max(1, Math.round(((value - floor) / (most - floor || 1)) * (2 * height - 1))),
	);
	// A mark is level with the middle of its row, as the top of the tallest column is.
	const markAt = (row: number): number | undefined =>
		row === 0 || row === height >> 1 ? most - ((most - floor) * 2 * row) / (2 * height - 1) : undefined;
	const rows = Array.from({length: height}, (_, row): Strip => {
		const mark = markAt(row);
		const columns = halves.map((half, at) => {
			const own = edge(at + 1) - edge(at);
			const glyph = ' ▄█'.charAt(clamp(half - 2 * (height - 1 - row), 0, 2));
			const text = glyph.repeat(own - Number(!isTrend)).padEnd(own);
			return {text, tone: at === gold ? 'yellow' : isTrend ? 'blue' : 'cyan'} as const;
		});
		return [{text: (mark === undefined ? '│' : `${label(mark)} ┤`).padStart(margin), tone: 'grey'}, ...columns];
	});
	return [...rows, [{text: `${label(floor)}  `.padStart(margin).padEnd(width, '▔'), tone: 'grey'}]];
}
