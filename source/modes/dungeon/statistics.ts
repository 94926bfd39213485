import type {Entry} from '../../app/app-state.js';
import {dailyJson, dailyText, runsText} from '../../app/reader/report.js';
import type {Statistics} from '../../app/reader/statistics.js';
import {countOf} from '../../app/views/pages/drawings.js';
import {type Grave, graveyardCard} from '../../app/views/pages/graveyard.js';
import type {Dashboard} from '../../app/views/pages/meters.js';
import type {Definition} from '../../app/views/pages/page.js';
import {cardBlock, termCard} from '../../app/views/pages/sheet.js';
import {earned} from '../../app/views/previews/preview.js';
import {counted} from '../../text/phrases.js';
import {shortened} from '../../text/printable.js';
import {type DungeonRecords, type DungeonTally, gravesWithReplays} from './records.js';
import {amuletDepth} from './rules/content.js';

function dungeonDashboard(records: DungeonRecords): Dashboard {
	const graves = records.graveyard.map(
		({depth, rooms, score, cause, seed, date, victory, practice}): Grave => ({
			depth,
			isVictory: victory,
			deeds: {text: `${counted(score, 'point')}, ${counted(rooms, 'room')}${victory ? ', the amulet' : ''}.`},
			rest: `Ended by ${cause}. ${date}, seed ${shortened(seed)}${practice ? ', practice' : ''}`,
		}),
	);
	const figures = [
		countOf(records.runs, 'run'),
		['best score', records.bestScore, 'yellow'],
		['deepest', records.bestDepth, 'cyan'],
		countOf(records.victories, 'victory', 'green', 'victories'),
	] as const;
	const apart = records.apart ? termCard('Counted apart', records.apart.map(apartTerm)) : [];
	const cards = [...apart, graveyardCard(graves, amuletDepth)];
	return {title: 'Dungeon', figures, body: ({width}) => cards.flatMap(card => cardBlock(card, width))};
}

/** A tally of the dungeon that stands apart from the main one. */
function apartTerm({name, runs, victories, bestDepth, bestScore}: DungeonTally & {name: string}): Definition {
	const best = `floor ${bestDepth}, ${counted(bestScore, 'point')}`;
	return [name, `${counted(runs, 'run')}, ${counted(victories, 'victory', 'victories')}. Best: ${best}.`];
}

function dungeonReplayEntries(records: DungeonRecords): Entry[] {
	return gravesWithReplays(records).map(({replay, date, depth, score, victory}) => ({
		label: `Floor ${depth}`,
		value: victory ? 'amulet' : counted(score, 'point'),
		detail: `To floor ${depth}, ${date}.`,
		action: {type: 'watch', id: replay},
	}));
}

export const statistics: Statistics = {
	pages: ({dungeon}) => [
		{
			order: 70,
			chapter: 'Dungeon',
			dashboard: () => dungeonDashboard(dungeon),
			replays: () => dungeonReplayEntries(dungeon),
		},
	],
	overview: ({records: {dungeon, dailyRun}, today}) => ({
		lines: [
			['Dungeon', runsText(dungeon.runs, dungeon.bestDepth)],
			['Daily run', dailyText(dailyRun, today)],
		],
	}),
	bests: ({dungeon}) => [earned('Dungeon', dungeon.bestDepth, depth => `floor ${depth}`)],
	json: ({records, today}) => ({dungeon: records.dungeon, dailyDungeon: dailyJson(records.dailyRun, today)}),
};
