import {counted, shortened} from '../../board/text.js';
import {heroes, rankRange} from '../../content/delve/index.js';
import {type DelveGrave, type DelveTally, delveTally} from '../../content/delve/records.js';
import {heroName} from '../../state/delve/planning.js';
import {streakOn} from '../../storage/daily-record.js';
import type {Records} from '../../storage/records.js';
import {blankLine, type Definition, definitions, heading, type Page, prose, table} from '../pages/page.js';

const gravesShown = 30;

function rowOf(name: string, {runs, amulets, crowns, bestDepth}: DelveTally): string[] {
	return [name, ...[runs, amulets, crowns, bestDepth].map(String)];
}

function graveWords({hero, rank, depth, outcome, gold, shards, cause, date, seed}: DelveGrave): Definition {
	const deeds = [`${heroName(hero)}, rank ${rank}`, `${gold} gold`, counted(shards, 'shard')];
	const won = outcome === 'none' ? [] : [`the ${outcome}`];
	const text = `${[...deeds, ...won].join(', ')}. Ended by ${cause}. ${date}, seed ${shortened(seed)}`;
	return [`Floor ${depth}`, text, outcome === 'none' ? 'cyan' : 'yellow'];
}

export function delveRecordsPage({delve, dailyDelve}: Records, today: string, width: number): Page {
	const head = ['Runs', 'Amulets', 'Crowns', 'Floor'];
	const byHero = heroes.map(({id, name}) => rowOf(name, delveTally(delve, {hero: id})));
	const byRank = Array.from({length: rankRange.most + 1}, (_, rank) => ({rank, tally: delveTally(delve, {rank})}))
		.filter(({tally}) => tally.runs > 0)
		.map(({rank, tally}) => rowOf(String(rank), tally));
	const streak = dailyDelve ? `streak ${streakOn(dailyDelve, today)}, longest ${dailyDelve.longestStreak}` : 'none yet';
	const graves = delve.graveyard.slice(0, gravesShown).map(graveWords);
	const lines = [
		...table(['Hero', ...head], [...byHero, rowOf('Practice', delve.practice)], width),
		...(byRank.length > 0 ? [blankLine, ...table(['Rank', ...head], byRank, width)] : []),
		blankLine,
		...definitions(
			[
				['Best score', String(delveTally(delve).bestScore)],
				['Daily', streak],
			],
			width,
		),
		blankLine,
		heading('Graveyard'),
		...(graves.length > 0 ? definitions(graves, width) : prose(width, 'Nobody lies here yet.')),
	];
	return {title: 'Delve', lines};
}
