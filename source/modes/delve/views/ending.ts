import {iconRows, inlaid} from '../../../app/views/pages/drawings.js';
import type {Block, Strip} from '../../../app/views/pages/page.js';
import {beside, type Column, middled} from '../../../app/views/pages/sheet.js';
import {portraitSize} from '../../../app/views/picture-sizes.js';
import {shares} from '../../../app/views/shares.js';
import type {Span} from '../../../app/words.js';
import type {Run} from '../../../run/runs.js';
import {tallyApartOf} from '../../../run/settings.js';
import type {RunPlay} from '../../../storage/session.js';
import {counted} from '../../../text/phrases.js';
import {type DelveSummary, type Land, landOf, landSight, landsOnOffer} from '../rules/index.js';
import {numbers} from '../rules/numbers.js';
import {type DelveRecords, delveTallyNamed} from '../rules/records.js';

const {amuletDepth} = numbers.run;

/** "Crypt" for The Sunken Crypt. */
const lastWord = (name: string): string => name.slice(name.lastIndexOf(' ') + 1);

/** That of a floor which was reached. */
function landAt(run: Run, {path}: DelveSummary, depth: number): Land | undefined {
	return depth === run.depth
		? landOf(run)
		: landsOnOffer(run.seed, depth).find(({biome}) => biome.name === path[depth - 1]);
}

function floorBlock(run: Run, summary: DelveSummary, depth: number, width: number, isTall: boolean): Block {
	const height = isTall ? portraitSize.height + 1 : 1;
	const land = landAt(run, summary, depth);
	if (!land) {
		const name = depth === amuletDepth && width >= 6 ? 'amulet' : String(depth);
		return [...inlaid({kind: 'land', width, height}), ...middled([[{text: name, tone: 'grey'}]], width)];
	}
	const {biome, guardian} = landSight(land);
	const fitted = (name: string): string => (width >= 20 ? name : lastWord(name).slice(0, width));
	const isBeaten = depth < run.depth || summary.outcome !== 'none';
	const labels: Strip[] = [
		[{text: fitted(biome.name), ink: biome.palette.accent, strong: true}],
		[{text: fitted(guardian.name), tone: isBeaten ? 'grey' : run.status === 'dead' ? 'red' : 'white'}],
	];
	return [...inlaid({kind: 'land', place: biome, id: guardian.id, width, height}), ...middled(labels, width)];
}

/** The floors down to the amulet, each in its own stone and with its guardian. Those not reached lie in the dark. */
export function pathBlock(run: Run, summary: DelveSummary, width: number, isTall: boolean): Block {
	// On a phone the floors that were reached take what their names need from those that were not.
	const needs = Array.from({length: amuletDepth}, (_, at) => {
		const land = landAt(run, summary, at + 1);
		return land && width < 50 ? Math.max(lastWord(land.biome.name).length, land.guardian.length) : 3;
	});
	const extra = shares(width - needs.reduce((sum, need) => sum + need, 0), amuletDepth, 1);
	const widths = needs.map((need, at) => need + (extra[at] ?? 0));
	return beside(
		widths.map((own, at): Column => [floorBlock(run, summary, at + 1, own, isTall), own]),
		1,
	);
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
export function standingOf({score, isPractice}: DelveSummary, {run, practice}: RunPlay, records: DelveRecords): Span {
	const apart = tallyApartOf(run);
	const {runs, bestScore, bestDepth} = delveTallyNamed(records, apart);
	if (isPractice || practice) return {text: 'Practice, so it sets no record', tone: 'grey'};
	if (apart !== undefined) return {text: `${apart}, counted apart: best ${counted(bestScore, 'point')}`, tone: 'grey'};
	if (runs <= 1) return {text: 'Your first delve', tone: 'grey'};
	if (score > 0 && score >= bestScore) return {text: `Your best of ${runs} delves`, tone: 'green', strong: true};
	return {text: `Your best: floor ${bestDepth}, ${counted(bestScore, 'point')}`, tone: 'grey'};
}
