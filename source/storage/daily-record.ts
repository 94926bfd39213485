import {counted, timeText} from '../board/text.js';
import {figuresOf} from '../classic/figures.js';
import type {Game} from '../classic/game.js';
import type {Run} from '../content/runs.js';
import {type Play, subjectOf} from './session.js';

/** The latest ranked try at one kind of daily. */
export type DailyRecord = {
	readonly date: string;
	/** What to paste to a friend. It gives nothing of the board away. */
	readonly result: string;
	/** Days in a row with the board won unaided, or with the dungeon's first floor passed. */
	readonly streak: number;
	readonly longestStreak: number;
};

const day = 86_400_000;

function daysBetween(earlier: string, later: string): number {
	return (Date.parse(later) - Date.parse(earlier)) / day;
}

/** A streak lapses once a whole day has gone by without a try. */
export function streakOn(record: DailyRecord | undefined, date: string): number {
	return record && Math.abs(daysBetween(record.date, date)) <= 1 ? record.streak : 0;
}

function gameResult(game: Game): string {
	const {solved, bbbv, bbbvPerSecond} = figuresOf(game);
	const help = game.practice ? ' as practice' : game.assisted ? ' with hints' : '';
	if (game.status === 'won') return `won${help} in ${timeText(game.elapsed)}, ${bbbvPerSecond.toFixed(2)} 3BV/s`;
	return `lost${help} with ${Math.floor((100 * solved) / bbbv)}% cleared`;
}

function runResult({depth, roomsCleared, score, hasAmulet}: Run): string {
	return `floor ${depth}${hasAmulet ? ' with the amulet' : ''}, ${counted(roomsCleared, 'room')}, ${score} points`;
}

/** A try dated after tomorrow was made under a wrong clock, and must not bar every day until then. */
export function isRankedTrySpent(record: DailyRecord | undefined, date: string, today: string): boolean {
	return record !== undefined && record.date >= date && daysBetween(today, record.date) <= 1;
}

/** Only the first try of a date counts. */
export function withDailyTry(record: DailyRecord | undefined, play: Play, today: string): DailyRecord | undefined {
	const {daily: date} = subjectOf(play);
	if (date === undefined || isRankedTrySpent(record, date, today)) return record;
	const isKept =
		play.kind === 'game'
			? play.game.status === 'won' && !play.game.assisted && !play.game.practice
			: play.run.depth > 1;
	const streak = isKept ? streakOn(record, date) + 1 : 0;
	const outcome =
		play.kind === 'game' ? `daily ${date}: ${gameResult(play.game)}` : `daily dungeon ${date}: ${runResult(play.run)}`;
	const result = `Minedelve ${outcome}${streak > 0 ? `, streak ${streak}` : ''}`;
	return {date, result, streak, longestStreak: Math.max(streak, record?.longestStreak ?? 0)};
}
