import type {Entry} from '../../app/app-state.js';
import {boardsWon, recentReplays, replayEntry, tallyTitle} from '../../app/game/boards.js';
import {inSeconds} from '../../app/reader/report.js';
import type {Statistics, StatisticsPage} from '../../app/reader/statistics.js';
import {lossesIn, timingsIn} from '../../game/history.js';
import {bestsOf, gamesPlayed, type Tally} from '../../game/tallies.js';
import type {Records} from '../../storage/records.js';
import {gamesCsv} from './commands/games-csv.js';
import {notebooksIn} from './state/notebooks.js';
import {type History, historyIn} from './state/notes.js';
import {formDashboard} from './views/form.js';
import {lossesDashboard, patternsDashboard} from './views/statistics.js';

function coachReport({games, training}: History): object {
	const timings = Object.entries(timingsIn(games));
	return {
		losses: Object.fromEntries(lossesIn(games)),
		patterns: timings.map(([id, [moves, time]]) => ({id, moves, meanSeconds: inSeconds(time / moves)})),
		drills: [...training.skills].map(([id, {tries, right, time}]) => ({
			id,
			tries,
			right,
			meanSeconds: right > 0 ? inSeconds(time / right) : null,
		})),
	};
}

function bestReplays(tally: Tally): Entry[] {
	const {bestSpeed, bestEfficiency, bestNoFlag} = bestsOf(tally);
	const bests = Object.entries({'Best 3BV/s': bestSpeed, 'Most efficient': bestEfficiency, 'No flags': bestNoFlag});
	return bests.flatMap(([label, result]) => (result ? replayEntry(label, result, tallyTitle(tally)) : []));
}

function pages(records: Records): StatisticsPage[] {
	const forms = boardsWon(records).map(
		({tally, order}): StatisticsPage => ({
			order,
			chapter: 'Boards',
			name: `${tallyTitle(tally)} form`,
			dashboard: ({history}) => formDashboard(tally, history),
			replays: () => bestReplays(tally),
		}),
	);
	const losses: StatisticsPage = {
		order: 40,
		chapter: 'Losses',
		dashboard: ({history}) => lossesDashboard(records, history),
		replays: () => recentReplays(records.classic.recent.filter(({won}) => !won)),
	};
	return [
		...forms,
		...(gamesPlayed(records.classic) > 0 ? [losses] : []),
		{order: 50, chapter: 'Patterns', dashboard: ({history, today}) => patternsDashboard(history, today)},
	];
}

export const statistics: Statistics = {
	pages,
	recall: storage => ({history: historyIn(notebooksIn(storage))}),
	json: ({history}) => (history ? coachReport(history) : {}),
	csv: ({records, history}) => gamesCsv(records.classic, history?.games ?? []),
};
