import {difficultyOf} from '../board/bbbv.js';
import type {Layout} from '../board/lay.js';
import type {Game} from './game.js';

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
export type Tally = Layout &
	Count & {
		readonly noGuess: boolean;
		/** Milliseconds over all wins. */
		readonly winningTime: number;
		readonly streak: number;
		readonly longestStreak: number;
		/** Winning times, oldest first. */
		readonly recentTimes: readonly number[];
		/** Fastest first. */
		readonly best: readonly Result[];
	};

type RecentGame = Layout & Result & {readonly won: boolean};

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

export function emptyTally({width, height, mines}: Layout, noGuess: boolean): Tally {
	return {
		width,
		height,
		mines,
		noGuess,
		...noGames,
		winningTime: 0,
		streak: 0,
		longestStreak: 0,
		recentTimes: [],
		best: [],
	};
}

export function tallyFor({boards}: ClassicRecords, layout: Layout, noGuess: boolean): Tally | undefined {
	return boards.find(
		tally =>
			tally.width === layout.width &&
			tally.height === layout.height &&
			tally.mines === layout.mines &&
			tally.noGuess === noGuess,
	);
}

function tallying(tally: Tally, result: Result, isWin: boolean): Tally {
	if (!isWin) return {...tally, ...counting(tally, false), streak: 0};
	return {
		...tally,
		...counting(tally, true),
		winningTime: tally.winningTime + result.elapsed,
		streak: tally.streak + 1,
		longestStreak: Math.max(tally.longestStreak, tally.streak + 1),
		recentTimes: [...tally.recentTimes, result.elapsed].slice(-keptTimes),
		best: [...tally.best, result].sort((a, b) => a.elapsed - b.elapsed).slice(0, keptBest),
	};
}

/** Counts a finished game in exactly one place: practice, assisted, the dailies, or its board's tally. */
export function withGame(records: ClassicRecords, game: Game, date: string): ClassicRecords {
	const {id, setup, clicks} = game;
	const won = game.status === 'won';
	const result = {id, date, elapsed: Math.round(game.elapsed), bbbv: difficultyOf(game.board.field).bbbv, clicks};
	const {width, height, mines} = setup;
	const hasReplay = game.seed === undefined;
	const recent = hasReplay
		? [{...result, width, height, mines, won}, ...records.recent].slice(0, keptRecent)
		: records.recent;

	const apart = game.practice ? 'practice' : game.assisted ? 'assisted' : game.daily ? 'dailies' : undefined;
	if (apart) return {...records, recent, [apart]: counting(records[apart], won)};
	const old = tallyFor(records, setup, setup.noGuess);
	const tally = tallying(old ?? emptyTally(setup, setup.noGuess), result, won);
	const boards = old ? records.boards.map(other => (other === old ? tally : other)) : [...records.boards, tally];
	return {...records, recent, boards};
}

export function gamesPlayed({boards, practice, assisted, dailies}: ClassicRecords): number {
	return [...boards, practice, assisted, dailies].reduce((sum, {played}) => sum + played, 0);
}

/** The games whose replays are kept. */
export function replayIds({boards, recent}: ClassicRecords): Set<string> {
	return new Set([...recent, ...boards.flatMap(({best}) => best)].map(({id}) => id));
}
