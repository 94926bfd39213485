import {type AppState, advise, hushed} from '../../../app/app-state.js';
import {holdFor, pendingJob, startJob} from '../../../app/pending.js';
import {commitPlay, whileUnchanged} from '../../../app/play/plays.js';
import {changePlayScreen, playScreenOf, withCursor} from '../../../app/play/screen.js';
import {gamePlayOf} from '../../../app/queries.js';
import {beforeBlast} from '../../../board/board.js';
import {distanceBetween} from '../../../board/grid.js';
import {isOver} from '../../../game/game.js';
import type {Hint} from '../../../solver/sums/explain/hint.js';
import {InputError} from '../../../text/input-error.js';

const alwaysInSight = 3;

/** Marks the game as one to which help is given. */
function assisted(state: AppState): AppState {
	const play = gamePlayOf(state);
	if (isOver(play.game) && (play.game.status === 'won' || play.game.seed !== undefined))
		throw new InputError('This game is over.');
	if (isOver(play.game)) return state;
	if (play.game.seed !== undefined) throw new InputError('Begin anywhere: the first cell is always safe.');
	const marked = play.game.assisted ? state : commitPlay(state, {...play, game: {...play.game, assisted: true}});
	return changePlayScreen(marked, {isPaused: false});
}

function tell(state: AppState, hint: Hint): AppState {
	const told = changePlayScreen(state, {hint: {...hint, isTold: true}});
	return advise(hint.cell === undefined ? told : withCursor(told, hint.cell), hint.sentence);
}

/** The view follows the cursor, so clues that may be out of sight draw it to them, unless the player has moved on. */
function lead(state: AppState, hint: Hint, askedAt: number): AppState {
	const {game, cursor} = gamePlayOf(state);
	const hasLead = hint.kind !== 'guess' && hint.kind !== 'none';
	if (!hasLead) return cursor === askedAt ? tell(state, hint) : withCursor(tell(state, hint), cursor);
	const [clue] = hint.clues;
	const isFar = clue !== undefined && cursor === askedAt && distanceBetween(game.setup, cursor, clue) > alwaysInSight;
	const marked = changePlayScreen(isFar ? withCursor(state, clue) : state, {hint: {...hint, isTold: false}});
	return advise(marked, `${hint.lead} Hint again for the move.`);
}

export function giveHint(before: AppState): AppState {
	const state = assisted(before);
	const {game, cursor} = gamePlayOf(state);
	const isLost = isOver(game);
	const shown = isLost ? undefined : playScreenOf(state)?.hint;
	if (shown) return tell(state, shown);
	// Asked twice, the hint will move the cursor to its cell, and the keys that follow are meant for that cell.
	const sought = pendingJob(state, 'hint');
	if (sought && !isLost) return holdFor(state, sought, {type: 'hint'});
	return startJob(state, {
		name: 'hint',
		input: {board: isLost ? beforeBlast(game.board) : game.board, near: cursor},
		label: 'Looking for a hint',
		isWanted: whileUnchanged(state),
		// After a loss there is nothing left to give away, so the move is told at once.
		onAnswer: (later, hint) => (isLost ? tell(later, hint) : lead(later, hint, cursor)),
	});
}

export function toggleOdds(state: AppState): AppState {
	const showsOdds = !playScreenOf(state)?.showsOdds;
	return changePlayScreen(hushed(showsOdds ? assisted(state) : state), {showsOdds, odds: undefined});
}
