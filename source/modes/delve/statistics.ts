import {dailyJson, runsText} from '../../app/reader/report.js';
import type {Statistics, StatisticsPage} from '../../app/reader/statistics.js';
import {allTotals} from '../../app/registry.js';
import {countOf} from '../../app/views/pages/drawings.js';
import {earned} from '../../app/views/previews/preview.js';
import {counted} from '../../text/phrases.js';
import {delveReplayEntries} from './state/replays.js';
import {added, allDelves, type DelveRecords, delveTally} from './tallies.js';
import {duelsDashboard, earlierDashboard} from './views/statistics.js';

/** Programs find the delves of both kinds where they always have, today's first and marked. */
function delveJson(duels: DelveRecords, earlier: DelveRecords): object {
	const both = (key: 'tallies' | 'apart' | 'graveyard'): object[] => [
		...(duels[key] ?? []).map(entry => ({...entry, duels: true})),
		...(earlier[key] ?? []),
	];
	const practice = added(duels.practice, earlier.practice);
	return {
		tallies: both('tallies'),
		practice,
		apart: (duels.apart ?? earlier.apart) && both('apart'),
		graveyard: both('graveyard'),
	};
}

const rankedRuns = (records: DelveRecords): number => allDelves(records).runs - records.practice.runs;

export const statistics: Statistics = {
	pages(records) {
		const {duels, duelReplays, delve, delveReplays} = records;
		const now: StatisticsPage = {
			...{order: 20, chapter: 'Delve', replays: () => delveReplayEntries(duelReplays)},
			dashboard: ({today}) => duelsDashboard(records, today),
		};
		const earlier: StatisticsPage = {
			...{order: 21, chapter: 'Old delve', replays: () => delveReplayEntries(delveReplays)},
			dashboard: () => earlierDashboard(delve),
		};
		const hasDuels = allDelves(duels).runs > 0 || records.dailyDelve;
		return [...(hasDuels ? [now] : []), ...(allDelves(delve).runs > 0 ? [earlier] : [])];
	},
	overview({records}) {
		const {duels, delve} = records;
		const line = (own: DelveRecords): string =>
			runsText(rankedRuns(own), delveTally(own).bestDepth, counted(delveTally(own).crowns, 'crown'));
		const deepest = Math.max(...allTotals(records).map(totals => totals.deepest ?? 0));
		return {
			figures: [
				countOf(rankedRuns(duels) + rankedRuns(delve), 'delve'),
				['deepest floor', deepest, 'cyan'],
				countOf(delveTally(duels).crowns + delveTally(delve).crowns, 'crown', 'yellow'),
			],
			lines: [['Delve', line(duels)], ...(rankedRuns(delve) > 0 ? [['Old delve', line(delve)] as const] : [])],
		};
	},
	bests: ({duels}) => [earned('Delve', delveTally(duels).bestDepth, depth => `floor ${depth}`)],
	json: ({records: {duels, delve, dailyDelve}, today}) => ({
		delve: delveJson(duels, delve),
		dailyDelve: dailyJson(dailyDelve, today),
	}),
};
