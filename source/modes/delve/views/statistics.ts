import {countOf, picture} from '../../../app/views/pages/drawings.js';
import {type Grave, graveyardCard} from '../../../app/views/pages/graveyard.js';
import type {Dashboard} from '../../../app/views/pages/meters.js';
import {bar, tabulated} from '../../../app/views/pages/meters.js';
import type {Block} from '../../../app/views/pages/page.js';
import {type Card, carded, dealt, middled, termCard, tiled} from '../../../app/views/pages/sheet.js';
import {iconSize} from '../../../app/views/picture-sizes.js';
import type {Size} from '../../../board/grid.js';
import {streakOn} from '../../../storage/daily-record.js';
import type {Records} from '../../../storage/records.js';
import {counted} from '../../../text/phrases.js';
import {shortened} from '../../../text/printable.js';
import {heroes, rankRange} from '../rules/index.js';
import {numbers} from '../rules/numbers.js';
import type {DelveGrave} from '../rules/records.js';
import {type DelveRecords, type DelveTally, delveTally} from '../rules/records.js';
import {heroName} from './news.js';

const {amuletDepth} = numbers.run;

const gravesShown = 30;

type Named = readonly [name: string, tally: DelveTally];

const reach = ({bestDepth}: DelveTally): number => Math.min(1, bestDepth / amuletDepth);

function tallyCard(title: string, items: readonly Named[]): Card {
	const table = {
		head: ['', 'Runs', 'Amulets', 'Crowns', 'Floor'],
		items,
		rowOf: ([name, {runs, amulets, crowns, bestDepth}]: Named) => [name, runs, amulets, crowns, bestDepth].map(String),
		shareOf: ([, tally]: Named) => reach(tally),
		toneOf: ([, {amulets}]: Named) => (amulets > 0 ? 'yellow' : 'cyan'),
	} as const;
	return {title, body: width => tabulated(table, width)};
}

/** Every hero's face, over how far they have come. */
function facesCard(delve: DelveRecords): Card {
	const face = ({id, name}: (typeof heroes)[number], width: number): Block => {
		const tally = delveTally(delve, {hero: id});
		const tone = tally.amulets > 0 ? 'yellow' : 'cyan';
		const lines: Block = [
			...picture(`face:${id}`, iconSize)[0],
			[{text: name, strong: true, tone: tally.runs > 0 ? 'white' : 'grey'}],
			bar(reach(tally), amuletDepth, tone),
			[{text: counted(tally.runs, 'run'), tone: 'grey'}],
		];
		return middled(lines, width);
	};
	return {title: 'Heroes', body: width => tiled(heroes, {width, least: iconSize.width}, face).flat()};
}

function graveOf({hero, rank, depth, outcome, gold, shards, cause, date, seed}: DelveGrave): Grave {
	const isVictory = outcome !== 'none';
	const text = `${heroName(hero)}, rank ${rank}, ${gold} gold, ${counted(shards, 'shard')}${isVictory ? `, the ${outcome}` : ''}.`;
	return {depth, isVictory, deeds: {text}, rest: `Ended by ${cause}. ${date}, seed ${shortened(seed)}`};
}

export function delveDashboard({delve, dailyDelve}: Records, today: string): Dashboard {
	const {runs, amulets, crowns, bestDepth, bestScore} = delveTally(delve);
	const figures = [
		countOf(runs, 'run'),
		countOf(amulets, 'amulet', 'yellow'),
		countOf(crowns, 'crown', 'yellow'),
		['deepest', bestDepth, 'cyan'],
		['best score', bestScore, 'green'],
	] as const;
	const byHero = heroes.map(({id, name}): Named => [name, delveTally(delve, {hero: id})]);
	const byRank = Array.from(
		{length: rankRange.most + 1},
		(_, rank): Named => [`Rank ${rank}`, delveTally(delve, {rank})],
	).filter(([, tally]) => tally.runs > 0);
	const apart = (delve.apart ?? []).map((tally): Named => [tally.name, tally]);
	const cards = [
		tallyCard('By hero', [...byHero, ['Practice', delve.practice]]),
		...(byRank.length > 0 ? [tallyCard('By rank', byRank)] : []),
		...(apart.length > 0 ? [tallyCard('Counted apart', apart)] : []),
		...termCard('Records', [
			['Best score', String(bestScore)],
			['Daily', dailyDelve ? `streak ${streakOn(dailyDelve, today)}, longest ${dailyDelve.longestStreak}` : 'none yet'],
		]),
	];
	const graves = delve.graveyard.slice(0, gravesShown).map(graveOf);
	const body = ({width}: Size): Block => [
		...(width >= heroes.length * (iconSize.width + 2) ? carded(facesCard(delve), width) : []),
		...dealt(cards, width, 44),
		...carded(graveyardCard(graves, amuletDepth), width),
	];
	return {title: 'Delve', figures, body};
}
