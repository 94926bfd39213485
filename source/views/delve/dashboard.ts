import type {Size} from '../../board/grid.js';
import {counted} from '../../board/text.js';
import {heroes} from '../../content/delve/index.js';
import {type DelveRecords, type DelveTally, delveTally} from '../../content/delve/records.js';
import {amuletDepth} from '../../content/runs.js';
import type {Records} from '../../storage/records.js';
import {countOf, picture} from '../pages/drawings.js';
import {type Grave, graveyardCard} from '../pages/graveyard.js';
import {bar, tabulated, tiles} from '../pages/meters.js';
import type {Block} from '../pages/page.js';
import {type Card, carded, dealt, middled, termCard, tiled} from '../pages/sheet.js';
import {iconSize} from '../picture-sizes.js';
import {dailyDelveText, graveParts, gravesShown, ranksPlayed, rowOf, tallyHead} from './statistics.js';

type Named = readonly [name: string, tally: DelveTally];

const reach = ({bestDepth}: DelveTally): number => Math.min(1, bestDepth / amuletDepth);

function tallyCard(title: string, items: readonly Named[]): Card {
	const table = {
		head: ['', ...tallyHead],
		items,
		rowOf: (item: Named) => rowOf(...item),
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

export function delveDashboard({delve, dailyDelve}: Records, today: string, {width}: Size): Block {
	const {runs, amulets, crowns, bestDepth, bestScore} = delveTally(delve);
	const head = tiles(
		[
			countOf(runs, 'run'),
			countOf(amulets, 'amulet', 'yellow'),
			countOf(crowns, 'crown', 'yellow'),
			['deepest', bestDepth, 'cyan'],
			['best score', bestScore, 'green'],
		],
		width,
	);
	const byHero = heroes.map(({id, name}): Named => [name, delveTally(delve, {hero: id})]);
	const byRank = ranksPlayed(delve).map(({rank, tally}): Named => [`Rank ${rank}`, tally]);
	const cards = [
		tallyCard('By hero', [...byHero, ['Practice', delve.practice]]),
		...(byRank.length > 0 ? [tallyCard('By rank', byRank)] : []),
		...termCard('Records', [
			['Best score', String(bestScore)],
			['Daily', dailyDelveText(dailyDelve, today)],
		]),
	];
	const graves = delve.graveyard.slice(0, gravesShown).map((grave): Grave => {
		const [text, rest] = graveParts(grave);
		return {depth: grave.depth, isVictory: grave.outcome !== 'none', deeds: {text}, rest};
	});
	return [
		...head,
		...(width >= heroes.length * (iconSize.width + 2) ? carded(facesCard(delve), width) : []),
		...dealt(cards, width, 44),
		...carded(graveyardCard(graves, amuletDepth), width),
	];
}
