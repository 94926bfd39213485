import {type Board, coveredBoard, flagsOf} from '../board/board.js';
import {type Field, fieldWithMines, minesOf} from '../board/field.js';
import {areaOf, type Cell} from '../board/grid.js';
import {layMines} from '../board/lay.js';
import {applyMove, type Mark, type Move} from '../board/moves.js';
import {outcomeOf} from '../board/outcome.js';
import {randomFrom} from '../board/random.js';
import {uncover} from '../board/reveal.js';
import {dealFair} from '../solver/sums/deal/deal.js';
import {dealAtLevel} from '../solver/sums/deal/levels.js';
import {countMoves, logEntry, wastedEntry} from './move-log.js';
import {checkSetup, type Setup} from './setup.js';

export const gameStatuses = ['ready', 'playing', 'won', 'lost', 'timed-out', 'abandoned'] as const;
export type GameStatus = (typeof gameStatuses)[number];

export type Game = {
	readonly id: string;
	readonly setup: Setup;
	/** Present until the first dig lays the mines from it. */
	readonly seed?: string | undefined;
	readonly board: Board;
	readonly status: GameStatus;
	/** Milliseconds in play. */
	readonly elapsed: number;
	/** The cell from which the board was dealt, where that is known. */
	readonly start?: Cell | undefined;
	/** The cover before the first logged move, where part of the board was open already. */
	readonly firstCover?: string | undefined;
	/** Every move that changed the board; see move-log.ts. */
	readonly log: string;
	/** The clicks that changed nothing, once there is one. */
	readonly wasted?: string | undefined;
	/** Every move tried, wasted ones included. */
	readonly clicks: number;
	/** The player could know the board beforehand. */
	readonly practice: boolean;
	/** A hint or the odds were shown. */
	readonly assisted: boolean;
	readonly flagTrySpent: boolean;
	/** The UTC date, for a daily board. */
	readonly daily?: string | undefined;
};

export type GameRules = {readonly questionMarks: boolean; readonly winByFlags: boolean};

export type Turn = {
	readonly game: Game;
	readonly opened: readonly Cell[];
	/** Why the board did not change, as a sentence. */
	readonly refusal?: string;
};

export const defaultRules: GameRules = {questionMarks: true, winByFlags: false};

const unplayed = {status: 'ready', elapsed: 0, log: '', clicks: 0, assisted: false, flagTrySpent: false} as const;

/** A game whose mines are laid at the first dig. Throws an InputError for a setup that is out of range. */
export function newGame(setup: Setup, seed: string, id: string = seed): Game {
	checkSetup(setup);
	return {...unplayed, id, setup, seed, board: coveredBoard(fieldWithMines(setup, [])), practice: false};
}

/** A practice game on mines that never move, from the board's present cover, with `start` opened if it is safe. */
export function gameOnBoard(given: Board, id: string, start?: Cell): Game {
	const {width, height, tiles} = given.field;
	const board = start !== undefined && tiles[start] === '.' ? uncover(given, [start]).board : given;
	const setup = {width, height, mines: minesOf(board.field).length, noGuess: false};
	const firstCover = /[^.]/.test(board.cover) ? board.cover : undefined;
	const status = ({blown: 'lost', cleared: 'won'} as Record<string, GameStatus>)[outcomeOf(board, false)] ?? 'ready';
	return {...unplayed, id, setup, board, start, firstCover, status, practice: true};
}

/** The same mines again, as practice. A board that is only fair from its first cell has that cell open. */
export function restarted(game: Game, id: string): Game {
	const {setup, seed, start} = game;
	if (seed !== undefined) return {...newGame(setup, seed, id), practice: game.practice};
	const opensStart = setup.noGuess || game.firstCover !== undefined;
	return {...gameOnBoard(coveredBoard(game.board.field), id, opensStart ? start : undefined), setup, start};
}

export function isOver({status}: Game): boolean {
	return status !== 'ready' && status !== 'playing';
}

export function minesLeft(game: Game): number {
	return game.status === 'won' ? 0 : game.setup.mines - flagsOf(game.board).length;
}

/** The mines that a seed gives for a first cell; none if a no-guess board could not be proven. */
export function dealField(setup: Setup, seed: string, start: Cell): Field | undefined {
	if (setup.noGuess && setup.level) return dealAtLevel(setup, start, randomFrom(seed, setup.level), setup.level);
	return (setup.noGuess ? dealFair : layMines)(setup, start, randomFrom(seed));
}

function withWasted(game: Game, move: Move): Game {
	const clicks = game.clicks + 1;
	if (!Number.isInteger(move.cell) || move.cell < 0 || move.cell >= areaOf(game.setup)) return {...game, clicks};
	const entry = wastedEntry({time: game.elapsed, move, before: countMoves(game.log)});
	return {...game, clicks, wasted: (game.wasted ?? '') + entry};
}

function dealRefusal({level}: Setup): string {
	if (level) return `No board of level ${level} was found from that cell: try another, or another level.`;
	return 'No fair board was found from that cell: try another.';
}

export function playMove(game: Game, move: Move, rules: GameRules = defaultRules): Turn {
	if (isOver(game)) return {game, opened: [], refusal: 'This game is over.'};
	const {board, opened, refusal} = applyMove(game.board, move, rules);
	if (refusal !== undefined) {
		return {game: game.status === 'playing' ? withWasted(game, move) : game, opened, refusal};
	}

	// The move was tried on the empty field first, so that a refused dig deals nothing.
	if (game.seed !== undefined && move.type === 'dig') {
		const field = dealField(game.setup, game.seed, move.cell);
		if (!field) return {game, opened: [], refusal: dealRefusal(game.setup)};
		return playMove({...game, seed: undefined, start: move.cell, board: {...game.board, field}}, move, rules);
	}

	const outcome = game.seed === undefined ? outcomeOf(board, rules.winByFlags && !game.flagTrySpent) : 'unfinished';
	const made: Move =
		move.type === 'flag' ? {type: 'mark', cell: move.cell, mark: board.cover[move.cell] as Mark} : move;
	return {
		opened,
		game: {
			...game,
			board,
			status: outcome === 'blown' ? 'lost' : outcome === 'cleared' ? 'won' : 'playing',
			log: game.log + logEntry({time: game.elapsed, move: made}),
			clicks: game.clicks + 1,
			flagTrySpent: game.flagTrySpent || outcome === 'false-flags',
		},
	};
}

/** Runs the clock, which ends the game at its time limit. */
export function passTime(game: Game, milliseconds: number): Game {
	if (game.status !== 'playing' || milliseconds <= 0) return game;
	const elapsed = game.elapsed + milliseconds;
	const limit = (game.setup.timeLimit ?? Number.POSITIVE_INFINITY) * 1000;
	return elapsed < limit ? {...game, elapsed} : {...game, elapsed: limit, status: 'timed-out'};
}
