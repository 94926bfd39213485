import type {AppState} from '../../../app/app-state.js';
import {playScreenOf} from '../../../app/play/screen.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import {seedText} from '../../../app/run/views/telling.js';
import {countOf, type Figure} from '../../../app/views/pages/drawings.js';
import {type Ending, endingBanner, endingLines, isGrand, lastRoomCard} from '../../../app/views/pages/ending.js';
import type {Block, Definition, Page, PageButton} from '../../../app/views/pages/page.js';
import {termCard} from '../../../app/views/pages/sheet.js';
import {backButton} from '../../../app/views/play/buttons.js';
import {withMarks} from '../../../app/views/play/marks.js';
import {flowed, type Line} from '../../../app/words.js';
import type {Size} from '../../../board/grid.js';
import {nextDailyText} from '../../../storage/daily-record.js';
import {counted, listed} from '../../../text/phrases.js';
import {type DelveSummary, delveSummaryOf, landOf} from '../rules/index.js';
import {shareLineIn} from '../state/sharing.js';
import {delveBoard} from './board.js';
import {pathBlock, shardSpans, standingOf, trophyBlock} from './ending.js';

const endings = {
	none: {title: 'The run is over', picture: 'tombstone', tone: 'red'},
	amulet: {title: 'You win the amulet', picture: 'triumph', tone: 'yellow'},
	crown: {title: 'You win the crown', picture: 'crown', tone: 'yellow'},
} as const;

const buttons: readonly PageButton[] = [
	{label: 'NEW', rank: 'main', action: {type: 'new'}},
	{label: 'HERO', rank: 'more', action: {type: 'plan-delve'}},
	{label: 'REPLAY', action: {type: 'watch'}},
	{label: 'SHARE', action: {type: 'copy'}},
	{label: 'SEED', rank: 'more', action: {type: 'copy-command'}},
	backButton,
];

function summaryIn(state: AppState): DelveSummary {
	return playScreenOf(state)?.obituary ?? delveSummaryOf(runPlayOf(state).run);
}

/** "Leap" with a capital answers a dig, and is said nowhere else. */
function bestLeapWords({bestLeap}: DelveSummary): Definition[] {
	if (!bestLeap) return [];
	const {gold, multiplier, depth, answer} = bestLeap;
	return [['Best leap', `${gold} gold at x${multiplier}, on floor ${depth}: ${answer.replace(/^.*?! /, '')}`]];
}

function factsOf(state: AppState, summary: DelveSummary): Definition[] {
	const {hero, rank, relics, pacts, digs, goldBySource, seed} = summary;
	const {daily} = runPlayOf(state).run;
	const names = (pieces: readonly {name: string}[]): string => pieces.map(({name}) => name).join(', ');
	const sources = goldBySource.map(({source, gold}) => `${source} ${gold}`).join(', ');
	const row = `${summary.longestStreak} in a row at most`;
	return [
		[
			'Run',
			`${hero.name}, rank ${rank}: ${counted(summary.rooms, 'room')}, ${counted(summary.shards, 'shard')}, ${counted(summary.score, 'point')}.`,
		],
		['Relics', names(relics) || 'None.'],
		...(pacts.length > 0 ? [['Pacts', names(pacts)] as const] : []),
		['Gold', `${summary.earned} earned${sources && `: ${sources}`}.`, 'yellow'],
		[
			'Digs',
			`${counted(digs.leap + digs.deep, 'leap')}, ${digs.deep} of them deep, ${row}; ${digs.plain} plain, ${counted(digs.guess, 'guess', 'guesses')}.`,
		],
		...bestLeapWords(summary),
		['Path', `${listed(summary.path)}.`],
		[
			'Seed',
			seed === undefined
				? 'Shown when the run has ended.'
				: `${seedText(state)}${summary.isPractice ? ' (practice)' : ''}`,
		],
		['Share', shareLineIn(state)],
		...(daily === undefined ? [] : [['Daily', `${daily}; ${nextDailyText(daily)}.`] as const]),
	];
}

export function summaryLines(state: AppState): string[] {
	const summary = summaryIn(state);
	const facts = factsOf(state, summary);
	return [summary.epitaph, ...facts.map(([term, meaning]) => `${term}: ${meaning}`)];
}

/** The floor, and whatever else is news: until the amulet, the points are the gold. */
function figuresOf({depth, earned, digs, score, rooms}: DelveSummary): Figure[] {
	const others: Figure[] = [
		['gold', earned, 'yellow'],
		countOf(digs.leap + digs.deep, 'leap', 'cyan'),
		countOf(score === earned ? 0 : score, 'point', 'green'),
		countOf(rooms, 'room'),
	];
	return [['floor', depth], ...others.filter(([, value]) => value !== 0)];
}

function endingOf(state: AppState, summary: DelveSummary): Ending {
	const {hero, rank, depth, outcome, shards, epitaph} = summary;
	const isAlive = runPlayOf(state).run.status === 'alive';
	const who: Line = [{text: hero.name, strong: true}, {text: `, rank ${rank}  `}, ...shardSpans(shards)];
	const standing: Line[] = isAlive ? [] : [[standingOf(summary, runPlayOf(state), state.records.delve)]];
	return {
		picture: isAlive ? hero.id : endings[outcome].picture,
		caption: outcome === 'none' ? ['R.I.P.', hero.name, `floor ${depth}`] : undefined,
		headline: {text: epitaph, tone: isAlive ? 'white' : endings[outcome].tone, strong: true},
		lines: width => [who, ...flowed(standing, width)],
		figures: figuresOf(summary),
		trophies: (width, rows) => trophyBlock(summary, width, rows),
	};
}

/** What the card has not told already, but for figures that are nothing and tiles that are out of sight. */
function detailsOf(state: AppState, summary: DelveSummary): Definition[] {
	const {earned, digs, rooms} = summary;
	const told = ['Relics', 'Pacts', 'Path', 'Share'];
	const empty = Object.entries({Gold: earned, Digs: digs.leap + digs.deep, Run: rooms}).filter(
		([, count]) => count === 0,
	);
	return factsOf(state, summary)
		.filter(([term]) => !told.includes(term) && !empty.some(([name]) => name === term))
		.map(fact => (fact[0] === 'Best leap' ? [fact[0], fact[1].replace(/:.*/, '.')] : fact));
}

export function delveSummaryPage(state: AppState, room: Size): Page {
	const summary = summaryIn(state);
	const {run, cursor} = runPlayOf(state);
	const screen = playScreenOf(state);
	const place = landOf(run).biome;
	const body = (width: number): Block => {
		const inner = {width, height: room.height};
		const banner = endingBanner(endingOf(state, summary), inner);
		const path = pathBlock(run, summary, width, isGrand(inner));
		const left = room.height - banner.length - path.length;
		const trophies = isGrand(inner) ? [] : trophyBlock(summary, width, left);
		const space = (needed: number): Block => (left - trophies.length > needed ? [[]] : []);
		return [...banner, ...space(0), ...path, ...(trophies.length > 0 ? space(1) : []), ...trophies];
	};
	const proof = summary.deathProof?.sentence;
	const cards = [
		...(proof && screen ? [lastRoomCard(withMarks(delveBoard(run, cursor, screen), state), proof, place)] : []),
		...termCard('The run', detailsOf(state, summary)),
	];
	const lines = endingLines(body, cards, room);
	return run.status === 'alive'
		? {title: 'The run so far', lines}
		: {title: endings[summary.outcome].title, lines, buttons};
}
