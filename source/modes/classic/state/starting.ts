import type {AppState} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {keptPlays} from '../../../app/play/plays.js';
import {begin, freshId, freshSeed, resume} from '../../../app/play/starting.js';
import {gamePlayOf} from '../../../app/queries.js';
import {centreOf} from '../../../board/grid.js';
import {type Game, newGame, restarted} from '../../../game/game.js';
import {type Setup, variantsOf} from '../../../game/setup.js';
import type {Play} from '../../../storage/session.js';

function beginWith(state: AppState, game: Game, isForRestart?: boolean): AppState {
	return begin(state, {kind: 'game', game, cursor: game.start ?? centreOf(game.setup), revision: 0}, isForRestart);
}

export function beginGame(state: AppState, setup: Setup): AppState {
	const game = newGame(setup, freshSeed(state), freshId(state));
	const open = (later: AppState): AppState =>
		beginWith(later, {...game, practice: game.practice || state.seed !== undefined});
	if (!setup.bbbv) return open(state);
	return startJob(state, {
		name: 'tryRange',
		input: setup,
		label: 'Trying that range',
		holds: 'for-another-board',
		onAnswer: open,
	});
}

export function beginGiven(state: AppState, game: Game): AppState {
	const isSame = (play: Play): boolean =>
		play.kind === 'game' &&
		play.game.log === game.log &&
		variantsOf(play.game.setup).join() === variantsOf(game.setup).join() &&
		JSON.stringify(play.game.board) === JSON.stringify(game.board);
	const same = keptPlays(state).find(play => isSame(play) && play.holder === undefined);
	return same ? resume(state, same) : beginWith(state, {...game, id: freshId(state)});
}

export function beginDailyGame(state: AppState, practice: boolean): AppState {
	return startJob(state, {
		name: 'dailyBoard',
		input: {date: state.today, id: freshId(state)},
		label: "Dealing today's board",
		holds: 'for-another-board',
		// The board is partly open and could be studied, so the ranked try's clock starts as soon as it is shown.
		onAnswer: (later, game) => beginWith(later, {...game, practice, status: practice ? game.status : 'playing'}),
	});
}

export function restartGame(state: AppState): AppState {
	const {game} = gamePlayOf(state);
	return beginWith(state, {...restarted(game, freshId(state)), daily: game.daily}, true);
}
