import {type Board, coveredBoard, flagsOf} from '../board/board.js';
import {type Field, fieldWithMines, minesOf} from '../board/field.js';
import {areaOf, type Cell} from '../board/grid.js';
import {applyMove, type Mark, type Move, type MoveResult} from '../board/moves.js';
import {outcomeOf} from '../board/outcome.js';
import {randomFrom} from '../board/random.js';
import {uncover} from '../board/reveal.js';
import {dealField, dealRefusal} from './deal.js';
import {judge} from './judged.js';
import {countMoves, logEntry, wastedEntry} from './move-log.js';
import {checkSetup, type Setup} from './setup.js';

export const gameStatuses = ['ready', 'playing', 'won', 'lost', 'timed-out', 'abandoned'] as const;
export type GameStatus = (typeof gameStatuses)[number];

export type Game = {
	readonly id: string;
	readonly setup: Setup;
	/** Present until the first dig lays the mines from it. */
	readonly seed?: string | undefined;
	/** The same seed from then on, in a judged game, whose mines may be laid again. */
	readonly judgedSeed?: string | undefined;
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
	/** In a judged game: the move was a guess that could not be avoided, and so was safe. */
	readonly isForced?: true | undefined;
};

export const defaultRules: GameRules = {questionMarks: true, winByFlags: false};

const unplayed = {status: 'ready', elapsed: 0, log: '', clicks: 0, assisted: false, flagTrySpent: false} as const;

/** A game whose mines are laid at the first dig. Throws an InputError for a setup that is out of range. */
export function newGame(setup: Setup, seed: string, id: string = seed): Game {
	checkSetup(setup);
	const board = coveredBoard(fieldWithMines(setup, []));
	return {...unplayed, id, setup, seed, board, practice: setup.bbbv !== undefined};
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

function withWasted(game: Game, move: Move): Game {
	const clicks = game.clicks + 1;
	if (!Number.isInteger(move.cell) || move.cell < 0 || move.cell >= areaOf(game.setup)) return {...game, clicks};
	const entry = wastedEntry({time: game.elapsed, move, before: countMoves(game.log)});
	return {...game, clicks, wasted: (game.wasted ?? '') + entry};
}

function ruleAgainst({noFlags, standard}: Setup, {type}: Move): string | undefined {
	if (noFlags && type !== 'dig' && type !== 'chord') return 'This game is played without flags.';
	return standard && type === 'flag-around' ? 'Under standard rules, each flag is placed by itself.' : undefined;
}

export function playMove(game: Game, move: Move, rules: GameRules = defaultRules): Turn {
	const {setup, seed} = game;
	const refused = (refusal: string, left = game): Turn => ({game: left, opened: [], refusal});
	if (isOver(game)) return refused('This game is over.');
	const forbidden = ruleAgainst(setup, move);
	if (forbidden) return refused(forbidden);
	// The move is tried on the field as it lies, so that a refused one lays no mines.
	const tried = applyMove(game.board, move, rules);
	if (tried.refusal !== undefined)
		return refused(tried.refusal, game.status === 'playing' ? withWasted(game, move) : game);
	const madeOn = (field: Field, laid: Game): Turn =>
		turnOf(laid, move, field === game.board.field ? tried : applyMove({...game.board, field}, move, rules), rules);

	if (seed !== undefined && move.type === 'dig') {
		const field = dealField(setup, seed, move.cell);
		if (!field) return refused(dealRefusal(setup, 'that cell'));
		return madeOn(field, {...game, seed: undefined, start: move.cell, ...(setup.judged && {judgedSeed: seed})});
	}
	if (!setup.judged) return turnOf(game, move, tried, rules);
	// No cell is opened twice and no chord made twice, so each ruling has a stream of its own.
	const ruling = judge(game.board, move, randomFrom(game.judgedSeed ?? game.board.field.tiles, move.type, move.cell));
	if (!ruling) return refused('The numbers there are too tangled to judge: try another cell.');
	return {...madeOn(ruling.field, game), isForced: ruling.isForced};
}

function turnOf(game: Game, move: Move, {board, opened}: MoveResult, {winByFlags}: GameRules): Turn {
	// Ranked play elsewhere has no such win, and in a judged game it would be a guess that nothing judges.
	const flagsMayWin = winByFlags && !game.flagTrySpent && !game.setup.standard && !game.setup.judged;
	const outcome = game.seed === undefined ? outcomeOf(board, flagsMayWin) : 'unfinished';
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
