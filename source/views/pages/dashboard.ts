'use lazy';
import {clamp, type Size} from '../../board/grid.js';
import {counted, timeText} from '../../board/text.js';
import {speedText} from '../../classic/figures.js';
import {efficiencyOf, gamesPlayed, type Result, speedOf, type Tally} from '../../classic/records.js';
import {type Subject, subjectsOf, talliesOf, tallyTitle} from '../../state/reader/statistics.js';
import {percentText} from '../../state/words.js';
import type {Records} from '../../storage/records.js';
import {formBoard, lossesBoard, patternsBoard} from '../coach/dashboard.js';
import {delveDashboard} from '../delve/dashboard.js';
import {roomsDashboard} from '../rooms/records.js';
import {dungeonDashboard} from '../run/dashboard.js';
import {countOf} from './drawings.js';
import {columnChart, tabulated, tiles} from './meters.js';
import {type Block, type Page, type PageButton, prose} from './page.js';
import {aside, type Card, carded, dealt, deferred, termCard} from './sheet.js';
import {otherGames, type Past, secondsLabel, shareWon, timesOf, widestOf} from './statistics.js';

const boardsAtHead = 8;

function boardsCard(title: string, tallies: readonly Tally[]): Card {
	const shareOf = ({won, played}: Tally): number => won / (played || 1);
	const counts = (tally: Tally): string[] => [tallyTitle(tally), shareWon(tally), String(tally.played)];
	const rest = (tally: Tally): string[] => [...timesOf(tally), `${tally.streak}/${tally.longestStreak}`];
	const key = tallies.some(({noGuess}) => noGuess) ? 'NG is no-guess; a digit after it is the level.' : '';
	return {
		title,
		body(width) {
			const head = ['Board', 'Won', 'Games', 'Best', 'Mean', 'Streak'].slice(0, width < 44 ? 3 : width < 54 ? 4 : 6);
			const rowOf = (tally: Tally): string[] => [...counts(tally), ...rest(tally)];
			const table = (): Block => tabulated({head, items: tallies, widest: widestOf(tallies), rowOf, shareOf}, width);
			return [...deferred(tallies.length + 1, table), ...aside(key, width)];
		},
	};
}

function latestCard({classic: {recent}}: Records): Card[] {
	if (recent.length === 0) return [];
	const body = (width: number): Block => {
		const pitch = recent.length * 2 <= width ? 2 : 1;
		const games = recent.slice(0, width).toReversed();
		return [games.map(({won}) => ({text: (won ? '■' : 'x').padEnd(pitch), tone: won ? 'green' : 'red'}))];
	};
	return [{title: 'Latest games', note: `${recent.filter(({won}) => won).length} of ${recent.length} won`, body}];
}

function timesCard({recentTimes}: Tally, title: string, height: number): Card {
	const series = {values: recentTimes.map(time => time / 1000), label: secondsLabel, best: 'least'} as const;
	return {
		title,
		note: 'fastest in gold',
		body: width => (recentTimes.length > 0 ? columnChart(series, width, height) : prose(width, 'None is on record.')),
	};
}

