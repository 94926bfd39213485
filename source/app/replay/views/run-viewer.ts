import type {Frame} from '../../../formats/frames/frame.js';
import type {AppState} from '../../app-state.js';
import {fromColumns, isLarge} from '../../views/breakpoints.js';
import {backButton, moreButton} from '../../views/play/buttons.js';
import type {ButtonView, PlayView} from '../../views/play/play-view.js';
import type {BoardPresenter} from '../../views/play/presenter.js';
import {spokenSpans} from '../../views/speech.js';
import type {Span} from '../../words.js';
import type {RunViewer} from '../state/run-viewer.js';
import {playButton, speedButtons, timelineOf} from './controls.js';
import {boardOfFrame, moveAt} from './frames.js';

function buttonsOf(viewer: RunViewer, {map}: Frame, isPhone: boolean): ButtonView[] {
	const toRoom = (label: string, by: number): ButtonView => ({label, action: {type: 'viewer-room', by}});
	const step = (label: string, by: number): ButtonView => ({label, action: {type: 'viewer-step', by}});
	const ofRun: ButtonView[] = [
		{label: viewer.showsMap ? 'ROOM' : 'MAP', id: 'map', rank: 'more', action: {type: 'map'}},
		{label: 'HERO', rank: 'more', action: {type: 'details'}},
	];
	const steps = [step('<', -1), playButton(viewer), step('>', 1)];
	// A phone has the steps by rooms behind MORE.
	const main = map && !isPhone ? [toRoom('|<', -1), ...steps, toRoom('>|', 1)] : steps;
	return [...main, moreButton, backButton, ...(map ? ofRun : []), ...speedButtons];
}

function speechOf(viewer: RunViewer, frame: Frame): Span[] {
	const move = moveAt(viewer, viewer.wanted);
	const progress: Span = {
		text: `Move ${viewer.wanted}/${viewer.times.length}${move ? `: ${move}` : ''}.`,
		tone: 'grey',
	};
	const damage: Span[] = frame.board ? [] : [{text: 'The board of this move cannot be read.', tone: 'yellow'}];
	return [progress, ...damage, ...frame.speech];
}

/** The frame as it was, with the replay's own title and buttons. */
function viewOf(state: AppState, viewer: RunViewer, frame: Frame): PlayView {
	const {board: _board, map, cursor: _cursor, hasCursor: _hasCursor, ...shown} = frame;
	const {width, height} = boardOfFrame(frame);
	return {
		...shown,
		title: [{text: `Replay x${viewer.speed}: `, tone: 'grey'}, ...frame.title],
		shortTitle: [{text: `x${viewer.speed} `, tone: 'grey'}, ...(frame.shortTitle ?? frame.title)],
		asides: map && isLarge(state.terminal) ? [{heading: 'The floor', text: [], floor: map}] : [],
		shape: {width: width + 2, height: height + 2, margin: 1},
		hasTimeline: true,
		hasSteadyButtons: true,
		speech: spokenSpans(state, speechOf(viewer, frame)),
		buttons: buttonsOf(viewer, frame, state.terminal.width < fromColumns.desk),
	};
}

export function runReplayShown(state: AppState, viewer: RunViewer): BoardPresenter {
	const frame = viewer.frameAt(viewer.wanted);
	const view = (): PlayView => viewOf(state, viewer, frame);
	const {map} = frame;
	return {
		view,
		board: () => boardOfFrame(frame),
		timeline: () =>
			timelineOf(
				viewer,
				viewer.descents.map(step => viewer.times[step - 1] ?? 0),
			),
		...(map && {
			map: () => ({
				view: () => ({
					...view(),
					...{id: `map ${map.name}`, notes: [], asides: [], monsters: undefined, fight: undefined},
					shape: {width: map.width, height: map.height, margin: 0},
					speech: spokenSpans(state, [...speechOf(viewer, frame).slice(0, 1), {text: map.outlook, tone: 'cyan'}]),
				}),
				...{floor: map, cursor: map.present, name: map.name, outlook: map.outlook, tellRoom: () => ''},
			}),
		}),
	};
}
