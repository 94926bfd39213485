import {counted, timeText} from '../../board/text.js';
import type {RoomRecords, RoomTally} from '../../rooms/records.js';
import {paragraphs} from '../../state/words.js';
import {blankLine, heading, type Page, type PageLine, table} from '../pages/page.js';

const narrow = 56;

function tallyRow({grade, played, won, clean, bestTime, streak, longestStreak, leaps}: RoomTally): string[] {
	const best = bestTime === null ? '-' : timeText(bestTime);
	return [grade, played, won, clean, best, `${streak}/${longestStreak}`, leaps].map(String);
}

/** A table for each set of rules, with a row for each grade. */
export function roomRecordsPage({tallies, practice}: RoomRecords, width: number): Page {
	const head = ['Grade', 'Played', 'Won', 'Clean', 'Best', 'Streak', 'Leaps'].slice(0, width < narrow ? 5 : undefined);
	const tables = [...new Set(tallies.map(({rules}) => rules))].sort().flatMap((rules): PageLine[] => {
		const own = tallies.filter(tally => tally.rules === rules).sort((a, b) => a.grade - b.grade);
		return [heading(rules.slice(0, width)), ...table(head, own.map(tallyRow), width), blankLine];
	});
	const notes = [
		'A clean win has no hint and no guess. Only that sets a time, or adds to a streak.',
		`Practice: ${counted(practice.played, 'room')}, ${practice.won} won.`,
	];
	return {
		title: 'Rooms with rules',
		lines: [
			...tables,
			...paragraphs(
				notes.map(text => ({text, tone: 'grey'})),
				width,
			),
		],
	};
}
