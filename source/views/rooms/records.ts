import type {Size} from '../../board/grid.js';
import {counted, timeText} from '../../board/text.js';
import type {RoomRecords, RoomTally} from '../../rooms/records.js';
import {countOf} from '../pages/drawings.js';
import {tabulated, tiles} from '../pages/meters.js';
import {type Block, blankLine, heading, type Page, prose, table} from '../pages/page.js';
import {aside, type Card, carded, gridded} from '../pages/sheet.js';

const head = ['Grade', 'Played', 'Won', 'Clean', 'Best', 'Streak', 'Leaps'];
const narrow = 56;

function tallyRow({grade, played, won, clean, bestTime, streak, longestStreak, leaps}: RoomTally): string[] {
	const best = bestTime === null ? '-' : timeText(bestTime);
	return [grade, played, won, clean, best, `${streak}/${longestStreak}`, leaps].map(String);
}

function byRules({tallies}: RoomRecords): (readonly [rules: string, grades: RoomTally[]])[] {
	return [...new Set(tallies.map(({rules}) => rules))]
		.sort()
		.map(rules => [rules, tallies.filter(tally => tally.rules === rules).sort((a, b) => a.grade - b.grade)]);
}

function notesOn({practice}: RoomRecords): string[] {
	return [
		'A clean win has no hint and no guess. Only that sets a time, or adds to a streak.',
		`Practice: ${counted(practice.played, 'room')}, ${practice.won} won.`,
	];
}

/** A table for each set of rules, with a row for each grade. */
export function roomRecordsPage(records: RoomRecords, width: number): Page {
	const tables = byRules(records).flatMap(([rules, grades]) => [
		heading(rules.slice(0, width)),
		...table(head.slice(0, width < narrow ? 5 : undefined), grades.map(tallyRow), width),
		blankLine,
	]);
	return {title: 'Rooms with rules', lines: [...tables, ...prose(width, ...notesOn(records))]};
}

export function roomsDashboard(records: RoomRecords, {width}: Size): Block {
	const sum = (key: 'played' | 'won' | 'clean' | 'leaps'): number =>
		records.tallies.reduce((total, tally) => total + tally[key], 0);
	const shareOf = ({won, played}: RoomTally): number => won / (played || 1);
	const cards = byRules(records).map(
		([title, items]): Card => ({title, body: inner => tabulated({head, items, rowOf: tallyRow, shareOf}, inner)}),
	);
	const figures = [
		countOf(sum('played'), 'room'),
		['won', sum('won'), 'green'],
		['clean', sum('clean'), 'cyan'],
		countOf(sum('leaps'), 'leap', 'yellow'),
	] as const;
	return [
		...tiles(figures, width),
		...gridded(cards, width, 50),
		...carded({body: inner => notesOn(records).flatMap(note => aside(note, inner))}, width),
	];
}
