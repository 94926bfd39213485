'use lazy';
import {clamp} from '../../board/grid.js';
import {counted, shortened, timeText} from '../../board/text.js';
import {speedText} from '../../classic/figures.js';
import {type Count, efficiencyOf, speedOf, type Tally} from '../../classic/records.js';
import type {DungeonRecords} from '../../dungeon/graveyard.js';
import type {History} from '../../state/coach/notes.js';
import {type Subject, subjectsOf, talliesOf, tallyTitle} from '../../state/reader/statistics.js';
import {paragraphs, percentText, plainText} from '../../state/words.js';
import {type DailyRecord, nextDailyText, streakOn} from '../../storage/daily-record.js';
import type {Records} from '../../storage/records.js';
import {formPage, lossesPage, patternsPage} from '../coach/statistics.js';
import {delveRecordsPage} from '../delve/statistics.js';
import {roomRecordsPage} from '../rooms/records.js';
import {chartOf} from './chart.js';
import {blankLine, built, type Definition, definitions, heading, longTable, type Page, prose, table} from './page.js';

const narrow = 64;

export function shareWon({played, won}: Count): string {
	return played === 0 ? '-' : percentText(won / played);
}

function countText(count: Count): string {
	return count.played === 0 ? 'none yet' : `${counted(count.played, 'game')}, ${shareWon(count)} won`;
}

export function timesOf({best: [fastest], won, winningTime}: Tally): string[] {
	return [fastest ? timeText(fastest.elapsed) : '-', won > 0 ? timeText(winningTime / won) : '-'];
}

function dailyText(record: DailyRecord | undefined, today: string): string {
	return record
		? `streak ${streakOn(record, today)}, longest ${record.longestStreak}, ${nextDailyText(today)}`
		: `none yet, ${nextDailyText(today)}`;
}

const digits = (count: number): number => String(count).length;

/** Whatever makes a column of the overview wide. */
const sizes: readonly ((tally: Tally) => number)[] = [
	({width, height, mines, noGuess}) => digits(width) + digits(height) + digits(mines) + 3 * Number(noGuess),
	({played}) => played,
	({played, won}) => won / (played || 1),
	({best}) => best[0]?.elapsed ?? 0,
	({won, winningTime}) => winningTime / (won || 1),
	({streak, longestStreak}) => digits(streak) + digits(longestStreak),
];

/** A short list stands for itself. Of a long one, the presets at its head and the largest by each measure do. */
export function widestOf(tallies: readonly Tally[]): Tally[] {
	const largest = sizes.map(sizeOf => tallies.reduce((most, tally) => (sizeOf(tally) > sizeOf(most) ? tally : most)));
	return [...tallies.slice(0, 20), ...largest];
}

/** Summed here, so that opening the statistics does not wait for the delve's code to load. */
function delveTotals({delve: {tallies}}: Records): string {
	if (tallies.length === 0) return 'none yet';
	const sum = (key: 'runs' | 'crowns'): number => tallies.reduce((total, tally) => total + tally[key], 0);
	const deepest = Math.max(...tallies.map(({bestDepth}) => bestDepth));
	return `${counted(sum('runs'), 'run')}, deepest floor ${deepest}, ${counted(sum('crowns'), 'crown')}`;
}

export function otherGames(records: Records, today: string): Definition[] {
	const {practice, assisted} = records.classic;
	const {runs, bestDepth} = records.dungeon;
	return [
		['Delve', delveTotals(records)],
		['Dungeon', runs === 0 ? 'none yet' : `${counted(runs, 'run')}, deepest floor ${bestDepth}`],
		['Daily board', dailyText(records.dailyGame, today)],
		['Daily run', dailyText(records.dailyRun, today)],
		['Practice', countText(practice)],
		['With hints', countText(assisted)],
	];
}

