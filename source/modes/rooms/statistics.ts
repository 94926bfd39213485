import {dailyJson, dailyText, inSeconds} from '../../app/reader/report.js';
import type {Statistics} from '../../app/reader/statistics.js';
import {roomReplayEntries} from './state/replays.js';
import {roomsDashboard} from './views/statistics.js';

export const statistics: Statistics = {
	pages: ({rooms, roomReplays}) =>
		rooms.tallies.length + rooms.practice.played > 0
			? [
					{
						order: 60,
						chapter: 'Rooms',
						dashboard: () => roomsDashboard(rooms),
						replays: () => roomReplayEntries(roomReplays),
					},
				]
			: [],
	overview: ({records, today}) => ({lines: [['Daily room', dailyText(records.dailyRoom, today)]]}),
	json: ({records: {rooms, dailyRoom}, today}) => ({
		rooms: rooms.tallies.map(({rules, bestTime, ...counts}) => ({
			rules: rules.split('+'),
			...counts,
			bestSeconds: bestTime === null ? null : inSeconds(bestTime),
		})),
		roomPractice: rooms.practice,
		dailyRoom: dailyJson(dailyRoom, today),
	}),
};
