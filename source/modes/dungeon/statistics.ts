import {dailyJson, dailyText, runsText} from '../../app/reader/report.js';
import type {Statistics} from '../../app/reader/statistics.js';
import {earned} from '../../app/views/previews/preview.js';
import {dungeonReplayEntries} from './state/replays.js';
import {dungeonDashboard} from './views/statistics.js';

export const statistics: Statistics = {
	pages: ({dungeon}) => [
		{
			order: 70,
			chapter: 'Dungeon',
			dashboard: () => dungeonDashboard(dungeon),
			replays: () => dungeonReplayEntries(dungeon),
		},
	],
	overview: ({records: {dungeon, dailyRun}, today}) => ({
		lines: [
			['Dungeon', runsText(dungeon.runs, dungeon.bestDepth)],
			['Daily run', dailyText(dailyRun, today)],
		],
	}),
	bests: ({dungeon}) => [earned('Dungeon', dungeon.bestDepth, depth => `floor ${depth}`)],
	json: ({records, today}) => ({dungeon: records.dungeon, dailyDungeon: dailyJson(records.dailyRun, today)}),
};
