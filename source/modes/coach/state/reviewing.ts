import {type AppState, emit} from '../../../app/app-state.js';
import {pendingJob, startJob} from '../../../app/pending.js';
import {changeScreen, screenOf} from '../../../app/stack.js';
import type {AnyReplay} from '../../../formats/index.js';
import {firstBoard, logged, type Replay} from '../../../game/replay.js';
import {InputError} from '../../../text/input-error.js';
import {bestBeside} from '../analysis/speed.js';
import {atStop} from './touring.js';
import {atWantedStep, type Viewer} from './viewer.js';

function whileWatching({replay}: Viewer): (state: AppState) => boolean {
	return state => screenOf(state, 'replay')?.replay === replay;
}

function changeViewer(state: AppState, change: (viewer: Viewer) => Viewer): AppState {
	return changeScreen(state, 'replay', change(screenOf(state, 'replay') as Viewer));
}

function withFindings(state: AppState, found: Pick<Viewer, 'review' | 'speedStudy'>): AppState {
	return changeViewer(state, viewer =>
		viewer.stop === undefined ? {...viewer, ...found} : atStop({...viewer, ...found}, viewer.stop),
	);
}

function seekTimeline(state: AppState, viewer: Viewer): AppState {
	return startJob(state, {
		name: 'timeline',
		input: {board: firstBoard(viewer.replay), log: logged(viewer.replay).log},
		label: 'Reading the replay',
		isWanted: whileWatching(viewer),
		onAnswer: (later, timeline) => changeViewer(later, present => atWantedStep({...present, timeline})),
	});
}

function seekReview(state: AppState, viewer: Viewer): AppState {
	return startJob(changeScreen(state, 'replay', {isReviewSought: true}), {
		name: 'review',
		input: logged(viewer.replay),
		// No label: its sign would hide the moves of a replay, which need no review.
		isWanted: whileWatching(viewer),
		onAnswer: (later, review) => withFindings(later, {review}),
	});
}

export function studySpeed(state: AppState, best: Replay | undefined): AppState {
	const viewer = screenOf(state, 'replay');
	if (!viewer) return state;
	return startJob(state, {
		name: 'speed',
		input: {game: logged(viewer.replay), best: best && logged(best)},
		label: 'Timing the game',
		isWanted: whileWatching(viewer),
		onAnswer: (later, speedStudy) => withFindings(later, {speedStudy}),
	});
}

/** A best game whose replay is gone or damaged is not raced against. */
export function storedGame(read: (id: string) => AnyReplay, id: string | undefined): Replay | undefined {
	try {
		const replay = id === undefined ? undefined : read(id);
		return replay && 'frames' in replay ? undefined : replay;
	} catch (error) {
		if (error instanceof InputError) return undefined;
		throw error;
	}
}

/** Starts the next piece of work that the replay needs, one at a time. */
export function reviewReplay(state: AppState): AppState {
	const viewer = screenOf(state, 'replay');
	if (viewer?.review && viewer.isSpeed && !viewer.isSpeedSought) {
		const id = bestBeside(state.records.classic, viewer.replay);
		return emit(changeScreen(state, 'replay', {isSpeedSought: true}), {type: 'best-game', id});
	}
	if (!viewer || viewer.isReviewSought || pendingJob(state, 'timeline')) return state;
	return viewer.timeline ? seekReview(state, viewer) : seekTimeline(state, viewer);
}
