import {dailyJson, runsText} from '../../app/reader/report.js';
import type {Statistics} from '../../app/reader/statistics.js';
import {allTotals} from '../../app/registry.js';
import {countOf} from '../../app/views/pages/drawings.js';
import {earned} from '../../app/views/previews/preview.js';
import {counted} from '../../text/phrases.js';
import {delveTally} from './rules/records.js';
import {delveReplayEntries} from './state/replays.js';
import {delveDashboard} from './views/statistics.js';

export const statistics: Statistics = {
	pages: records =>
		records.delveReplays.length + records.delve.tallies.length + records.delve.graveyard.length > 0
			? [
					{
						order: 20,
						chapter: 'Delve',
						dashboard: ({today}) => delveDashboard(records, today),
						replays: () => delveReplayEntries(records.delveReplays),
					},
				]
			: [],
	overview({records}) {
		const {runs: ranked, crowns, bestDepth} = delveTally(records.delve);
		const runs = (records.delve.apart ?? []).reduce((sum, tally) => sum + tally.runs, ranked);
		const deepest = Math.max(...allTotals(records).map(totals => totals.deepest ?? 0));
		return {
			figures: [countOf(runs, 'delve'), ['deepest floor', deepest, 'cyan'], countOf(crowns, 'crown', 'yellow')],
			lines: [['Delve', runsText(runs, bestDepth, counted(crowns, 'crown'))]],
		};
	},
	bests: ({delve}) => [earned('Delve', delveTally(delve).bestDepth, depth => `floor ${depth}`)],
	json: ({records, today}) => ({delve: records.delve, dailyDelve: dailyJson(records.dailyDelve, today)}),
};
