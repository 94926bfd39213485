import {gamesPlayed} from '../classic/records.js';
import {talliesOf, tallyTitle} from '../state/reader/statistics.js';
import {presentMoment} from '../state/store.js';
import {type DailyRecord, streakOn} from '../storage/daily-record.js';
import type {Records} from '../storage/records.js';
import {Storage} from '../storage/storage.js';
import {capabilitiesOf} from '../terminal/capabilities.js';
import {asciiText} from '../terminal/frame-writer.js';
import {statisticsLines} from '../views/pages/statistics.js';
import {printLine} from './output.js';

const seconds = (milliseconds: number): number => Math.round(milliseconds) / 1000;

function report(records: Records, today: string): object {
	const {classic, dungeon, dailyGame, dailyRun} = records;
	const daily = (record: DailyRecord | undefined): object | null =>
		record ? {...record, streak: streakOn(record, today)} : null;
	const boards = talliesOf(records).map(tally => {
		const {width, height, mines, noGuess, played, won, streak, longestStreak, best} = tally;
		return {
			name: tallyTitle(tally),
			...{width, height, mines, noGuess, played, won, streak, longestStreak},
			bestSeconds: best[0] ? seconds(best[0].elapsed) : null,
			meanSeconds: won > 0 ? seconds(tally.winningTime / won) : null,
			best: best.map(({date, elapsed, bbbv, clicks}) => ({date, seconds: seconds(elapsed), bbbv, clicks})),
		};
	});
	const {practice, assisted, dailies} = classic;
	return {
		played: gamesPlayed(classic),
		boards,
		practice,
		assisted,
		dailies,
		dungeon,
		dailyBoard: daily(dailyGame),
		dailyDungeon: daily(dailyRun),
		rooms: records.rooms.tallies.map(({rules, bestTime, ...counts}) => ({
			rules: rules.split('+'),
			...counts,
			bestSeconds: bestTime === null ? null : seconds(bestTime),
		})),
		roomPractice: records.rooms.practice,
	};
}

export function runStats({json, ascii}: {readonly json: boolean; readonly ascii: boolean}): void {
	const storage = Storage.ofPlayer();
	const {today} = presentMoment();
	const {records} = storage.load(today);
	for (const notice of storage.notices) console.error(notice);
	const isAscii = ascii || !capabilitiesOf(process.env).unicode;
	if (json) {
		const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
		printLine(JSON.stringify(report(records, today)).replace(/[^ -~]/g, escaped));
		return;
	}
	const text = statisticsLines(records, today, process.stdout.columns || 80).join('\n');
	printLine(isAscii ? asciiText(text) : text);
}
