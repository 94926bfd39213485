import {counted, shortened} from '../../board/text.js';
import {heroes, rankRange} from '../../content/delve/index.js';
import {type DelveGrave, type DelveRecords, type DelveTally, delveTally} from '../../content/delve/records.js';
import {heroName} from '../../state/delve/planning.js';
import {type DailyRecord, streakOn} from '../../storage/daily-record.js';
import type {Records} from '../../storage/records.js';
import {blankLine, type Definition, definitions, heading, type Page, prose, table} from '../pages/page.js';

export const gravesShown = 30;
export const tallyHead = ['Runs', 'Amulets', 'Crowns', 'Floor'];

export function rowOf(name: string, {runs, amulets, crowns, bestDepth}: DelveTally): string[] {
	return [name, ...[runs, amulets, crowns, bestDepth].map(String)];
}

/** What was done, and how it ended. */
export function graveParts({hero, rank, outcome, gold, shards, cause, date, seed}: DelveGrave): [string, string] {
	const deeds = [`${heroName(hero)}, rank ${rank}`, `${gold} gold`, counted(shards, 'shard')];
	const won = outcome === 'none' ? [] : [`the ${outcome}`];
	return [`${[...deeds, ...won].join(', ')}.`, `Ended by ${cause}. ${date}, seed ${shortened(seed)}`];
}

export function ranksPlayed(delve: DelveRecords): {rank: number; tally: DelveTally}[] {
	const ranks = Array.from({length: rankRange.most + 1}, (_, rank) => ({rank, tally: delveTally(delve, {rank})}));
	return ranks.filter(({tally}) => tally.runs > 0);
}

export function dailyDelveText(record: DailyRecord | undefined, today: string): string {
	return record ? `streak ${streakOn(record, today)}, longest ${record.longestStreak}` : 'none yet';
}

export function delveRecordsPage({delve, dailyDelve}: Records, today: string, width: number): Page {
	const byHero = heroes.map(({id, name}) => rowOf(name, delveTally(delve, {hero: id})));
	const byRank = ranksPlayed(delve).map(({rank, tally}) => rowOf(String(rank), tally));
	const graves = delve.graveyard
		.slice(0, gravesShown)
		.map((grave): Definition => [`Floor ${grave.depth}`, graveParts(grave).join(' ')]);
	const lines = [
		...table(['Hero', ...tallyHead], [...byHero, rowOf('Practice', delve.practice)], width),
		...(byRank.length > 0 ? [blankLine, ...table(['Rank', ...tallyHead], byRank, width)] : []),
		blankLine,
		...definitions(
			[
				['Best score', String(delveTally(delve).bestScore)],
				['Daily', dailyDelveText(dailyDelve, today)],
			],
			width,
		),
		blankLine,
		heading('Graveyard'),
		...(graves.length > 0 ? definitions(graves, width) : prose(width, 'Nobody lies here yet.')),
	];
	return {title: 'Delve', lines};
}
