import {clamp, type Size} from '../../board/grid.js';
import type {Tally} from '../../classic/records.js';
import type {History} from '../../state/coach/notes.js';
import type {Records} from '../../storage/records.js';
import {countOf} from '../pages/drawings.js';
import {columnChart, tabulated, tiles} from '../pages/meters.js';
import {type Block, prose, type Row} from '../pages/page.js';
import {aside, type Card, carded, dealt} from '../pages/sheet.js';
import {
	averageTable,
	drillCounts,
	lossAdvice,
	lossTable,
	patternKey,
	patternTable,
	recordTable,
	type TextTable,
	trendsOf,
} from './statistics.js';

const asIs = (row: Row): Row => row;

function tableCard(title: string, [head, items]: TextTable): Card {
	return {title, body: width => tabulated({head, items, rowOf: asIs}, width)};
}

export function formBoard(tally: Tally, history: History | undefined, {width, height}: Size): Block {
	const tables = dealt(
		[tableCard('Records', recordTable(tally)), tableCard('Averages', averageTable(tally, history))],
		width,
		37,
	);
	const trends = trendsOf(tally, history);
	const across = clamp(Math.floor(width / 34), 1, trends.length || 1);
	const rows = Math.ceil(trends.length / across) || 1;
	const spare = height - tables.length;
	const chartHeight = clamp(Math.floor(spare / (spare >= rows * 7 ? rows : 1)) - 3, 4, 20);
	const charts = trends.map(
		({title, values, label}): Card => ({
			title,
			body: inner => columnChart({values, label, best: 'most', isTrend: true}, inner, chartHeight),
		}),
	);
	const waiting: Card = {
		title: 'Trends',
		body: inner => aside('They are drawn from your third game on this board.', inner),
	};
	const lines = Array.from({length: rows}, (_, row) => charts.slice(row * across, (row + 1) * across));
	return [...tables, ...lines.flatMap(cards => dealt(cards.length > 0 ? cards : [waiting], width, 32))];
}

export function lossesBoard(records: Records, history: History | undefined, {width}: Size): Block {
	const {table, unknown} = lossTable(records, history?.games ?? []);
	const [head, items] = table;
	const lost = ([, count]: Row): number => Number(count) || 0;
	const isLuck = ([cause]: Row): boolean => cause === 'Forced guess';
	const sum = (rows: readonly Row[]): number => rows.reduce((total, row) => total + lost(row), 0);
	const most = Math.max(1, ...items.map(lost));
	const causes = {
		items,
		rowOf: asIs,
		shareOf: (row: Row) => lost(row) / most,
		toneOf: (row: Row) => (isLuck(row) ? 'blue' : 'red'),
	} as const;
	const body = (inner: number): Block => [
		...tabulated({...causes, head: inner < 44 ? head.slice(0, 3) : head}, inner),
		...aside(unknown, inner),
		[],
		...prose(inner, lossAdvice),
	];
	const figures = [
		countOf(sum(items), 'loss', 'white', 'losses'),
		['bad luck', sum(items.filter(isLuck)), 'blue'],
		['avoidable', sum(items.filter(row => !isLuck(row))), 'red'],
	] as const;
	return [...tiles(figures, width), ...carded({title: 'Why you lose', body}, width)];
}

export function patternsBoard(history: History | undefined, today: string, {width}: Size): Block {
	const {kept, due, learnt} = drillCounts(history, today);
	const body = (inner: number): Block => {
		const [head, items] = patternTable(history, inner >= 54);
		const inGames = (row: Row): number => Number.parseFloat(row.at(-3) ?? '') || 0;
		const slowest = Math.max(0.1, ...items.map(inGames));
		const shareOf = (row: Row): number => inGames(row) / slowest;
		return [
			...tabulated({head, items, rowOf: asIs, shareOf, toneOf: () => 'cyan'}, inner),
			...aside(patternKey, inner),
		];
	};
	const figures = [countOf(kept, 'own drill'), ['due', due, 'yellow'], ['learnt', learnt, 'green']] as const;
	return [...tiles(figures, width), ...carded({title: 'Time to see each', body}, width)];
}
