import {tallyTitle} from '../../../app/game/boards.js';
import type {Dashboard} from '../../../app/views/pages/meters.js';
import {columnChart, tabulated} from '../../../app/views/pages/meters.js';
import type {Block, Row} from '../../../app/views/pages/page.js';
import {aside, cardColumns, type PageCard} from '../../../app/views/pages/sheet.js';
import {percentText} from '../../../app/words.js';
import {clamp, type Size} from '../../../board/grid.js';
import {figuresFrom, speedText} from '../../../game/figures.js';
import {gamesOn, rollingMean} from '../../../game/history.js';
import {bestsOf, efficiencyOf, type Result, speedOf, type Tally} from '../../../game/tallies.js';
import {timeText} from '../../../text/time.js';
import type {History} from '../state/notes.js';

const spans = [5, 12, 50];
/** Each point of a trend is the mean of so many games, or of all there were until then. */
const smoothing = 5;
const winRateSmoothing = 20;
const mostPoints = 80;

function tableCard(title: string, head: Row, items: readonly Row[]): PageCard {
	return {title, body: width => tabulated({head, items, rowOf: row => row}, width)};
}

function recordsCard(tally: Tally): PageCard {
	const {bestSpeed, bestEfficiency, bestNoFlag} = bestsOf(tally);
	const row = (name: string, result: Result | undefined, textOf: (result: Result) => string): string[] =>
		result ? [name, textOf(result), result.date] : [name, '-', '-'];
	const rows = [
		row('Time', tally.best[0], ({elapsed}) => timeText(elapsed)),
		row('3BV/s', bestSpeed, result => speedText(speedOf(result))),
		row('Efficiency', bestEfficiency, result => percentText(efficiencyOf(result))),
		row('No flags', bestNoFlag, ({elapsed}) => timeText(elapsed)),
	];
	return tableCard('Records', ['Record', 'Best', 'Date'], rows);
}

type Results = {readonly speeds: number[]; readonly efficiencies: number[]; readonly wins: number[]};

function resultsOf(tally: Tally, history: History | undefined): Results {
	const games = gamesOn(tally, history?.games ?? []);
	const won = games.filter(({status}) => status === 'won').map(figuresFrom);
	return {
		speeds: won.flatMap(({bbbvPerSecond}) => bbbvPerSecond ?? []),
		efficiencies: won.map(({efficiency}) => efficiency),
		wins: games.map(({status}) => Number(status === 'won')),
	};
}

function averagesCard(tally: Tally, history: History | undefined): PageCard {
	const {speeds, efficiencies, wins} = resultsOf(tally, history);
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
	return tableCard('Averages', ['Mean of last', ...spans.map(String)], rows);
}

function smoothed(values: readonly number[], span: number): number[] {
	const last = values.slice(-(mostPoints + span));
	return last.map((_, at) => rollingMean(last.slice(0, at + 1), Math.min(span, at + 1)) ?? 0).slice(-mostPoints);
}

type Trend = {readonly title: string; readonly values: readonly number[]; readonly label: (value: number) => string};

function trendsOf(tally: Tally, history: History | undefined): Trend[] {
	const {speeds, efficiencies, wins} = resultsOf(tally, history);
	const trend = (name: string, values: readonly number[], span: number, label: (value: number) => string): Trend[] =>
		values.length < 3 ? [] : [{title: `${name}, mean of ${span}`, values: smoothed(values, span), label}];
	return [
		...trend('3BV/s', speeds, smoothing, speedText),
		...trend('Efficiency', efficiencies, smoothing, percentText),
		...trend('Games won', wins, winRateSmoothing, percentText),
	];
}

function formCards(tally: Tally, history: History | undefined, {width, height}: Size): Block {
	const tables = cardColumns([recordsCard(tally), averagesCard(tally, history)], width, 37);
	const trends = trendsOf(tally, history);
	const across = clamp(Math.floor(width / 34), 1, trends.length || 1);
	const rows = Math.ceil(trends.length / across) || 1;
	const spare = height - tables.length;
	const chartHeight = clamp(Math.floor(spare / (spare >= rows * 7 ? rows : 1)) - 3, 4, 20);
	const charts = trends.map(
		({title, values, label}): PageCard => ({
			title,
			body: inner => columnChart({values, label, best: 'most', isTrend: true}, inner, chartHeight),
		}),
	);
	const waiting: PageCard = {
		title: 'Trends',
		body: inner => aside('They are drawn from your third game on this board.', inner),
	};
	const lines = Array.from({length: rows}, (_, row) => charts.slice(row * across, (row + 1) * across));
	return [...tables, ...lines.flatMap(cards => cardColumns(cards.length > 0 ? cards : [waiting], width, 32))];
}

export function formDashboard(tally: Tally, history: History | undefined): Dashboard {
	return {title: `${tallyTitle(tally)} form`, figures: [], body: room => formCards(tally, history, room)};
}
