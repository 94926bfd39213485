import {dueCards} from '../../analysis/drills/training.js';
import {
	gamesOn,
	gamesTimed,
	type Loss,
	lossesIn,
	type PastGame,
	rollingMean,
	timingsIn,
} from '../../analysis/history.js';
import {kindNames} from '../../analysis/moment.js';
import {patterns} from '../../analysis/patterns/list.js';
import {counted, timeText} from '../../board/text.js';
import {figuresFrom, speedText} from '../../classic/figures.js';
import {bestsOf, efficiencyOf, gamesPlayed, type Result, speedOf, type Tally} from '../../classic/records.js';
import type {History} from '../../state/coach/notes.js';
import {tallyTitle} from '../../state/reader/statistics.js';
import {percentText} from '../../state/words.js';
import type {Records} from '../../storage/records.js';
import {chartOf} from '../pages/chart.js';
import {blankLine, heading, type Page, prose, type Row, table} from '../pages/page.js';
import {aside} from '../pages/sheet.js';

const spans = [5, 12, 50];
/** Each point of a trend is the mean of so many games, or of all there were until then. */
const smoothing = 5;
const winRateSmoothing = 20;
const mostPoints = 80;
const recentLosses = 50;

export type TextTable = readonly [head: Row, rows: readonly Row[]];

export function recordTable(tally: Tally): TextTable {
	const {bestSpeed, bestEfficiency, bestNoFlag} = bestsOf(tally);
	const row = (name: string, result: Result | undefined, textOf: (result: Result) => string): string[] =>
		result ? [name, textOf(result), result.date] : [name, '-', '-'];
	const rows = [
		row('Time', tally.best[0], ({elapsed}) => timeText(elapsed)),
		row('3BV/s', bestSpeed, result => speedText(speedOf(result))),
		row('Efficiency', bestEfficiency, result => percentText(efficiencyOf(result))),
		row('No flags', bestNoFlag, ({elapsed}) => timeText(elapsed)),
	];
	return [['Record', 'Best', 'Date'], rows];
}

type Series = {readonly speeds: number[]; readonly efficiencies: number[]; readonly wins: number[]};

function seriesOf(tally: Tally, history: History | undefined): Series {
	const games = gamesOn(tally, history?.games ?? []);
	const won = games.filter(({status}) => status === 'won').map(figuresFrom);
	return {
		speeds: won.flatMap(({bbbvPerSecond}) => bbbvPerSecond ?? []),
		efficiencies: won.map(({efficiency}) => efficiency),
		wins: games.map(({status}) => Number(status === 'won')),
	};
}

export function averageTable(tally: Tally, history: History | undefined): TextTable {
	const {speeds, efficiencies, wins} = seriesOf(tally, history);
	const row = (name: string, values: readonly number[], textOf: (mean: number) => string): string[] => [
		name,
		...spans.map(span => rollingMean(values, span)).map(mean => (mean === undefined ? '-' : textOf(mean))),
	];
	const rows = [
		row('Time', tally.recentTimes, timeText),
		row('3BV/s', speeds, speedText),
		row('Efficiency', efficiencies, percentText),
		row('Games won', wins, percentText),
	];
	return [['Mean of last', ...spans.map(String)], rows];
}

function smoothed(values: readonly number[], span: number): number[] {
	const last = values.slice(-(mostPoints + span));
	return last.map((_, at) => rollingMean(last.slice(0, at + 1), Math.min(span, at + 1)) ?? 0).slice(-mostPoints);
}

type Trend = {readonly title: string; readonly values: readonly number[]; readonly label: (value: number) => string};

export function trendsOf(tally: Tally, history: History | undefined): Trend[] {
	const {speeds, efficiencies, wins} = seriesOf(tally, history);
	const trend = (name: string, values: readonly number[], span: number, label: (value: number) => string): Trend[] =>
		values.length < 3 ? [] : [{title: `${name}, mean of ${span}`, values: smoothed(values, span), label}];
	return [
		...trend('3BV/s', speeds, smoothing, speedText),
		...trend('Efficiency', efficiencies, smoothing, percentText),
		...trend('Games won', wins, winRateSmoothing, percentText),
	];
}

