import type {AppState} from '../../../app/app-state.js';
import {pendingJob, startJob} from '../../../app/pending.js';
import {changeScreen, screenOf} from '../../../app/stack.js';
import {firstBoard, logged} from '../../../game/replay.js';
import {atStop} from './touring.js';
import {atWantedStep, type Viewer} from './viewer.js';

function whileWatching({replay}: Viewer): (state: AppState) => boolean {
	return state => screenOf(state, 'replay')?.replay === replay;
}

function changeViewer(state: AppState, change: (viewer: Viewer) => Viewer): AppState {
	return changeScreen(state, 'replay', change(screenOf(state, 'replay') as Viewer));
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
		label: 'Reviewing the game',
		isWanted: whileWatching(viewer),
		onAnswer: (later, review) =>
			changeViewer(later, present =>
				present.stop === undefined ? {...present, review} : atStop({...present, review}, present.stop),
			),
	});
}

/** Starts the next piece of work that the replay needs, one at a time. */
export function reviewReplay(state: AppState): AppState {
	const viewer = screenOf(state, 'replay');
	if (!viewer || viewer.isReviewSought || pendingJob(state, 'timeline')) return state;
	return viewer.timeline ? seekReview(state, viewer) : seekTimeline(state, viewer);
}
