import {type Cell, cellAt, contains} from '../../../board/grid.js';
import {isFinished} from '../../../storage/session.js';
import type {AppState} from '../../app-state.js';
import {pointerMode, rulesOf} from '../../queries.js';
import {modeOf} from '../../registry.js';
import {rememberLast} from '../../remember-last.js';
import {screenOf, shownScreen} from '../../stack.js';
import type {BoardView} from './board-view.js';
import type {BoardPresenter, PlayPresenter} from './presenter.js';
import {isUnsettledTile, type TileView, withRole} from './tile.js';

/** Sinks the tiles that the pointer would open if it were let go now. */
function withPressed(board: BoardView, state: AppState): BoardView {
	const {held} = state;
	if (!held || !board.hasCursor || pointerMode(state) === 'touch' || !contains(board, ...held.cell)) return board;
	const under = cellAt(board, ...held.cell);
	const sunk = new Set([under, ...(held.isChord ? board.countedFrom(under) : [])]);
	const tileAt = (cell: Cell): TileView => {
		const tile = board.tileAt(cell);
		return withRole(tile, 'pressed', sunk.has(cell) && isUnsettledTile(tile));
	};
	return {...board, tileAt};
}

/** The play in hand, whatever lies over it. */
export const playPresenterOf = rememberLast((state: AppState): PlayPresenter | undefined => {
	const screen = screenOf(state, 'play');
	if (!screen) return undefined;
	const {controller, play} = screen;
	const presenter = (controller.present ?? modeOf(play).play.present)(state, screen, play);
	const {board} = presenter;
	// A copy would work out whatever the presenter has left to a getter.
	return Object.assign(presenter, {board: () => withPressed(board(), state)});
});

/** What the screen of play shows. */
export function shownPresenterOf(state: AppState): BoardPresenter | undefined {
	return rulesOf(state, shownScreen(state)).present?.(state) ?? playPresenterOf(state);
}

/** A run has none, since a slip of the finger must not end it; nor has the path. */
export function faceOf(state: AppState): string | undefined {
	const screen = shownScreen(state);
	if (screen.kind !== 'play' || screen.controller.front || screen.controller.leadsOn) return undefined;
	if (!isFinished(screen.play)) return state.held ? ':o' : ':)';
	return screen.ending[0]?.kind === 'success' ? 'B)' : ':(';
}