export function formPage(tally: Tally, history: History | undefined, width: number): Page {
	return {
		title: `${tallyTitle(tally)} form`,
		lines: [
			...table(...recordTable(tally), width),
			blankLine,
			...table(...averageTable(tally, history), width),
			...trendsOf(tally, history).flatMap(({title, values, label}) => [
				blankLine,
				heading(title),
				...chartOf(values, width, label, 0.05),
			]),
		],
	};
}

const lossNames: Readonly<Record<Loss, string>> = {
	misread: kindNames.misread,
	'wrong-flag': 'Wrong flag',
	'needless-guess': kindNames['needless-guess'],
	'poor-guess': kindNames['poor-guess'],
	'forced-guess': kindNames['forced-guess'],
	'timed-out': 'Out of time',
	abandoned: 'Given up',
};

export function lossTable({classic}: Records, games: readonly PastGame[]): {table: TextTable; unknown: string} {
	const lost = games.filter(({status}) => status !== 'won');
	const columns = [lost, lost.slice(-recentLosses)].map(lossesIn);
	const totals = columns.map(losses => [...losses.values()].reduce((sum, count) => sum + count, 0));
	const rows = (Object.keys(lossNames) as Loss[]).map(loss => {
		const [ever = 0, lately = 0] = columns.map(losses => losses.get(loss) ?? 0);
		const [all = 0, recent = 0] = totals;
		return all === 0
			? [lossNames[loss], '-', '-', '-']
			: [lossNames[loss], String(ever), percentText(ever / all), percentText(lately / (recent || 1))];
	});
	const wins = [...classic.boards, classic.practice, classic.assisted, classic.dailies].reduce(
		(sum, {won}) => sum + won,
		0,
	);
	const unknown = gamesPlayed(classic) - wins - (totals[0] ?? 0);
	return {
		table: [['Cause', 'Lost', 'Share', `Last ${recentLosses}`], rows],
		unknown: unknown > 0 ? `No cause is on record for ${counted(unknown, 'loss', 'losses')}.` : '',
	};
}

export const lossAdvice =
	'Only a forced guess is bad luck. A misread dug a provable mine; a needless guess passed over a safe cell.';

export function lossesPage(records: Records, history: History | undefined, width: number): Page {
	const losses = lossTable(records, history?.games ?? []);
	return {
		title: 'Losses',
		lines: [...table(...losses.table, width), ...aside(losses.unknown, width), blankLine, ...prose(width, lossAdvice)],
	};
}

export function patternTable(history: History | undefined, isWide: boolean): TextTable {
	const timings = timingsIn(history?.games ?? []);
	const seconds = (time: number, count: number): string => (count > 0 ? `${(time / count / 1000).toFixed(1)}s` : '-');
	const rows = patterns.map(({id, name}) => {
		const [moves = 0, time = 0] = timings[id] ?? [];
		const {tries = 0, right = 0, time: drilled = 0} = history?.training.skills.get(id) ?? {};
		const inGames = isWide ? [name, moves > 0 ? String(moves) : '-'] : [id];
		return [...inGames, seconds(time, moves), tries > 0 ? `${right}/${tries}` : '-', seconds(drilled, right)];
	});
	return [['Pattern', ...(isWide ? ['Moves'] : []), 'Game', 'Right', 'Drill'], rows];
}

export const patternKey = `Game: the time before such a move, over your last ${gamesTimed} games. Right and Drill: your answers, and their time.`;

export function drillCounts(history: History | undefined, today: string): Record<'kept' | 'due' | 'learnt', number> {
	const cards = history?.training.cards ?? [];
	const due = history ? dueCards(history.training, today).length : 0;
	return {kept: cards.length, due, learnt: cards.filter(card => card.due === Number.POSITIVE_INFINITY).length};
}

export function patternsPage(history: History | undefined, today: string, width: number): Page {
	const {kept, due, learnt} = drillCounts(history, today);
	return {
		title: 'Patterns',
		lines: [
			...table(...patternTable(history, width >= 56), width),
			...aside(patternKey, width),
			blankLine,
			...prose(width, `Your own mistakes: ${kept} kept as drills, ${due} due, ${learnt} learnt.`),
		],
	};
}
