'use lazy';
import {clamp, type Size} from '../../../board/grid.js';
import {gamesPlayed, type Tally} from '../../../game/tallies.js';
import {
	boardDashboard,
	boardsCard,
	countText,
	latestCard,
	shareWon,
	timesCard,
} from '../../../modes/classic/views/statistics.js';
import type {History} from '../../../modes/coach/state/notes.js';
import {formDashboard} from '../../../modes/coach/views/form.js';
import {lossesDashboard, patternsDashboard} from '../../../modes/coach/views/statistics.js';
import {delveDashboard} from '../../../modes/delve/views/statistics.js';
import {dungeonDashboard} from '../../../modes/dungeon/views/statistics.js';
import {roomsDashboard} from '../../../modes/rooms/views/statistics.js';
import {type DailyRecord, nextDailyText, streakOn} from '../../../storage/daily-record.js';
import type {Records} from '../../../storage/records.js';
import {counted} from '../../../text/phrases.js';
import {type Subject, subjectsOf, talliesOf, tallyTitle} from '../../reader/statistics.js';
import {plainText} from '../../words.js';
import {countOf} from './drawings.js';
import type {Dashboard} from './meters.js';
import {tiles} from './meters.js';
import type {Piece} from './page.js';
import {type Block, built, type Page, type PageButton} from './page.js';
import {carded, dealt, gap, spaced, termCard, terms} from './sheet.js';

/** All that the statistics are made from. */
type Past = {readonly records: Records; readonly today: string; readonly history?: History | undefined};

const boardsAtHead = 8;
/** No two cards stand side by side in so few columns, so print reads from top to bottom. */
const widestPrint = 66;

function dailyText(record: DailyRecord | undefined, today: string): string {
	return record
		? `streak ${streakOn(record, today)}, longest ${record.longestStreak}, ${nextDailyText(today)}`
		: `none yet, ${nextDailyText(today)}`;
}

function overview({records, today}: Past): Dashboard {
	const {classic, delve, dungeon} = records;
	const tallies = talliesOf(records);
	const total = (key: 'played' | 'won'): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
	const most = (of: (tally: Tally) => number): Tally =>
		tallies.reduce((best, each) => (of(each) > of(best) ? each : best));
	const delves = (key: 'runs' | 'crowns'): number =>
		[...delve.tallies, ...(key === 'runs' ? (delve.apart ?? []) : [])].reduce((sum, tally) => sum + tally[key], 0);
	const deepestDelve = Math.max(0, ...delve.tallies.map(({bestDepth}) => bestDepth));
	const runsText = (runs: number, depth: number, ...more: string[]): string =>
		runs === 0 ? 'none yet' : [counted(runs, 'run'), `deepest floor ${depth}`, ...more].join(', ');
	const figures = [
		countOf(gamesPlayed(classic), 'game'),
		['ranked won', shareWon({played: total('played'), won: total('won')}), 'green'],
		['best streak', most(({longestStreak}) => longestStreak).longestStreak, 'yellow'],
		countOf(delves('runs'), 'delve'),
		['deepest floor', Math.max(dungeon.bestDepth, deepestDelve), 'cyan'],
		countOf(delves('crowns'), 'crown', 'yellow'),
	] as const;
	const otherGames = termCard('Other games', [
		['Delve', runsText(delves('runs'), deepestDelve, counted(delves('crowns'), 'crown'))],
		['Dungeon', runsText(dungeon.runs, dungeon.bestDepth)],
		['Daily board', dailyText(records.dailyGame, today)],
		['Daily run', dailyText(records.dailyRun, today)],
		['Practice', countText(classic.practice)],
		['With hints', countText(classic.assisted)],
	]);
	const [first, others] = [tallies.slice(0, boardsAtHead), tallies.slice(boardsAtHead)];
	const favourite = most(({recentTimes}) => recentTimes.length);
	const body = ({width, height}: Size): Block => {
		const above = [
			...carded(boardsCard('Classic', first), width),
			...dealt([...otherGames, ...latestCard(records)], width, 44),
		];
		const chartRows = Math.min(14, height - above.length - 3);
		const chart = timesCard(favourite, `${tallyTitle(favourite)}: winning times`, chartRows);
		return [
			...above,
			...(chartRows >= 4 && favourite.recentTimes.length > 1 ? carded(chart, width) : []),
			...(others.length > 0 ? carded(boardsCard(counted(others.length, 'more board'), others), width) : []),
		];
	};
	return {title: 'Statistics', figures, body};
}

function dashboardOn(subject: Subject, past: Past): Dashboard {
	const {records, history, today} = past;
	if (subject === 'overview') return overview(past);
	if (subject === 'losses') return lossesDashboard(records, history);
	if (subject === 'patterns') return patternsDashboard(history, today);
	if (subject === 'delve') return delveDashboard(records, today);
	if (subject === 'rooms') return roomsDashboard(records.rooms);
	if (subject === 'dungeon') return dungeonDashboard(records.dungeon);
	return 'formOn' in subject ? formDashboard(subject.formOn, history) : boardDashboard(subject);
}

const replaysButton: PageButton = {label: 'REPLAYS', shortLabel: 'WATCH', action: {type: 'replays'}};

export function statisticsPage(past: Past, {width, height}: Size, index: number): Page {
	const {title, figures, body} = dashboardOn(subjectsOf(past.records)[index] as Subject, past);
	const head = tiles(figures, width);
	return {title, lines: [...head, ...body({width, height: height - head.length})], buttons: [replaysButton]};
}

/** Every page as plain text: its figures in words, and its cards without their pictures and bars. */
export function statisticsLines(records: Records, today: string, columns: number, history?: History): string[] {
	const width = clamp(columns - 1, 38, widestPrint);
	return subjectsOf(records)
		.flatMap(subject => {
			const {title, figures, body} = dashboardOn(subject, {records, today, history});
			const said = terms(
				figures.map(([label, value]) => [` ${label}`, String(value)]),
				width,
			);
			const cards = body({width, height: 0})
				.map(built)
				.filter(line => !line.some(({inlay}) => inlay));
			return [[{text: title.toUpperCase()}], ...spaced(said, cards)].map(line =>
				plainText(built(line).map((piece: Piece) => (piece.isBar ? gap(piece.text.length) : piece))).trimEnd(),
			);
		})
		.slice(0, -1);
}
