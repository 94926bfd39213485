import {type Effort, figuresOf} from './figures.js';
import type {Game, GameStatus} from './game.js';
import {countMoves} from './move-log.js';
import {type Clicks, clicksIn, replayOf} from './replay.js';
import {type BoardKind, isSameKind, kindOf} from './setup.js';
import {type Tally, usesFlags} from './tallies.js';

export const standings = ['ranked', 'practice', 'assisted', 'daily'] as const;

export type GameFacts = BoardKind &
	Effort &
	Clicks & {
		readonly id: string;
		readonly date: string;
		readonly standing: (typeof standings)[number];
		readonly status: GameStatus;
		readonly usedFlags: boolean;
	};

/** What the review of a game found. It is written down a moment after the game, if the player stays so long. */
export type Findings = {
	readonly id: string;
	readonly zini: number;
	readonly cause?: Cause | undefined;
	readonly mistakes: number;
	readonly survival: number;
	readonly timings: Timings;
};

export type GameNote = ({readonly type: 'game'} & GameFacts) | ({readonly type: 'review'} & Findings);

export type PastGame = GameFacts & {readonly findings?: Findings | undefined};

export function gameNoteOf(game: Game, date: string): GameNote {
	const {id, setup, status, practice, assisted, daily} = game;
	const {bbbv, solved, given, clicks} = figuresOf(game);
	const standing = practice ? 'practice' : assisted ? 'assisted' : daily ? 'daily' : 'ranked';
	return {
		...{type: 'game', id, date, ...kindOf(setup), standing, status},
		...{elapsed: Math.round(game.elapsed), bbbv, solved, given, clicks, ...clicksIn(replayOf(game))},
		// A game begun in an older version has counted its wasted clicks, but not logged them.
		wasted: Math.max(0, clicks - countMoves(game.log)),
		usedFlags: usesFlags(game),
	};
}

/** Oldest first. A game that was noted twice, around a kill, counts once. */
export function pastGames(notes: readonly GameNote[]): PastGame[] {
	const games = new Map<string, GameFacts>();
	const findings = new Map<string, Findings>();
	for (const note of notes) {
		if (note.type === 'game') games.set(note.id, note);
		else findings.set(note.id, note);
	}
	return Array.from(games.values(), game => ({...game, findings: findings.get(game.id)}));
}

export function gamesOn(tally: Tally, games: readonly PastGame[]): PastGame[] {
	return games.filter(game => game.standing === 'ranked' && isSameKind(game, tally));
}

export type Loss = Cause | 'timed-out' | 'abandoned';

/** Nothing for a win, or a loss that was never reviewed. */
export function lossOf({status, findings}: PastGame): Loss | undefined {
	return status === 'timed-out' || status === 'abandoned' ? status : findings?.cause;
}

export function lossesIn(games: readonly PastGame[]): Map<Loss, number> {
	const losses = new Map<Loss, number>();
	for (const loss of games.map(lossOf)) if (loss) losses.set(loss, (losses.get(loss) ?? 0) + 1);
	return losses;
}

/** Only the latest games count, so that the figures follow the player as they get better. */
export const gamesTimed = 200;

export function timingsIn(games: readonly PastGame[]): Timings {
	const sums = new Map<string, [number, number]>();
	for (const {findings} of games.filter(({standing}) => standing !== 'assisted').slice(-gamesTimed)) {
		for (const [id, [moves, time]] of Object.entries(findings?.timings ?? {})) {
			const [allMoves, allTime] = sums.get(id) ?? [0, 0];
			sums.set(id, [allMoves + moves, allTime + time]);
		}
	}
	return Object.fromEntries(sums);
}

/** The mean of the last so many values; nothing until there are as many. */
export function rollingMean(values: readonly number[], count: number): number | undefined {
	return values.length < count ? undefined : values.slice(-count).reduce((sum, value) => sum + value, 0) / count;
}

/** What was wrong with a move that opened cells without proof. A forced guess and an opening click are no mistakes. */
export const causes = [
	'misread',
	'needless-guess',
	'poor-guess',
	'forced-guess',
	'wrong-flag',
	'opening-click',
] as const;

export type Cause = (typeof causes)[number];

/** By a pattern's id: how many moves it proved, and the milliseconds that passed before them. */
export type Timings = Readonly<Record<string, readonly [moves: number, time: number]>>;
