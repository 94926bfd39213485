import type {Play} from '../../../storage/session.js';
import type {AppState} from '../../app-state.js';
import {takeUp} from '../../play/plays.js';
import {modeOf} from '../../registry.js';
import {rememberEach} from '../../remember-last.js';
import {type BoardView, withoutTotals} from '../play/board-view.js';
import type {PlayPresenter} from '../play/presenter.js';
import {playPresenterOf} from '../play/shown.js';
import {plainTile, type TileView} from '../play/tile.js';
import type {Preview} from './preview.js';

/** The clock is stopped, so as in a pause no clue can be read. */
function withoutClues(board: BoardView): BoardView {
	const tileAt = (cell: number): TileView => {
		const tile = board.tileAt(cell);
		return tile.state === 'open' ? plainTile('open', '0', 0) : {...tile, roles: []};
	};
	return {...withoutTotals(board), tileAt, hasCursor: false};
}

function previewOf(play: Play, state: AppState): Omit<Preview, 'text'> {
	const {view, board} = playPresenterOf(takeUp(state, play)) as PlayPresenter;
	const {gauges, place} = view();
	return {
		exhibits: [{board: modeOf(play).play.controller.front ? board() : withoutClues(board()), place}],
		facts: gauges.slice(0, 4).map(({label, value}) => ({label, value: String(value)})),
	};
}

/** A kept play as it was left. */
export const keptPreview = rememberEach(previewOf, play => [play]);
