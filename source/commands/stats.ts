import {talliesOf, tallyTitle} from '../app/reader/statistics.js';
import {presentMoment} from '../app/store.js';
import {statisticsLines} from '../app/views/pages/statistics.js';
import {printLine} from '../cli/output.js';
import {bestsOf, efficiencyOf, gamesPlayed, speedOf} from '../game/tallies.js';
import {lossesIn, timingsIn} from '../modes/coach/analysis/history.js';
import {gamesCsv} from '../modes/coach/commands/games-csv.js';
import {type History, historyIn} from '../modes/coach/state/notes.js';
import {type DailyRecord, streakOn} from '../storage/daily-record.js';
import type {Records} from '../storage/records.js';
import {Storage} from '../storage/storage.js';
import {capabilitiesOf} from '../terminal/capabilities.js';
import {asciiText} from '../terminal/glyphs.js';
import {InputError} from '../text/input-error.js';

const seconds = (milliseconds: number): number => Math.round(milliseconds) / 1000;

function coachReport({games, training}: History): object {
	const timings = Object.entries(timingsIn(games));
	return {
		losses: Object.fromEntries(lossesIn(games)),
		patterns: timings.map(([id, [moves, time]]) => ({id, moves, meanSeconds: seconds(time / moves)})),
		drills: [...training.skills].map(([id, {tries, right, time}]) => ({
			id,
			tries,
			right,
			meanSeconds: right > 0 ? seconds(time / right) : null,
		})),
	};
}

function report(records: Records, history: History, today: string): object {
	const {classic, dungeon, dailyGame, dailyRun} = records;
	const daily = (record: DailyRecord | undefined): object | null =>
		record ? {...record, streak: streakOn(record, today)} : null;
	const boards = talliesOf(records).map(tally => {
		const {width, height, mines, noGuess, played, won, streak, longestStreak, best} = tally;
		const {bestSpeed, bestEfficiency, bestNoFlag} = bestsOf(tally);
		return {
			name: tallyTitle(tally),
			...{width, height, mines, noGuess, played, won, streak, longestStreak},
			bestSeconds: best[0] ? seconds(best[0].elapsed) : null,
			level: tally.level ?? null,
			bestBbbvPerSecond: (bestSpeed && speedOf(bestSpeed)) ?? null,
			bestEfficiency: bestEfficiency ? efficiencyOf(bestEfficiency) : null,
			bestNoFlagSeconds: bestNoFlag ? seconds(bestNoFlag.elapsed) : null,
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
		...coachReport(history),
		dungeon,
		dailyBoard: daily(dailyGame),
		dailyDungeon: daily(dailyRun),
		delve: records.delve,
		dailyDelve: daily(records.dailyDelve),
		rooms: records.rooms.tallies.map(({rules, bestTime, ...counts}) => ({
			rules: rules.split('+'),
			...counts,
			bestSeconds: bestTime === null ? null : seconds(bestTime),
		})),
		roomPractice: records.rooms.practice,
	};
}

export function runStats({json, csv, ascii}: Readonly<Record<'json' | 'csv' | 'ascii', boolean>>): void {
	if (json && csv) throw new InputError('--json and --csv do not go together: choose one.');
	const storage = Storage.ofPlayer();
	const {today} = presentMoment();
	const {records} = storage.load(today);
	const history = historyIn(storage.notebooks);
	for (const notice of storage.notices) console.error(notice);
	if (csv) {
		printLine(gamesCsv(records.classic, history.games).join('\n'));
		return;
	}
	const isAscii = ascii || !capabilitiesOf(process.env).unicode;
	if (json) {
		const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
		printLine(JSON.stringify(report(records, history, today)).replace(/[^ -~]/g, escaped));
		return;
	}
	const text = statisticsLines(records, today, process.stdout.columns || 80, history).join('\n');
	printLine(isAscii ? asciiText(text) : text);
}
