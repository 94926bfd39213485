import type {Past} from '../../app/app-state.js';
import {boardsWon, recentReplays, replayEntry, talliesOf, tallyTitle} from '../../app/game/boards.js';
import {dailyJson, dailyText, inSeconds} from '../../app/reader/report.js';
import {allStatistics, type Statistics} from '../../app/reader/statistics.js';
import {countOf} from '../../app/views/pages/drawings.js';
import type {Dashboard} from '../../app/views/pages/meters.js';
import type {Block} from '../../app/views/pages/page.js';
import {cardBlock, cardColumns, termCard} from '../../app/views/pages/sheet.js';
import {earned} from '../../app/views/previews/preview.js';
import type {Size} from '../../board/grid.js';
import {layoutTitle, presetNameOf, presetNames, presets} from '../../game/setup.js';
import {bestsOf, efficiencyOf, gamesPlayed, speedOf, type Tally} from '../../game/tallies.js';
import {counted} from '../../text/phrases.js';
import {timeText} from '../../text/time.js';
import {boardDashboard, boardsCard, countText, latestCard, shareWon, timesCard} from './views/statistics.js';

const boardsAtHead = 8;

function overview(past: Past): Dashboard {
	const {records, today} = past;
	const {classic} = records;
	const tallies = talliesOf(records);
	const total = (key: 'played' | 'won'): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
	const most = (of: (tally: Tally) => number): Tally =>
		tallies.reduce((best, each) => (of(each) > of(best) ? each : best));
	const others = allStatistics().flatMap(({overview: of}) => of?.(past) ?? []);
	const figures = [
		countOf(gamesPlayed(classic), 'game'),
		['ranked won', shareWon({played: total('played'), won: total('won')}), 'green'],
		['best streak', most(({longestStreak}) => longestStreak).longestStreak, 'yellow'],
		...others.flatMap(({figures: own = []}) => own),
	] as const;
	const otherGames = termCard('Other games', [
		...others.flatMap(({lines}) => lines),
		['Daily board', dailyText(records.dailyGame, today)],
		['Practice', countText(classic.practice)],
		['With hints', countText(classic.assisted)],
	]);
	const [first, rest] = [tallies.slice(0, boardsAtHead), tallies.slice(boardsAtHead)];
	const favourite = most(({recentTimes}) => recentTimes.length);
	const body = ({width, height}: Size): Block => {
		const above = [
			...cardBlock(boardsCard('Classic', first), width),
			...cardColumns([...otherGames, ...latestCard(records)], width, 44),
		];
		const chartRows = Math.min(14, height - above.length - 3);
		const chart = timesCard(favourite, `${tallyTitle(favourite)}: winning times`, chartRows);
		return [
			...above,
			...(chartRows >= 4 && favourite.recentTimes.length > 1 ? cardBlock(chart, width) : []),
			...(rest.length > 0 ? cardBlock(boardsCard(counted(rest.length, 'more board'), rest), width) : []),
		];
	};
	return {title: 'Statistics', figures, body};
}

function json({records, today}: Past): object {
	const boards = talliesOf(records).map(tally => {
		const {width, height, mines, noGuess, played, won, streak, longestStreak, best} = tally;
		const {bestSpeed, bestEfficiency, bestNoFlag} = bestsOf(tally);
		return {
			name: tallyTitle(tally),
			...{width, height, mines, noGuess, played, won, streak, longestStreak},
			bestSeconds: best[0] ? inSeconds(best[0].elapsed) : null,
			level: tally.level ?? null,
			standard: tally.standard ?? false,
			judged: tally.judged ?? false,
			bestBbbvPerSecond: (bestSpeed && speedOf(bestSpeed)) ?? null,
			bestEfficiency: bestEfficiency ? efficiencyOf(bestEfficiency) : null,
			bestNoFlagSeconds: bestNoFlag ? inSeconds(bestNoFlag.elapsed) : null,
			meanSeconds: won > 0 ? inSeconds(tally.winningTime / won) : null,
			best: best.map(({date, elapsed, bbbv, clicks}) => ({date, seconds: inSeconds(elapsed), bbbv, clicks})),
		};
	});
	const {practice, assisted, dailies} = records.classic;
	return {
		played: gamesPlayed(records.classic),
		boards,
		practice,
		assisted,
		dailies,
		dailyBoard: dailyJson(records.dailyGame, today),
	};
}

export const statistics: Statistics = {
	pages: records => [
		{order: 0, chapter: 'Overview', dashboard: overview, replays: () => recentReplays(records.classic.recent)},
		...boardsWon(records).map(({tally, order}) => ({
			order,
			chapter: 'Boards',
			name: tallyTitle(tally),
			dashboard: () => boardDashboard(tally),
			replays: () => tally.best.map((result, index) => replayEntry(`No. ${index + 1}`, result, tallyTitle(tally))),
		})),
	],
	// The best times are under any rules.
	bests: ({classic}) =>
		presetNames.map(name => {
			const wins = classic.boards.filter(tally => presetNameOf(tally) === name).flatMap(({best}) => best);
			return earned(layoutTitle(presets[name]), wins.map(({elapsed}) => elapsed).sort((a, b) => a - b)[0], timeText);
		}),
	json,
};
