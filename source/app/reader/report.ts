import {type DailyRecord, nextDailyText, streakOn} from '../../storage/daily-record.js';
import {counted} from '../../text/phrases.js';

// Wordings and fields that the statistics of several modes share.

export function dailyText(record: DailyRecord | undefined, today: string): string {
	return record
		? `streak ${streakOn(record, today)}, longest ${record.longestStreak}, ${nextDailyText(today)}`
		: `none yet, ${nextDailyText(today)}`;
}

export function runsText(runs: number, depth: number, ...more: string[]): string {
	return runs === 0 ? 'none yet' : [counted(runs, 'run'), `deepest floor ${depth}`, ...more].join(', ');
}

export function dailyJson(record: DailyRecord | undefined, today: string): object | null {
	return record ? {...record, streak: streakOn(record, today)} : null;
}

export function inSeconds(milliseconds: number): number {
	return Math.round(milliseconds) / 1000;
}
