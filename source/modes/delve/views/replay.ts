import type {AppState} from '../../../app/app-state.js';
import {backButton} from '../../../app/views/play/buttons.js';
import type {Timeline} from '../../../app/views/play/mode.js';
import type {PlayView} from '../../../app/views/play/play-view.js';
import {spokenSpans} from '../../../app/views/speech.js';
import {counted} from '../../../text/text.js';
import type {Run} from '../../runs.js';
import {delveSummaryOf} from '../rules/index.js';
import {delveFrames} from '../state/jobs.js';
import {doorStepsOf, recordingOfEnded, type Viewing} from '../state/replay.js';
import {delveSeen} from '../state/sight.js';
import {glimpseWords} from '../state/ways.js';
import {wideTerminal} from './buttons.js';

/** A room of the run as it then was, with the replay's own words and buttons. */
export function replayed(view: PlayView, state: AppState, {frames, step, speed, shownFor}: Viewing): PlayView {
	const progress = `${step}/${frames.length - 1}`;
	const [move, ...answers] = frames[step]?.words ?? [];
	return {
		...view,
		title: [{text: `Replay x${speed}, floor ${frames[step]?.run.depth}`, strong: true}],
		shortTitle: [{text: 'Replay', strong: true}],
		tags: frames.at(-1)?.run.depth === 1 ? [] : ['! stairs'],
		asides: [],
		hasTimeline: true,
		// A phone has no width for them in one row.
		hasSteadyButtons: state.terminal.width >= wideTerminal,
		speech: spokenSpans(state, [{text: `Move ${progress}${move ? `: ${move.text}` : '.'}`, tone: 'grey'}, ...answers]),
		buttons: [
			{label: '|<', action: {type: 'viewer-room', by: -1}},
			{label: '<', action: {type: 'viewer-step', by: -1}},
			{label: shownFor === undefined ? 'PLAY' : 'PAUSE', id: 'play', rank: 'main', action: {type: 'viewer-play'}},
			{label: '>', action: {type: 'viewer-step', by: 1}},
			{label: '>|', action: {type: 'viewer-room', by: 1}},
			backButton,
			{label: 'SLOWER', rank: 'more', action: {type: 'viewer-speed', by: -1}},
			{label: 'FASTER', rank: 'more', action: {type: 'viewer-speed', by: 1}},
		],
		needsMore: false,
	};
}

/** Marked at each descent. */
export function timelineOf({frames, step, doors}: Viewing): Timeline {
	const shareAt = (at: number): number => at / Math.max(1, frames.length - 1);
	const descents = doors.filter(at => at > 0 && frames[at]?.run.depth !== frames[at - 1]?.run.depth);
	return {played: shareAt(step), marks: descents.map(shareAt)};
}

/** The whole run in words, room by room: for the line mode, where no key waits. */
export function transcriptOf(run: Run): string[] {
	const {frames, astray} = delveFrames(recordingOfEnded(run));
	const doors = new Set(doorStepsOf(frames));
	const lines = frames.flatMap(({run: then, words}, step) => [
		...(doors.has(step) ? [`Floor ${then.depth}: ${glimpseWords({...delveSeen(then).room, isVisited: false})}.`] : []),
		...(words.length > 0 ? [`Move ${step}: ${words.map(({text}) => text).join(' ')}`] : []),
	]);
	return [`Replay: ${counted(frames.length - 1, 'move')}.`, ...lines, astray ?? delveSummaryOf(run).epitaph];
}
