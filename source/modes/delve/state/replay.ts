import {type AppState, hushed, say} from '../../../app/app-state.js';
import type {Clock, Mode} from '../../../app/concern.js';
import {startJob} from '../../../app/pending.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import {runOf} from '../../../app/queries.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import {dialogOf, pushScreen, shownScreen} from '../../../app/stack.js';
import {clamp} from '../../../board/grid.js';
import type {RunPlay} from '../../../storage/session.js';
import {InputError} from '../../../text/text.js';
import {type Recording, type Run, recordingOf} from '../../runs.js';
import type {Frame} from './jobs.js';
import {delveMode, openInDelve} from './mode.js';

export type Viewing = {
	readonly frames: readonly Frame[];
	/** The steps at which a room was entered. */
	readonly doors: readonly number[];
	readonly step: number;
	readonly speed: number;
	/** How long the step has been shown, while the replay plays. */
	readonly shownFor?: number | undefined;
};

declare module '../../../app/play/screen.js' {
	interface PlayScreen {
		readonly viewing?: Viewing | undefined;
	}
}

const speeds = [0.5, 1, 2, 4, 8];
const stepTime = 700;

function viewingIn(state: AppState): Viewing {
	return playScreenOf(state)?.viewing as Viewing;
}

function atStep(state: AppState, wanted: number, shownFor?: number): AppState {
	const viewing = viewingIn(state);
	const last = viewing.frames.length - 1;
	const step = clamp(wanted, 0, last);
	const {run, cursor, lit} = viewing.frames[step] as Frame;
	return changePlayScreen(hushed(state), {
		...lit,
		play: {...runPlayOf(state), run, cursor},
		viewing: {...viewing, step, shownFor: step < last ? shownFor : undefined},
	});
}

const clock: Clock = {
	pass(state, milliseconds) {
		const viewing = viewingIn(state);
		const {step, speed, shownFor} = viewing;
		if (shownFor === undefined || dialogOf(state) || state.isSuspended) return state;
		const time = shownFor + milliseconds * speed;
		return time >= stepTime
			? atStep(state, step + 1, 0)
			: changePlayScreen(state, {viewing: {...viewing, shownFor: time}});
	},
	nextIn(state) {
		const {speed, shownFor} = viewingIn(state);
		return shownFor === undefined || dialogOf(state) ? undefined : (stepTime - shownFor) / speed;
	},
};

function toRoom(state: AppState, by: number): AppState {
	const {doors, step, frames} = viewingIn(state);
	return atStep(
		state,
		by > 0 ? (doors.find(at => at > step) ?? frames.length) : (doors.findLast(at => at < step) ?? 0),
	);
}

/** A replay is a screen of play that lies over the one that it was opened from. Nothing in it is saved. */
const replayMode = (): Mode<RunPlay> => ({
	...delveMode,
	noun: 'replay',
	slot: () => 'replay',
	isWorthKeeping: () => false,
	context: () => 'delve-replay',
	more: () => ({entries: [], labels: {b: 'BUILD'}}),
	grid: {},
	clock,
	handlers: {
		move: state => state,
		new: state => state,
		open: openInDelve,
		'viewer-step': (state, {by}) => atStep(state, viewingIn(state).step + by),
		'viewer-room': (state, {by}) => toRoom(state, by),
		'viewer-seek': (state, {share}) => atStep(state, Math.round(share * (viewingIn(state).frames.length - 1))),
		'viewer-speed'(state, {by}) {
			const viewing = viewingIn(state);
			const speed = speeds[speeds.indexOf(viewing.speed) + by] ?? viewing.speed;
			return changePlayScreen(state, {viewing: {...viewing, speed}});
		},
		'viewer-play'(state) {
			const {step, frames, shownFor} = viewingIn(state);
			return atStep(state, step === frames.length - 1 ? 0 : step, shownFor === undefined ? 0 : undefined);
		},
	},
});

export function recordingOfEnded(run: Run | undefined): Recording {
	if (!run || run.status === 'alive') throw new InputError('A delve can be watched once it has ended.');
	const recording = recordingOf(run);
	if (typeof recording === 'string') throw new InputError(recording);
	return recording;
}

export function doorStepsOf(frames: readonly Frame[]): number[] {
	const placeAt = (step: number): string => `${frames[step]?.run.depth} ${frames[step]?.run.room.at}`;
	return frames.flatMap((_, step) => (placeAt(step) === placeAt(step - 1) ? [] : step));
}

export function viewDelve(state: AppState, run: Run | undefined = runOf(state)): AppState {
	const {kind} = shownScreen(state);
	return startJob(state, {
		name: 'delveFrames',
		input: recordingOfEnded(run),
		label: 'Reading the replay',
		holds: 'for-another-board',
		isWanted: later => shownScreen(later).kind === kind,
		onAnswer(later, {frames, astray}) {
			const play: RunPlay = {kind: 'run', run: (frames[0] as Frame).run, cursor: 0, revision: 0, log: []};
			const viewing = {frames, doors: doorStepsOf(frames), step: 0, speed: 1};
			const opened = pushScreen(later, {
				kind: 'play',
				mode: replayMode(),
				play,
				ending: [],
				tapVerb: 'reveal',
				viewing,
			});
			return astray === undefined ? atStep(opened, 0, 0) : say(atStep(opened, 0), astray, 'yellow');
		},
	});
}
