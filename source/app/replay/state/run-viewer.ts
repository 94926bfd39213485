import * as v from 'valibot';
import {wholeFrames} from '../../../formats/frames/changes.js';
import {runReplayText} from '../../../formats/frames/file.js';
import {type Frame, frameFrom} from '../../../formats/frames/frame.js';
import type {RunReplay} from '../../../formats/frames/replay.js';
import {type AppState, emit, hushed, refuse, say} from '../../app-state.js';
import type {ScreenRules} from '../../feature.js';
import {startJob} from '../../pending.js';
import {changeScreen, pushScreen, screenOf, shownScreen} from '../../stack.js';
import {type Player, pausedAt, playerOf, playerRules} from './player.js';

export type RunViewer = Player & {
	/** The start, and then each move. A frame is checked when it is first asked for. */
	readonly frameAt: (step: number) => Frame;
	/** The steps at which a room was entered, and a floor. */
	readonly doors: readonly number[];
	readonly descents: readonly number[];
	readonly showsMap: boolean;
};

export const damagedLogText = 'Some of this replay is missing, as its log of moves is damaged.';
const stepTime = 700;
const landmarks = v.object({id: v.string(), map: v.optional(v.object({name: v.string()}))});

export function runViewerOf(replay: RunReplay): RunViewer {
	const stored = wholeFrames(replay.frames);
	const checked: Frame[] = [];
	const places = stored.map(frame => (v.is(landmarks, frame) ? frame : undefined));
	const changesOf = (names: readonly unknown[]): number[] =>
		names.flatMap((name, step) => (step > 0 && name !== names[step - 1] ? step : []));
	const times = stored.slice(1).map((_, index) => (index + 1) * stepTime);
	return {
		...playerOf(times, times.length * stepTime),
		frameAt(step) {
			checked[step] ??= frameFrom(stored[step]);
			return checked[step];
		},
		doors: changesOf(places.map(place => place?.id)),
		descents: changesOf(places.map(place => place?.map?.name)),
		showsMap: false,
	};
}

/** A log of release ecdb568 is first turned into frames. Where it is the stored replay with this id, they take its place. */
export function viewRun(state: AppState, replay: RunReplay, id?: string): AppState {
	const {log} = replay;
	if (!log) return hushed(pushScreen(state, {kind: 'run-replay', ...runViewerOf(replay)}));
	const {kind} = shownScreen(state);
	return startJob(state, {
		name: 'oldReplay',
		input: {...replay, log},
		label: 'Converting the replay',
		holds: 'for-another-board',
		isWanted: later => shownScreen(later).kind === kind,
		onAnswer(later, {frames, isWhole}) {
			const opened = viewRun(later, {frames});
			if (!isWhole) return say(opened, damagedLogText, 'yellow');
			return id === undefined ? opened : emit(opened, {type: 'replace-replay', id, text: runReplayText({frames})});
		},
	});
}

const viewerIn = (state: AppState): RunViewer => screenOf(state, 'run-replay') as RunViewer;

export function runReplayRules(): ScreenRules<RunViewer> {
	const {clock, handlers} = playerRules();
	return {
		context: 'run-replay',
		clock,
		handlers: {
			...handlers,
			'viewer-room'(state, {by}) {
				const viewer = viewerIn(state);
				const {doors, wanted, times} = viewer;
				const step =
					by > 0 ? (doors.find(at => at > wanted) ?? times.length) : (doors.findLast(at => at < wanted) ?? 0);
				return changeScreen(hushed(state), 'run-replay', pausedAt(viewer, step));
			},
			map(state) {
				const {frameAt, wanted, showsMap} = viewerIn(state);
				if (!showsMap && !frameAt(wanted).map) return refuse(state, 'A single room has no map.');
				return changeScreen(hushed(state), 'run-replay', {showsMap: !showsMap});
			},
		},
	};
}