function overview(records: Records, today: string, width: number): Page {
	const tallies = talliesOf(records);
	const counts = (tally: Tally): string[] => [tallyTitle(tally), String(tally.played), shareWon(tally)];
	const streaks = ({streak, longestStreak}: Tally): string[] => [String(streak), String(longestStreak)];
	const boards = {items: tallies, widest: widestOf(tallies)};
	const tables =
		width >= narrow
			? longTable(
					['Board', 'Games', 'Won', 'Best', 'Mean', 'Streak', 'Longest'],
					boards,
					tally => [...counts(tally), ...timesOf(tally), ...streaks(tally)],
					width,
				)
			: [
					...longTable(
						['Board', 'Games', 'Won', 'Streak'],
						boards,
						tally => [...counts(tally), `${tally.streak}/${tally.longestStreak}`],
						width,
					),
					blankLine,
					...longTable(['Board', 'Best', 'Mean'], boards, tally => [tallyTitle(tally), ...timesOf(tally)], width),
				];
	const notes = [
		...(width < narrow ? ['Streak is running/longest.'] : []),
		...(tallies.some(({noGuess}) => noGuess) ? ['NG is no-guess; a digit after it is the level.'] : []),
	];
	return {
		title: 'Statistics',
		lines: [
			...tables,
			...paragraphs([{text: notes.join(' '), tone: 'grey'}], width),
			blankLine,
			...definitions(otherGames(records, today), width),
		],
	};
}

export function secondsLabel(seconds: number): string {
	return `${seconds.toFixed(seconds < 100 ? 1 : 0)}s`;
}

function boardPage(tally: Tally, width: number): Page {
	const rows = tally.best.map((result, index) => [
		String(index + 1),
		timeText(result.elapsed),
		...(width >= narrow ? [String(result.bbbv)] : []),
		speedText(speedOf(result)),
		percentText(efficiencyOf(result)),
		result.date,
	]);
	const times = tally.recentTimes.map(time => time / 1000);
	const chart =
		times.length > 0 ? [heading('Recent winning times'), ...chartOf(times, width, secondsLabel, 0.5), blankLine] : [];
	return {
		title: tallyTitle(tally),
		lines: [
			...chart,
			heading('Best games'),
			...table(['#', 'Time', ...(width >= narrow ? ['3BV'] : []), '3BV/s', 'Eff', 'Date'], rows, width),
		],
	};
}

function dungeonPage({runs, victories, bestDepth, bestScore, graveyard}: DungeonRecords, width: number): Page {
	const graves = graveyard.map(
		({depth, rooms, score, cause, seed, date, victory, practice}): Definition => [
			`Floor ${depth}`,
			`${counted(score, 'point')}, ${counted(rooms, 'room')}${victory ? ', the amulet' : ''}. Ended by ${cause}. ${date}, seed ${shortened(seed)}${practice ? ', practice' : ''}`,
			victory ? 'yellow' : 'cyan',
		],
	);
	const lines = [
		...table(
			['Runs', 'Victories', 'Deepest', 'Best score'],
			[[runs, victories, bestDepth, bestScore].map(String)],
			width,
		),
		blankLine,
		heading('Graveyard'),
		...(graves.length > 0 ? definitions(graves, width) : prose(width, 'Nobody lies here yet.')),
	];
	return {title: 'Dungeon', lines};
}

/** All that the statistics are made from. */
export type Past = {readonly records: Records; readonly today: string; readonly history?: History | undefined};

function pageOn(subject: Subject, {records, history, today}: Past, width: number): Page {
	if (subject === 'losses') return lossesPage(records, history, width);
	if (subject === 'patterns') return patternsPage(history, today, width);
	if (subject === 'overview') return overview(records, today, width);
	if (subject === 'delve') return delveRecordsPage(records, today, width);
	if (subject === 'rooms') return roomRecordsPage(records.rooms, width);
	if (subject === 'dungeon') return dungeonPage(records.dungeon, width);
	return 'formOn' in subject ? formPage(subject.formOn, history, width) : boardPage(subject, width);
}

/** Every page, as plain text. */
export function statisticsLines(records: Records, today: string, columns: number, history?: History): string[] {
	const past = {records, today, history};
	return subjectsOf(records)
		.map(subject => pageOn(subject, past, clamp(columns - 1, 38, 78)))
		.flatMap(({title, lines}) => ['', title.toUpperCase(), ...lines.map(line => plainText(built(line)).trimEnd())])
		.slice(1);
}
