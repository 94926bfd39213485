import {type AppState, hushed, refuse, say} from '../../../app/app-state.js';
import type {Clock} from '../../../app/feature.js';
import {holdingJob, startJob} from '../../../app/pending.js';
import {playClock} from '../../../app/play/clock.js';
import {commitPlay, signalFlag, whileUnchanged} from '../../../app/play/plays.js';
import {changePlayScreen} from '../../../app/play/screen.js';
import {gameOf, gamePlayOf} from '../../../app/queries.js';
import type {Move} from '../../../board/moves.js';
import {playClick} from '../../../game/clicks.js';
import {type Game, isOver, passTime, type Turn} from '../../../game/game.js';
import {isPlainlySafe} from '../../../game/judged.js';
import type {GamePlay} from '../../../storage/session.js';
import {endGame} from './ending.js';

/** A standard game has no pause, so its clock runs on wherever the player goes, as that of a printed board does. */
function inHand(state: AppState): GamePlay {
	const play = gamePlayOf(state);
	return play.game.setup.standard ? {...play, printedAt: state.epoch + state.now} : play;
}

function afterMove(state: AppState, move: Move, {game, refusal, isForced}: Turn): AppState {
	const play = game.status === 'playing' ? inHand(state) : gamePlayOf(state);
	const moved = {...play, game, cursor: move.cell};
	if (refusal !== undefined) return refuse(changePlayScreen(state, {play: moved}), refusal);
	const committed = commitPlay(changePlayScreen(hushed(state), {hint: undefined}), moved);
	const next = move.type === 'flag' ? signalFlag(committed) : committed;
	if (isOver(game)) return endGame(next, game, move);
	if (isForced) return say(next, 'No cell was certain, so that guess was spared.', 'cyan');
	if (game.flagTrySpent === play.game.flagTrySpent) return next;
	return say(next, 'A flag is wrong. Now only opening every safe cell wins.', 'yellow');
}

/** The work that a move needs, if no key should wait for it. */
function workFor({seed, setup, board}: Game, move: Move): string | undefined {
	if (seed === undefined) return setup.judged && !isPlainlySafe(board, move) ? 'Judging the move' : undefined;
	if (move.type !== 'dig') return undefined;
	return setup.noGuess ? 'Dealing a fair board' : setup.bbbv && 'Dealing within the range';
}

export function makeGameMove(before: AppState, move: Move): AppState {
	const state = changePlayScreen(before, {isPaused: false});
	const {game} = gamePlayOf(state);
	const label = workFor(game, move);
	if (!label) return afterMove(state, move, playClick(game, move, state.settings));
	return startJob(state, {
		name: 'gameMove',
		input: {game, move, rules: state.settings},
		label,
		holds: 'for-this-board',
		isWanted: whileUnchanged(state),
		onAnswer(later, turn) {
			// The clock has run meanwhile, but a game ends at its last click.
			const {elapsed} = isOver(turn.game) ? turn.game : gamePlayOf(later).game;
			return afterMove(later, move, {...turn, game: {...turn.game, elapsed}});
		},
	});
}

/** While its mines are being laid there is nothing to study, and the wait is not the player's. */
function isTicking(state: AppState): boolean {
	const game = gameOf(state);
	return game?.status === 'playing' && !(game.seed !== undefined && holdingJob(state));
}

export const gameClock: Clock = playClock(isTicking, (state, milliseconds) => {
	const before = inHand(state);
	const play = {...before, game: passTime(before.game, milliseconds)};
	return isOver(play.game) ? endGame(commitPlay(state, play), play.game) : changePlayScreen(state, {play});
});
