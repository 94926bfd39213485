/** The latest ranked try at one kind of daily. */
export type DailyRecord = {
	readonly date: string;
	/** What to paste to a friend. It gives nothing of the board away. */
	readonly result: string;
	/** How it went, a letter to a square; see `gridText`. */
	readonly grid?: string | undefined;
	/** Days in a row with the board won unaided, or with the dungeon's first floor passed. */
	readonly streak: number;
	readonly longestStreak: number;
};

const day = 86_400_000;

function daysBetween(earlier: string, later: string): number {
	return (Date.parse(later) - Date.parse(earlier)) / day;
}

/** When the daily of this date gives way, at midnight UTC, by the player's own clock. */
export function nextDailyTime(date: string): string {
	const change = new Date(Date.parse(date) + day);
	return change.toTimeString().slice(0, 5);
}

export function nextDailyText(date: string): string {
	return `next at ${nextDailyTime(date)}`;
}

/** A streak lapses once a whole day has gone by without a try. */
export function streakOn(record: DailyRecord | undefined, date: string): number {
	return record && Math.abs(daysBetween(record.date, date)) <= 1 ? record.streak : 0;
}

/** A try dated after tomorrow was made under a wrong clock, and must not bar every day until then. */
export function isRankedTrySpent(record: DailyRecord | undefined, date: string, today: string): boolean {
	return record !== undefined && record.date >= date && daysBetween(today, record.date) <= 1;
}

/** A finished try at a daily. `outcome` is as "daily 2030-01-15: won in 12.3 s". */
export type DailyTry = {
	readonly date: string;
	readonly outcome: string;
	readonly keepsStreak: boolean;
	readonly grid?: string;
};

/** Only the first try of a date counts. */
export function withDailyTry(
	record: DailyRecord | undefined,
	{date, outcome, keepsStreak, grid}: DailyTry,
	today: string,
): DailyRecord | undefined {
	if (isRankedTrySpent(record, date, today)) return record;
	const streak = keepsStreak ? streakOn(record, date) + 1 : 0;
	const result = `Minedelve ${outcome}${streak > 0 ? `, streak ${streak}` : ''}`;
	return {date, result, ...(grid && {grid}), streak, longestStreak: Math.max(streak, record?.longestStreak ?? 0)};
}

/** Plain moves, a leap, a deep one, a hint, a guess, a trap, and what was not reached. */
const squares: Readonly<Record<string, string>> = {'.': '⬜', l: '🟩', d: '🟦', h: '🟨', g: '🟧', x: '🟥', '-': '⬛'};

/** In rows of five. */
export function gridText(grid: string, isAscii: boolean): string[] {
	return (grid.match(/.{1,5}/g) ?? []).map(row =>
		isAscii ? row.toUpperCase() : Array.from(row, sign => squares[sign]).join(''),
	);
}
