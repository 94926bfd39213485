import {tallyTitle} from '../../../app/game/boards.js';
import type {Dashboard} from '../../../app/views/pages/meters.js';
import {columnChart, tabulated} from '../../../app/views/pages/meters.js';
import {type Block, prose} from '../../../app/views/pages/page.js';
import {aside, cardColumns, deferred, type PageCard} from '../../../app/views/pages/sheet.js';
import {percentText} from '../../../app/words.js';
import {clamp, type Size} from '../../../board/grid.js';
import {speedText} from '../../../game/figures.js';
import type {Count} from '../../../game/tallies.js';
import {efficiencyOf, type Result, speedOf, type Tally} from '../../../game/tallies.js';
import type {Records} from '../../../storage/records.js';
import {counted} from '../../../text/phrases.js';
import {timeText} from '../../../text/time.js';

export function shareWon({played, won}: Count): string {
	return played === 0 ? '-' : percentText(won / played);
}

export function countText(count: Count): string {
	return count.played === 0 ? 'none yet' : `${counted(count.played, 'game')}, ${shareWon(count)} won`;
}

function timesOf({best: [fastest], won, winningTime}: Tally): string[] {
	return [fastest ? timeText(fastest.elapsed) : '-', won > 0 ? timeText(winningTime / won) : '-'];
}

const digits = (count: number): number => String(count).length;

/** Whatever makes a column of the overview wide. */
const sizes: readonly ((tally: Tally) => number)[] = [
	tally => tallyTitle(tally).length,
	({played}) => played,
	({played, won}) => won / (played || 1),
	({best}) => best[0]?.elapsed ?? 0,
	({won, winningTime}) => winningTime / (won || 1),
	({streak, longestStreak}) => digits(streak) + digits(longestStreak),
];

/** A short list stands for itself. Of a long one, the presets at its head and the largest by each measure do. */
function widestOf(tallies: readonly Tally[]): Tally[] {
	const largest = sizes.map(sizeOf => tallies.reduce((most, tally) => (sizeOf(tally) > sizeOf(most) ? tally : most)));
	return [...tallies.slice(0, 20), ...largest];
}

function secondsLabel(seconds: number): string {
	return `${seconds.toFixed(seconds < 100 ? 1 : 0)}s`;
}

const abbreviations = [
	['noGuess', 'NG is no-guess; a digit after it is the level.'],
	['standard', 'STD is standard.'],
	['judged', 'J is judged.'],
] as const;

export function boardsCard(title: string, tallies: readonly Tally[]): PageCard {
	const shareOf = ({won, played}: Tally): number => won / (played || 1);
	const counts = (tally: Tally): string[] => [tallyTitle(tally), shareWon(tally), String(tally.played)];
	const rest = (tally: Tally): string[] => [...timesOf(tally), `${tally.streak}/${tally.longestStreak}`];
	const key = abbreviations.flatMap(([rule, text]) => (tallies.some(tally => tally[rule]) ? text : [])).join(' ');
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

export function latestCard({classic: {recent}}: Records): PageCard[] {
	if (recent.length === 0) return [];
	const body = (width: number): Block => {
		const pitch = recent.length * 2 <= width ? 2 : 1;
		const games = recent.slice(0, width).toReversed();
		return [games.map(({won}) => ({text: (won ? '■' : 'x').padEnd(pitch), tone: won ? 'green' : 'red'}))];
	};
	return [{title: 'Latest games', note: `${recent.filter(({won}) => won).length} of ${recent.length} won`, body}];
}

export function timesCard({recentTimes}: Tally, title: string, height: number): PageCard {
	const series = {values: recentTimes.map(time => time / 1000), label: secondsLabel, best: 'least'} as const;
	return {
		title,
		note: 'fastest in gold',
		body: width => (recentTimes.length > 0 ? columnChart(series, width, height) : prose(width, 'None is on record.')),
	};
}

export function boardDashboard(tally: Tally): Dashboard {
	const {best, won, winningTime} = tally;
	const seconds = (time = 0): string => (time / 1000).toFixed(time < 100_000 ? 2 : 0);
	const figures = [
		['best, seconds', seconds(best[0]?.elapsed), 'yellow'],
		[`won, of ${tally.played}`, shareWon(tally), 'green'],
		['mean, seconds', seconds(winningTime / (won || 1))],
		[`streak; best ${tally.longestStreak}`, tally.streak, 'cyan'],
	] as const;
	const rowOf = (result: Result): string[] => [
		`${best.indexOf(result) + 1}`.padEnd(3) + timeText(result.elapsed),
		result.date,
		speedText(speedOf(result)),
		percentText(efficiencyOf(result)),
		String(result.bbbv),
	];
	const toneOf = (result: Result) => (result === best[0] ? 'yellow' : undefined);
	const table = {head: ['#  Time', 'Date', '3BV/s', 'Eff', '3BV'], items: best, rowOf, toneOf} as const;
	const games: PageCard = {title: 'Best games', body: inner => tabulated(table, inner)};
	const body = ({width, height}: Size): Block => {
		const spare = height - 3;
		const isStacked = width < 72 || spare - best.length >= 10;
		const chartHeight = isStacked ? clamp(spare - best.length - 3, 5, 14) : clamp(spare, 4, 14);
		const cards = [timesCard(tally, 'Recent winning times', chartHeight), games];
		return cardColumns(cards, width, isStacked ? width : 35);
	};
	return {title: tallyTitle(tally), figures, body};
}
