import {storedFrame} from '../../../formats/frames/changes.js';
import {type Frame, frameFrom} from '../../../formats/frames/frame.js';
import {tileText} from '../../../formats/frames/tile.js';
import {framesText} from '../../../storage/frames.js';
import {idOf, isFinished} from '../../../storage/session.js';
import type {AppEvent} from '../../actions.js';
import {type AppState, emit} from '../../app-state.js';
import {changePlayScreen, type PlayScreen, playScreenOf} from '../../play/screen.js';
import {windowOn} from '../../views/play/board-view.js';
import type {PlayPresenter} from '../../views/play/presenter.js';
import {playPresenterOf} from '../../views/play/shown.js';

/** A replay is laid out afresh on any terminal, and leaves out what was said of files and of work in hand. */
const anywhere = {terminal: {width: 80, height: 24}, notice: undefined, unsaved: undefined, jobs: []};

function frameOf(played: PlayPresenter): Frame {
	const [view, board, map] = [played.view(), played.board(), played.map?.()];
	const {width, height, tiling, isBared, totals, cursor, hasCursor} = board;
	const tiles = windowOn(board, [-1, -1], {width: width + 2, height: height + 2}).tiles.map(tileText);
	return frameFrom({
		...view,
		// A worked example is drawn by its rule, which a replay does without.
		panel: view.panel?.filter(({example}) => example === undefined),
		board: {width, height, tiling, isBared, totals, tiles},
		cursor,
		hasCursor,
		map: map && {...map.floor, name: map.name, outlook: map.outlook},
	});
}

function withFrame(state: AppState, {play, ending, recorded}: PlayScreen): AppState {
	const frame = frameOf(playPresenterOf({...state, ...anywhere}) as PlayPresenter);
	const text = `${JSON.stringify(storedFrame(frame, recorded?.frame))}\n`;
	return changePlayScreen(state, {
		play: {...play, frames: {earlier: play.frames, text}},
		recorded: {frame, ending, revision: play.revision},
	});
}

/** The proof of a death is found after the end has been saved, and so takes the place of the last frame. */
function withEndingRetold(state: AppState, screen: PlayScreen): AppState {
	const play = {...screen.play, frames: screen.play.frames?.earlier};
	const retold = withFrame(state, {...screen, play, recorded: undefined});
	const text = framesText((playScreenOf(retold) as PlayScreen).play) as string;
	return emit(retold, {type: 'replace-replay', id: idOf(play), text});
}

/** Adds a frame to a play that is about to be saved, if it is new or has changed. Its mode has no part in this. */
export function withMoveRecorded(state: AppState, screen: PlayScreen): AppState {
	const {play, recorded, ending} = screen;
	if (recorded?.revision === play.revision)
		return isFinished(play) && recorded.ending !== ending ? withEndingRetold(state, screen) : state;
	const isDue = (event: AppEvent): event is Extract<AppEvent, {type: 'keep'}> =>
		event.type === 'keep' && idOf(event.play) === idOf(play) && event.play.revision === play.revision;
	if (!state.events.some(event => isDue(event) && (!play.frames || event.fromRevision < play.revision))) return state;
	const framed = withFrame(state, screen);
	const {frames} = (playScreenOf(framed) as PlayScreen).play;
	return {
		...framed,
		events: framed.events.map(event => (isDue(event) ? {...event, play: {...event.play, frames}} : event)),
	};
}
