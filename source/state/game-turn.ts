import {beforeBlast, blownCells} from '../board/board.js';
import {distanceBetween} from '../board/grid.js';
import type {Move} from '../board/moves.js';
import {counted, InputError, timeText} from '../board/text.js';
import {figuresOf} from '../classic/figures.js';
import {type Game, isOver, passTime, playMove} from '../classic/game.js';
import {tallyFor} from '../classic/records.js';
import {type Hint, hintFor} from '../solver/explain/hint.js';
import {verdictOn} from '../solver/explain/verdict.js';
import {positionOf} from '../solver/position.js';
import type {GamePlay} from '../storage/session.js';
import {type AppState, type Handlers, say} from './app-state.js';
import {blownNames, wrongFlagClause} from './blast-words.js';
import {celebrate, commitPlay} from './plays.js';
import {isClockRunning, oddsOn} from './queries.js';
import {percentText, type Span} from './words.js';

const alwaysInSight = 3;

function figuresText(game: Game): string {
	const {bbbv, solved, bbbvPerSecond, clicks, efficiency} = figuresOf(game);
	const share = solved === bbbv ? bbbv : `${solved}/${bbbv}`;
	const speed = `${bbbvPerSecond.toFixed(2)} 3BV/s`;
	return `${timeText(game.elapsed)}, 3BV ${share}, ${speed}, ${counted(clicks, 'click')}, efficiency ${percentText(efficiency)}.`;
}

function winText({records}: AppState, game: Game): string {
	if (game.practice) return 'You win! Practice is counted apart.';
	if (game.assisted) return 'You win! With hints, it is counted apart.';
	if (game.daily) return 'You win! Copy your result for a friend.';
	const [best] = tallyFor(records.classic, game.setup, game.setup.noGuess)?.best ?? [];
	if (best && best.elapsed <= game.elapsed) return `You win! Your best is ${timeText(best.elapsed)}.`;
	return `You win! A new best time${best ? `, by ${timeText(best.elapsed - game.elapsed)}` : ''}.`;
}

function lossText({board}: Game, move: Move): string {
	const what = blownCells(board).length > 1 ? 'were mines' : 'was a mine';
	return `Game over: ${blownNames(board)} ${what}${wrongFlagClause(board, move)}.`;
}

function endGame(state: AppState, game: Game, move?: Move): AppState {
	const isWin = game.status === 'won';
	const [fatal] = blownCells(game.board);
	const verdict = fatal === undefined ? undefined : verdictOn(positionOf(beforeBlast(game.board)), fatal);
	const headline = isWin ? winText(state, game) : move ? lossText(game, move) : 'Time is up.';
	const ending: Span[] = [
		{text: headline, tone: isWin ? 'green' : 'red', strong: true},
		...(verdict ? [{text: verdict.sentence}] : []),
		...(game.seed === undefined ? [{text: figuresText(game), tone: 'grey'} as const] : []),
	];
	const hint = verdict && {...verdict, isTold: true};
	return celebrate({...state, ending, hint, messages: [], showsOdds: false, prompt: undefined}, isWin);
}

export function makeGameMove(state: AppState, play: GamePlay, move: Move): AppState {
	const {game, refusal} = playMove(play.game, move, state.settings);
	const moved = {...play, game, cursor: move.cell};
	if (refusal !== undefined) return say({...state, play: moved}, refusal, 'yellow');
	const next = commitPlay({...state, hint: undefined, messages: []}, moved);
	if (isOver(game)) return endGame(next, game, move);
	if (game.flagTrySpent === play.game.flagTrySpent) return next;
	return say(next, 'A flag is wrong. Now only opening every safe cell wins.', 'yellow');
}

export function runClock(state: AppState, milliseconds: number): AppState {
	const {play} = state;
	if (play?.kind !== 'game' || !isClockRunning(state)) return state;
	const game = passTime(play.game, milliseconds);
	return isOver(game) ? endGame(commitPlay(state, {...play, game}), game) : {...state, play: {...play, game}};
}

/** The game to which help is given, now marked as assisted. */
function assisted(state: AppState, help: string): AppState & {play: GamePlay} {
	const {play} = state;
	if (play?.kind !== 'game') throw new InputError(`A run has no free ${help}: that is what abilities are for.`);
	if (isOver(play.game)) throw new InputError('This game is over.');
	if (play.game.seed !== undefined) throw new InputError('Dig anywhere: the first dig is always safe.');
	const marked = play.game.assisted ? state : commitPlay(state, {...play, game: {...play.game, assisted: true}});
	return {...marked, play: marked.play as GamePlay, isPaused: false};
}

/** The view follows the cursor, so clues that may be out of sight draw it to them. */
function nearClues(play: GamePlay, {clues: [clue]}: Hint): GamePlay {
	const isFar = clue !== undefined && distanceBetween(play.game.setup, play.cursor, clue) > alwaysInSight;
	return isFar ? {...play, cursor: clue} : play;
}

export const gameHandlers = {
	pause: state => ({...state, isPaused: state.play?.kind === 'game' && !isOver(state.play.game) && !state.isPaused}),

	hint: before => {
		const state = assisted(before, 'hints');
		const {play} = state;
		const hint = state.hint ?? hintFor(positionOf(play.game.board), play.cursor);
		const hasLead = hint.kind !== 'guess' && hint.kind !== 'none';
		if (hasLead && !state.hint)
			return say(
				{...state, hint: {...hint, isTold: false}, play: nearClues(play, hint)},
				`${hint.lead} Hint again for the move.`,
				'cyan',
			);
		return say(
			{...state, hint: {...hint, isTold: true}, play: {...play, cursor: hint.cell ?? play.cursor}},
			hint.sentence,
			'cyan',
		);
	},

	odds: before => {
		if (before.showsOdds || before.viewer) return {...before, showsOdds: !before.showsOdds, messages: []};
		const state = assisted(before, 'odds');
		return {...state, showsOdds: oddsOn(state.play.game.board).kind !== 'impossible', messages: []};
	},
} satisfies Partial<Handlers>;
