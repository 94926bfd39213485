import {type AppState, hushed, say} from '../../../app/app-state.js';
import type {Clock} from '../../../app/feature.js';
import {startJob} from '../../../app/pending.js';
import {playClock} from '../../../app/play/clock.js';
import {commitPlay, signalFlag, whileUnchanged} from '../../../app/play/plays.js';
import {changePlayScreen} from '../../../app/play/screen.js';
import {gameOf, gamePlayOf} from '../../../app/queries.js';
import type {Move} from '../../../board/moves.js';
import {playClick} from '../../../game/clicks.js';
import {isOver, passTime, type Turn} from '../../../game/game.js';
import {endGame} from './ending.js';

function afterMove(state: AppState, move: Move, {game, refusal}: Turn): AppState {
	const play = gamePlayOf(state);
	const moved = {...play, game, cursor: move.cell};
	if (refusal !== undefined) return say(changePlayScreen(state, {play: moved}), refusal, 'yellow');
	const committed = commitPlay(changePlayScreen(hushed(state), {hint: undefined}), moved);
	const next = move.type === 'flag' ? signalFlag(committed) : committed;
	if (isOver(game)) return endGame(next, game, move);
	if (game.flagTrySpent === play.game.flagTrySpent) return next;
	return say(next, 'A flag is wrong. Now only opening every safe cell wins.', 'yellow');
}

export function makeGameMove(before: AppState, move: Move): AppState {
	const state = changePlayScreen(before, {isPaused: false});
	const {game} = gamePlayOf(state);
	const isDeal = game.seed !== undefined && game.setup.noGuess && move.type === 'dig';
	if (!isDeal) return afterMove(state, move, playClick(game, move, state.settings));
	return startJob(state, {
		name: 'gameMove',
		input: {game, move, rules: state.settings},
		label: 'Dealing a fair board',
		holds: 'for-this-board',
		isWanted: whileUnchanged(state),
		onAnswer: (later, turn) => afterMove(later, move, turn),
	});
}

export const gameClock: Clock = playClock(
	state => gameOf(state)?.status === 'playing',
	(state, milliseconds) => {
		const before = gamePlayOf(state);
		const play = {...before, game: passTime(before.game, milliseconds)};
		return isOver(play.game) ? endGame(commitPlay(state, play), play.game) : changePlayScreen(state, {play});
	},
);
