import {type Board, isOpen} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';
import type {Move} from '../../board/moves.js';
import {boardOf, isFinished} from '../../storage/session.js';
import type {AppState} from '../app-state.js';
import type {Press, Verb} from '../feature.js';
import {perform} from '../perform.js';
import {pointerMode} from '../queries.js';
import {changePlayScreen, playScreenOf} from './screen.js';

function moveFor(verb: Verb, board: Board, cell: Cell): Move {
	if (verb === 'reveal') return {type: isOpen(board, cell) ? 'chord' : 'dig', cell};
	if (verb === 'mark') return {type: isOpen(board, cell) ? 'flag-around' : 'flag', cell};
	return {type: verb, cell};
}

/** What a verb does on any board. */
export function digAtCursor(state: AppState, verb: Verb): AppState {
	const {play, isPaused} = playScreenOf(state) ?? {};
	if (!play || isFinished(play)) return state;
	if (isPaused) return changePlayScreen(state, {isPaused: false});
	return perform(state, {type: 'move', move: moveFor(verb, boardOf(play), play.cursor)});
}

/** What a press does on any board. One between two cells only selects. */
export function diggingVerb(state: AppState, {button, isOnSeam}: Press): Verb | undefined {
	const {isPencilling, pencilColour} = playScreenOf(state) ?? {};
	// A colour does no harm, so even a tap that would only select puts it on.
	if (isPencilling && pencilColour && !isOnSeam) return 'mark';
	if (pointerMode(state) === 'touch' || isOnSeam) return undefined;
	if (button !== 'left') return button === 'right' ? 'mark' : 'chord';
	return playScreenOf(state)?.tapVerb;
}
