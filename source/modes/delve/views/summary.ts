import type {AppState} from '../../../app/app-state.js';
import type {Spotlight} from '../../../app/room/state/in-play.js';
import {deathSpotlight} from '../../../app/room/state/spotlight.js';
import {ruledBoard} from '../../../app/room/views/board.js';
import {seedText} from '../../../app/run/views/telling.js';
import type {Figure} from '../../../app/views/pages/drawings.js';
import {countOf} from '../../../app/views/pages/drawings.js';
import type {Ending} from '../../../app/views/pages/ending.js';
import {endingBanner, endingLines, isGrand, lastRoomCard} from '../../../app/views/pages/ending.js';
import type {Block, Definition, Page, PageButton} from '../../../app/views/pages/page.js';
import type {PageCard} from '../../../app/views/pages/sheet.js';
import {termCard} from '../../../app/views/pages/sheet.js';
import {backButton} from '../../../app/views/play/buttons.js';
import {paragraphs} from '../../../app/words.js';
import type {Size} from '../../../board/grid.js';
import {shortProof} from '../../../room/explain/explain.js';
import type {RoomPlayView} from '../../../room/view.js';
import {shortestLeap} from '../../../solver/ruled/leaps/offers.js';
import {nextDailyText} from '../../../storage/daily-record.js';
import {counted, listed} from '../../../text/phrases.js';
import {cluesText, ruleset} from '../rules/index.js';
import type {Delve} from '../rules/state.js';
import {delvePlayOf, delveSeen, summarySeen} from '../state/sight.js';
import {pathBlock, shardSpans, standingOf, trophyBlock} from './ending.js';

const endings = {
	none: {title: 'The run is over', picture: 'tombstone', tone: 'red'},
	amulet: {title: 'You win the amulet', picture: 'triumph', tone: 'yellow'},
	crown: {title: 'You win the crown', picture: 'crown', tone: 'yellow'},
} as const;

const buttons: readonly PageButton[] = [
	{label: 'NEW', rank: 'main', action: {type: 'new'}},
	{label: 'HEROES', rank: 'more', action: {type: 'plan-delve'}},
	{label: 'REPLAY', action: {type: 'watch'}},
	{label: 'SHARE', action: {type: 'copy'}},
	{label: 'SEED', rank: 'more', action: {type: 'copy-command'}},
	backButton,
];

/** The line to share. That of a daily's ranked try has the streak in it. */
export function shareLineIn(state: AppState): string {
	const {run} = delvePlayOf(state);
	const {dailyDelve} = state.records;
	const isRecorded = dailyDelve && dailyDelve.date === run.daily && !run.isPractice && run.status !== 'alive';
	return isRecorded ? dailyDelve.result : summarySeen(run).share;
}

/** All that the run's own card does not show. */
function factsOf(state: AppState): Definition[] {
	const {run} = delvePlayOf(state);
	const {felled, fights, moves, earned, lengths, best, parries, hints, guesses, traps, seed, isPractice} =
		summarySeen(run);
	const blows = lengths.flatMap((count, at) => (count > 0 ? `${count} of ${cluesText(at + shortestLeap)}` : []));
	const harder = ruleset.ranks[run.rank];
	const facts: (Definition | false | undefined)[] = [
		['Fights', `${felled} won of ${fights}, in ${counted(moves, 'move')}, for ${earned} gold.`],
		blows.length > 0 && ['Blows', `${listed(blows)}; ${counted(parries, 'parry', 'parries')}.`],
		best && ['Best blow', `${best.damage}, by ${cluesText(best.length)}, on floor ${best.depth}.`, 'yellow'],
		hints + guesses + traps > 0 && [
			'Slips',
			`${counted(hints, 'hint')}, ${counted(guesses, 'lucky guess')}, ${counted(traps, 'trap')}.`,
		],
		[
			'Seed',
			seed === undefined ? 'Shown when the run has ended.' : `${seedText(state)}${isPractice ? ' (practice)' : ''}`,
		],
		run.hasAmulet && harder && ['Next', `${harder.name}. ${harder.text}`, 'cyan'],
		run.daily !== undefined && ['Daily', `${run.daily}; ${nextDailyText(run.daily)}.`],
	];
	return facts.filter(fact => !!fact);
}

