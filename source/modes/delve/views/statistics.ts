import {countOf, type Figure, picture} from '../../../app/views/pages/drawings.js';
import {type Grave, graveyardCard} from '../../../app/views/pages/graveyard.js';
import type {Dashboard} from '../../../app/views/pages/meters.js';
import {bar, tabulated} from '../../../app/views/pages/meters.js';
import type {Block, Definition} from '../../../app/views/pages/page.js';
import {
	cardBlock,
	cardColumns,
	centredAcross,
	itemRows,
	type PageCard,
	termCard,
} from '../../../app/views/pages/sheet.js';
import {iconSize} from '../../../app/views/picture-sizes.js';
import type {Size} from '../../../board/grid.js';
import {streakOn} from '../../../storage/daily-record.js';
import type {Records} from '../../../storage/records.js';
import {counted} from '../../../text/phrases.js';
import {shortened} from '../../../text/printable.js';
import {ruleset} from '../rules/index.js';
import {allDelves, type DelveGrave, type DelveRecords, type DelveTally, delveTally} from '../tallies.js';
import {heroName} from './news.js';

const gravesShown = 30;
const {heroes, ranks} = ruleset;
const {amuletDepth} = ruleset.numbers;

type Named = readonly [name: string, tally: DelveTally];

const reach = ({bestDepth}: DelveTally): number => Math.min(1, bestDepth / amuletDepth);

function tallyCard(title: string, items: readonly Named[]): PageCard {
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
function facesCard(delve: DelveRecords): PageCard {
	const face = ({id, name}: (typeof heroes)[number], width: number): Block => {
		const tally = delveTally(delve, {hero: id});
		const tone = tally.amulets > 0 ? 'yellow' : 'cyan';
		const lines: Block = [
			...picture(`face:${id}`, iconSize)[0],
			[{text: name, strong: true, tone: tally.runs > 0 ? 'white' : 'grey'}],
			bar(reach(tally), amuletDepth, tone),
			[{text: counted(tally.runs, 'run'), tone: 'grey'}],
		];
		return centredAcross(lines, width);
	};
	return {title: 'Heroes', body: width => itemRows(heroes, {width, least: iconSize.width}, face).flat()};
}

function graveOf({hero, rank, depth, outcome, gold, bestBlow, shards, cause, date, seed}: DelveGrave): Grave {
	const isVictory = outcome !== 'none';
	const text = `${heroName(hero)}, rank ${rank}, ${bestBlow ? `best blow ${bestBlow}` : `${gold} gold`}, ${counted(shards, 'shard')}${isVictory ? `, the ${outcome}` : ''}.`;
	return {depth, isVictory, deeds: {text}, rest: `Ended by ${cause}. ${date}, seed ${shortened(seed)}`};
}

function dashboardOf(title: string, delve: DelveRecords, best: Figure, facts: readonly Definition[]): Dashboard {
	const {runs, amulets, crowns, bestDepth} = delveTally(delve);
	const figures = [
		countOf(runs, 'run'),
		countOf(amulets, 'amulet', 'yellow'),
		countOf(crowns, 'crown', 'yellow'),
		['deepest', bestDepth, 'cyan'],
		best,
	] as const;
	const byHero = heroes.map(({id, name}): Named => [name, delveTally(delve, {hero: id})]);
	const byRank = Array.from(
		{length: ranks.length + 1},
		(_, rank): Named => [`Rank ${rank}`, delveTally(delve, {rank})],
	).filter(([, tally]) => tally.runs > 0);
	const apart = (delve.apart ?? []).map((tally): Named => [tally.name, tally]);
	const cards = [
		tallyCard('By hero', [...byHero, ['Practice', delve.practice]]),
		...(byRank.length > 0 ? [tallyCard('By rank', byRank)] : []),
		...(apart.length > 0 ? [tallyCard('Counted apart', apart)] : []),
		...termCard('Records', facts),
	];
	const graves = delve.graveyard.slice(0, gravesShown).map(graveOf);
	const body = ({width}: Size): Block => [
		...(width >= heroes.length * (iconSize.width + 2) ? cardBlock(facesCard(delve), width) : []),
		...cardColumns(cards, width, 44),
		...cardBlock(graveyardCard(graves, amuletDepth), width),
	];
	return {title, figures, body};
}

export function duelsDashboard({duels, dailyDelve}: Records, today: string): Dashboard {
	const {bestBlow = 0} = allDelves({...duels, practice: delveTally(duels)});
	const killers = duels.graveyard.filter(({outcome}) => outcome === 'none').map(({cause}) => cause);
	const kills = (cause: string): number => killers.filter(other => other === cause).length;
	const [bane] = killers.toSorted((a, b) => kills(b) - kills(a));
	return dashboardOf(
		'Delve',
		duels,
		['best blow', bestBlow, 'green'],
		[
			['Best blow', String(bestBlow)],
			...(bane && kills(bane) > 1 ? [['Bane', `${bane}, ${kills(bane)} times`] as const] : []),
			['Daily', dailyDelve ? `streak ${streakOn(dailyDelve, today)}, longest ${dailyDelve.longestStreak}` : 'none yet'],
		],
	);
}

export function earlierDashboard(delve: DelveRecords): Dashboard {
	const {bestScore} = delveTally(delve);
	return dashboardOf(
		'Old delve',
		delve,
		['best score', bestScore, 'green'],
		[
			['Best score', String(bestScore)],
			['Rules', 'Those of release 1.0, before the duels'],
		],
	);
}
