import {difficultyOf} from '../board/bbbv.js';
import type {Layout} from '../board/lay.js';
import {speedOver} from './figures.js';
import type {Game} from './game.js';
import {type BoardKind, isSameKind, kindOf, rankedBbbv} from './setup.js';

export type Count = {readonly played: number; readonly won: number};

export type Result = {
	/** The game's id, which also names its replay. */
	readonly id: string;
	readonly date: string;
	readonly elapsed: number;
	readonly bbbv: number;
	readonly clicks: number;
};

/** The ranked games of one kind of board. Totals and short lists, so that years of play cost no more than a day. */
export type Tally = BoardKind &
	Count & {
		/** Milliseconds over all wins. */
		readonly winningTime: number;
		readonly streak: number;
		readonly longestStreak: number;
		/** Winning times, oldest first. */
		readonly recentTimes: readonly number[];
		/** Fastest first. */
		readonly best: readonly Result[];
		/** The wins with the most 3BV a second and a click, and the fastest with no flag. Older records lack them. */
		readonly bestSpeed?: Result | undefined;
		readonly bestEfficiency?: Result | undefined;
		readonly bestNoFlag?: Result | undefined;
	};

type RecentGame = Layout & Result & Pick<BoardKind, 'standard'> & {readonly won: boolean};

export type ClassicRecords = {
	readonly boards: readonly Tally[];
	readonly practice: Count;
	readonly assisted: Count;
	readonly dailies: Count;
	/** Newest first. */
	readonly recent: readonly RecentGame[];
};

const noGames: Count = {played: 0, won: 0};
const keptTimes = 60;
const keptBest = 10;
const keptRecent = 50;

export const noClassicRecords: ClassicRecords = {
	boards: [],
	practice: noGames,
	assisted: noGames,
	dailies: noGames,
	recent: [],
};

function counting({played, won}: Count, isWin: boolean): Count {
	return {played: played + 1, won: won + Number(isWin)};
}

export function emptyTally(kind: BoardKind): Tally {
	return {
		...kindOf(kind),
		...noGames,
		winningTime: 0,
		streak: 0,
		longestStreak: 0,
		recentTimes: [],
		best: [],
	};
}

export function tallyFor({boards}: ClassicRecords, kind: BoardKind): Tally | undefined {
	return boards.find(tally => isSameKind(tally, kind));
}

export function speedOf({bbbv, elapsed}: Result): number | undefined {
	return speedOver(bbbv, elapsed);
}

export function efficiencyOf({bbbv, clicks}: Result): number {
	return bbbv / Math.max(1, clicks);
}

/** The first of those with the highest score. */
function bestBy(
	results: readonly (Result | undefined)[],
	scoreOf: (result: Result) => number | undefined,
): Result | undefined {
	const scored = results.filter(result => result !== undefined && scoreOf(result) !== undefined) as Result[];
	return scored.sort((a, b) => (scoreOf(b) as number) - (scoreOf(a) as number))[0];
}

export type Bests = Pick<Tally, 'bestSpeed' | 'bestEfficiency' | 'bestNoFlag'>;

/** The records beside that of time, with a further win if one is given. The fastest games stand in for older ones. */
export function bestsOf(tally: Tally, win?: Result, usedFlags = true): Bests {
	return {
		bestSpeed: bestBy([tally.bestSpeed, ...tally.best, win], speedOf),
		bestEfficiency: bestBy([tally.bestEfficiency, ...tally.best, win], efficiencyOf),
		bestNoFlag: bestBy([tally.bestNoFlag, usedFlags ? undefined : win], ({elapsed}) => -elapsed),
	};
}

export function usesFlags({log}: Game): boolean {
	return /[fan]/.test(log);
}

export function resultOf(game: Game, date: string): Result {
	const {id, elapsed, board, clicks} = game;
	return {id, date, elapsed: Math.round(elapsed), bbbv: difficultyOf(board.field).bbbv, clicks};
}

function tallying(tally: Tally, result: Result, game: Game): Tally {
	if (game.status !== 'won') return {...tally, ...counting(tally, false), streak: 0};
	const bests = {
		...bestsOf(tally, result, usesFlags(game)),
		best: [...tally.best, result].sort((a, b) => a.elapsed - b.elapsed).slice(0, keptBest),
	};
	return {
		...tally,
		...counting(tally, true),
		...(result.bbbv >= rankedBbbv(tally) && bests),
		winningTime: tally.winningTime + result.elapsed,
		streak: tally.streak + 1,
		longestStreak: Math.max(tally.longestStreak, tally.streak + 1),
		recentTimes: [...tally.recentTimes, result.elapsed].slice(-keptTimes),
	};
}

/** A hint is no way out of a loss, and a save, which gives the mines away, is no way round a guess. */
function endsStreak({practice, assisted, daily, status}: Game, wasRanked: boolean): boolean {
	return daily === undefined && (practice ? wasRanked : assisted && status !== 'won');
}

/** Counts a finished game in exactly one place: practice, assisted, the dailies, or its board's tally. */
export function withGame(records: ClassicRecords, game: Game, date: string, wasRanked = false): ClassicRecords {
	const {setup} = game;
	const won = game.status === 'won';
	const result = resultOf(game, date);
	const {width, height, mines, standard} = setup;
	const hasReplay = game.seed === undefined;
	const recent = hasReplay
		? [{...result, width, height, mines, standard, won}, ...records.recent].slice(0, keptRecent)
		: records.recent;

	const apart = game.practice ? 'practice' : game.assisted ? 'assisted' : game.daily ? 'dailies' : undefined;
	const old = tallyFor(records, setup);
	if (apart) {
		const broken = endsStreak(game, wasRanked) ? old : undefined;
		const boards = records.boards.map(tally => (tally === broken ? {...tally, streak: 0} : tally));
		return {...records, boards, recent, [apart]: counting(records[apart], won)};
	}
	const tally = tallying(old ?? emptyTally(setup), result, game);
	const boards = old ? records.boards.map(other => (other === old ? tally : other)) : [...records.boards, tally];
	return {...records, recent, boards};
}

export function gamesPlayed({boards, practice, assisted, dailies}: ClassicRecords): number {
	return [...boards, practice, assisted, dailies].reduce((sum, {played}) => sum + played, 0);
}

/** The games whose replays are kept. */
export function gamesWon({boards, assisted, dailies, practice}: ClassicRecords): number {
	return [...boards, assisted, dailies, practice].reduce((sum, {won}) => sum + won, 0);
}

export function replayIds({boards, recent}: ClassicRecords): Set<string> {
	const bests = boards.flatMap(tally => [...tally.best, tally.bestSpeed, tally.bestEfficiency, tally.bestNoFlag]);
	return new Set([...recent, ...bests].flatMap(result => result?.id ?? []));
}
