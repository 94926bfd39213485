import {countOf} from '../../../app/views/pages/drawings.js';
import type {Dashboard} from '../../../app/views/pages/meters.js';
import {tabulated} from '../../../app/views/pages/meters.js';
import type {Block} from '../../../app/views/pages/page.js';
import {aside, cardBlock, cardGrid, type PageCard} from '../../../app/views/pages/sheet.js';
import type {Size} from '../../../board/grid.js';
import {counted} from '../../../text/phrases.js';
import {timeText} from '../../../text/time.js';
import type {RoomRecords, RoomTally} from '../tallies.js';

const head = ['Grade', 'Played', 'Won', 'Clean', 'Best', 'Streak', 'Leaps'];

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

export function roomsDashboard(records: RoomRecords): Dashboard {
	const sum = (key: 'played' | 'won' | 'clean' | 'leaps'): number =>
		records.tallies.reduce((total, tally) => total + tally[key], 0);
	const shareOf = ({won, played}: RoomTally): number => won / (played || 1);
	const cards = byRules(records).map(
		([title, items]): PageCard => ({title, body: inner => tabulated({head, items, rowOf: tallyRow, shareOf}, inner)}),
	);
	const figures = [
		countOf(sum('played'), 'room'),
		['won', sum('won'), 'green'],
		['clean', sum('clean'), 'cyan'],
		countOf(sum('leaps'), 'leap', 'yellow'),
	] as const;
	const body = ({width}: Size): Block => [
		...cardGrid(cards, width, 50),
		...cardBlock({body: inner => notesOn(records).flatMap(note => aside(note, inner))}, width),
	];
	return {title: 'Rooms with rules', figures, body};
}
