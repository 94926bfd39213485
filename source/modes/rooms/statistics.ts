import type {Entry} from '../../app/app-state.js';
import {dailyJson, dailyText, inSeconds} from '../../app/reader/report.js';
import type {Statistics} from '../../app/reader/statistics.js';
import type {RoomReplay} from './records.js';
import {roomsDashboard} from './views/statistics.js';

function roomReplayEntries(replays: readonly RoomReplay[]): Entry[] {
	return replays.map(({id, date, rules, grade, won}) => ({
		label: `${won ? 'Won' : 'Lost'} ${rules}`,
		value: `grade ${grade}`,
		detail: `A room of grade ${grade}, ${date}.`,
		action: {type: 'watch', id},
	}));
}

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