export function summaryLines(state: AppState): string[] {
	const {epitaph, hero, rank, shards, relics, pacts, path} = summarySeen(delvePlayOf(state).run);
	const pieces = [...relics, ...pacts].map(({name}) => name);
	return [
		epitaph,
		`${hero.name}, rank ${rank}, with ${listed([counted(shards, 'shard'), ...pieces])}.`,
		`Path: ${listed(path.map(({biome}) => biome.name))}.`,
		...factsOf(state).map(([term, meaning]) => `${term}: ${meaning}`),
		`Share: ${shareLineIn(state)}`,
	];
}

function endingOf(state: AppState, run: Delve): Ending {
	const summary = summarySeen(run);
	const {hero, rank, depth, outcome, shards, epitaph, felled, best, moves} = summary;
	const isAlive = run.status === 'alive';
	const others: Figure[] = [
		countOf(felled, 'foe', 'red'),
		['best blow', best?.damage ?? 0, 'yellow'],
		countOf(moves, 'move', 'cyan'),
	];
	return {
		picture: isAlive ? hero.id : endings[outcome].picture,
		caption: outcome === 'none' ? ['R.I.P.', hero.name, `floor ${depth}`] : undefined,
		headline: {text: epitaph, tone: isAlive ? 'white' : endings[outcome].tone, strong: true},
		lines: width => [
			[{text: hero.name, strong: true}, {text: `, rank ${rank}  `}, ...shardSpans(shards)],
			...(isAlive ? [] : paragraphs([standingOf(run, state.records.duels)], width)),
		],
		figures: [['floor', depth], ...others.filter(([, value]) => value !== 0)],
		trophies: (width, rows) => trophyBlock(summary, width, rows),
	};
}

/** The last fight's better blows, and the trap that killed, each on its board. */
function lessonCards(run: Delve): PageCard[] {
	const {missed, deathProof} = summarySeen(run);
	const {fight, biome} = delveSeen(run);
	const card = (title: string, board: RoomPlayView, spotlight: Spotlight, words: string): PageCard => ({
		...lastRoomCard({...ruledBoard(board, -1, spotlight), hasCursor: false}, words, biome),
		title,
	});
	return [
		...(fight && deathProof ? [card('The trap', fight.board, deathSpotlight(deathProof), deathProof.text)] : []),
		...missed.map(({move, board, facts, cell, text, reason}) =>
			card(
				`Missed, on move ${move}`,
				board,
				{cause: 'death', facts, target: {cell, is: 'safe'}},
				`${text} ${shortProof(reason)}`,
			),
		),
	];
}

export function delveSummaryPage(state: AppState, room: Size): Page {
	const {run} = delvePlayOf(state);
	const summary = summarySeen(run);
	const body = (width: number): Block => {
		const inner = {width, height: room.height};
		const banner = endingBanner(endingOf(state, run), inner);
		const path = pathBlock(summary, run.status === 'dead', width, isGrand(inner));
		const left = room.height - banner.length - path.length;
		const trophies = isGrand(inner) ? [] : trophyBlock(summary, width, left);
		const space = (needed: number): Block => (left - trophies.length > needed ? [[]] : []);
		return [...banner, ...space(0), ...path, ...(trophies.length > 0 ? space(1) : []), ...trophies];
	};
	const lines = endingLines(body, [...lessonCards(run), ...termCard('The run', factsOf(state))], room);
	return run.status === 'alive'
		? {title: 'The run so far', lines}
		: {title: endings[summary.outcome].title, lines, buttons};
}
