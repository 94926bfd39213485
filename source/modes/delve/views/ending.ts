import {iconRows, inlaid} from '../../../app/views/pages/drawings.js';
import type {Block, Strip} from '../../../app/views/pages/page.js';
import type {Column} from '../../../app/views/pages/sheet.js';
import {beside, centredAcross} from '../../../app/views/pages/sheet.js';
import {portraitSize} from '../../../app/views/picture-sizes.js';
import {shares} from '../../../app/views/shares.js';
import type {Span, Tone} from '../../../app/words.js';
import type {Size} from '../../../board/grid.js';
import {capitalised} from '../../../text/phrases.js';
import {ruleset} from '../rules/index.js';
import type {Described} from '../rules/ruleset.js';
import type {DelveSummary, LandSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import type {DelveRecords} from '../tallies.js';
import {allDelves} from '../tallies.js';

const {amuletDepth} = ruleset.numbers;

function floorBlock(land: LandSight | undefined, depth: number, tone: Tone, {width, height}: Size): Block {
	if (!land) {
		const name = depth === amuletDepth && width >= 6 ? 'amulet' : String(depth);
		return [...inlaid({kind: 'land', width, height}), ...centredAcross([[{text: name, tone: 'grey'}]], width)];
	}
	const {biome, guardian} = land;
	const fitted = ({id, name}: Pick<Described, 'id' | 'name'>): string =>
		width >= 20 ? name : capitalised(id).slice(0, width);
	const labels: Strip[] = [
		[{text: fitted(biome), ink: biome.palette.accent, strong: true}],
		[{text: fitted(guardian), tone}],
	];
	return [...inlaid({kind: 'land', place: biome, id: guardian.id, width, height}), ...centredAcross(labels, width)];
}

/** The floors down to the amulet, each in its own stone and with its guardian. Those not reached lie in the dark. */
export function pathBlock(
	{path, depth, outcome}: DelveSummary,
	isDead: boolean,
	width: number,
	isTall: boolean,
): Block {
	// On a phone the floors that were reached take what their names need from those that were not.
	const needs = Array.from({length: amuletDepth}, (_, at) => {
		const land = path[at];
		return land && width < 50 ? Math.max(land.biome.id.length, land.guardian.id.length) : 3;
	});
	const extra = shares(width - needs.reduce((sum, need) => sum + need, 0), amuletDepth, 1);
	const columns = needs.map((need, at): Column => {
		const size = {width: need + (extra[at] ?? 0), height: isTall ? portraitSize.height + 1 : 1};
		const tone = at + 1 < depth || outcome !== 'none' ? 'grey' : isDead ? 'red' : 'white';
		return [floorBlock(path[at], at + 1, tone, size), size.width];
	});
	return beside(columns, 1);
}

export function shardSpans(held: number): Span[] {
	return [
		{text: '◆'.repeat(held), tone: 'cyan'},
		{text: '◇'.repeat(Math.max(0, amuletDepth - held)), tone: 'grey'},
	];
}

export function trophyBlock({relics, pacts}: DelveSummary, width: number, rows: number): Block {
	const pieces = [
		...relics.map(({id, name}) => ({id: `relic:${id}`, name: {text: name, tone: 'cyan'} as const})),
		...pacts.map(({id, name}) => ({id: `pact:${id}`, name: {text: name, tone: 'magenta'} as const})),
	];
	return iconRows(pieces, width, rows);
}

/** How the run stands among the player's others. The records already count it, once it has ended. */
export function standingOf({isPractice, depth}: Delve, records: DelveRecords): Span {
	const {runs, bestDepth} = allDelves(records);
	if (isPractice) return {text: 'Practice, so it sets no record', tone: 'grey'};
	if (runs <= 1) return {text: 'Your first delve', tone: 'grey'};
	return depth >= bestDepth
		? {text: `The deepest of your ${runs} delves`, tone: 'green', strong: true}
		: {text: `Your best: floor ${bestDepth}`, tone: 'grey'};
}