function overview({records, today}: Past, {width, height}: Size): Block {
	const {classic, delve, dungeon} = records;
	const tallies = talliesOf(records);
	const total = (of: (tally: Tally) => number): number => tallies.reduce((sum, tally) => sum + of(tally), 0);
	const most = (of: (tally: Tally) => number): Tally =>
		tallies.reduce((best, each) => (of(each) > of(best) ? each : best));
	const head = tiles(
		[
			countOf(gamesPlayed(classic), 'game'),
			['ranked won', shareWon({played: total(({played}) => played), won: total(({won}) => won)}), 'green'],
			['best streak', most(({longestStreak}) => longestStreak).longestStreak, 'yellow'],
			countOf(
				delve.tallies.reduce((sum, {runs}) => sum + runs, 0),
				'delve',
			),
			['deepest floor', Math.max(dungeon.bestDepth, ...delve.tallies.map(({bestDepth}) => bestDepth)), 'cyan'],
			countOf(
				delve.tallies.reduce((sum, {crowns}) => sum + crowns, 0),
				'crown',
				'yellow',
			),
		],
		width,
	);
	const [first, others] = [tallies.slice(0, boardsAtHead), tallies.slice(boardsAtHead)];
	const cards = [...termCard('Other games', otherGames(records, today)), ...latestCard(records)];
	const above = [...head, ...carded(boardsCard('Classic', first), width), ...dealt(cards, width, 44)];
	const favourite = most(({recentTimes}) => recentTimes.length);
	const spare = height - above.length - 3;
	const hasChart = spare >= 4 && favourite.recentTimes.length > 1;
	return [
		...above,
		...(hasChart
			? carded(timesCard(favourite, `${tallyTitle(favourite)}: winning times`, Math.min(14, spare)), width)
			: []),
		...(others.length > 0 ? carded(boardsCard(counted(others.length, 'more board'), others), width) : []),
	];
}

function boardDashboard(tally: Tally, {width, height}: Size): Block {
	const {best, won, winningTime} = tally;
	const seconds = (time = 0): string => (time / 1000).toFixed(time < 100_000 ? 2 : 0);
	const head = tiles(
		[
			['best, seconds', seconds(best[0]?.elapsed), 'yellow'],
			[`won, of ${tally.played}`, shareWon(tally), 'green'],
			['mean, seconds', seconds(winningTime / (won || 1))],
			[`streak; best ${tally.longestStreak}`, tally.streak, 'cyan'],
		],
		width,
	);
	const rowOf = (result: Result): string[] => [
		`${best.indexOf(result) + 1}`.padEnd(3) + timeText(result.elapsed),
		result.date,
		speedText(speedOf(result)),
		percentText(efficiencyOf(result)),
		String(result.bbbv),
	];
	const toneOf = (result: Result) => (result === best[0] ? 'yellow' : undefined);
	const table = {head: ['#  Time', 'Date', '3BV/s', 'Eff', '3BV'], items: best, rowOf, toneOf} as const;
	const games: Card = {title: 'Best games', body: inner => tabulated(table, inner)};
	const spare = height - head.length - 3;
	const isStacked = width < 72 || spare - best.length >= 10;
	const chartHeight = isStacked ? clamp(spare - best.length - 3, 5, 14) : clamp(spare, 4, 14);
	const cards = [timesCard(tally, 'Recent winning times', chartHeight), games];
	return [...head, ...dealt(cards, width, isStacked ? width : 35)];
}

function pageOn(subject: Subject, past: Past, room: Size): Page {
	const {records, history, today} = past;
	if (subject === 'overview') return {title: 'Statistics', lines: overview(past, room)};
	if (subject === 'losses') return {title: 'Losses', lines: lossesBoard(records, history, room)};
	if (subject === 'patterns') return {title: 'Patterns', lines: patternsBoard(history, today, room)};
	if (subject === 'delve') return {title: 'Delve', lines: delveDashboard(records, today, room)};
	if (subject === 'rooms') return {title: 'Rooms with rules', lines: roomsDashboard(records.rooms, room)};
	if (subject === 'dungeon') return {title: 'Dungeon', lines: dungeonDashboard(records.dungeon, room)};
	if ('formOn' in subject)
		return {title: `${tallyTitle(subject.formOn)} form`, lines: formBoard(subject.formOn, history, room)};
	return {title: tallyTitle(subject), lines: boardDashboard(subject, room)};
}

const replaysButton: PageButton = {label: 'REPLAYS', shortLabel: 'WATCH', action: {type: 'replays'}};

export function statisticsPage(past: Past, room: Size, index: number): Page {
	return {...pageOn(subjectsOf(past.records)[index] as Subject, past, room), buttons: [replaysButton]};
}
