import {areaOf} from '../../board/grid.js';
import {logEntry} from '../../classic/move-log.js';
import {firstBoard, type Replay} from '../../classic/replay.js';
import type {AppState} from '../app-state.js';
import type {JobInput} from '../jobs/job.js';
import {guesses as guessesIn} from '../jobs/solving.js';
import {pendingJob, startJob} from '../pending.js';
import {changeScreen, screenOf} from '../stack.js';
import {timelineOf} from './timeline.js';
import {atStep, boardAt, type Viewer, viewerOf} from './viewer.js';

/** Cells of positions to examine for guesses when a replay opens; any preset game is covered several times over. */
const guessBudget = 1_500_000;

function whileWatching({replay}: Viewer): (state: AppState) => boolean {
	return state => screenOf(state, 'replay')?.replay === replay;
}

function changeViewer(state: AppState, change: (viewer: Viewer) => Partial<Viewer>): AppState {
	return changeScreen(state, 'replay', change(screenOf(state, 'replay') as Viewer));
}

function loggedFormOf(replay: Replay): JobInput<'timeline'> {
	return {board: firstBoard(replay), log: replay.moves.map(logEntry).join('')};
}

function seekTimeline(state: AppState, viewer: Viewer): AppState {
	return startJob(state, {
		name: 'timeline',
		input: loggedFormOf(viewer.replay),
		label: 'Reading the replay',
		isWanted: whileWatching(viewer),
		onAnswer: (later, timeline) => changeViewer(later, present => atStep({...present, timeline}, present.wanted)),
	});
}

function examinedPartOf(replay: Replay): JobInput<'guesses'> {
	const moves = replay.moves.slice(0, Math.floor(guessBudget / areaOf(replay.field)));
	return {board: firstBoard(replay), moves: moves.map(({move}) => move)};
}

function seekGuesses(state: AppState, viewer: Viewer): AppState {
	const input = examinedPartOf(viewer.replay);
	const examined = input.moves.length;
	return startJob(state, {
		name: 'guesses',
		input,
		label: 'Looking for guesses',
		isWanted: whileWatching(viewer),
		onAnswer: (later, guesses) => changeScreen(later, 'replay', {guesses, examined, isReviewed: true}),
	});
}

/** On a huge board, the moves beyond the budget are examined as they are shown. */
function examineShown(state: AppState, viewer: Viewer): AppState {
	const index = viewer.step - 1;
	const move = viewer.replay.moves[index]?.move;
	const isKnown = index < viewer.examined || index === viewer.lastExamined || viewer.guesses.includes(index);
	const board = isKnown || move?.type !== 'dig' ? undefined : boardAt(viewer, index);
	if (!board || !move) return state;
	return startJob(changeScreen(state, 'replay', {lastExamined: index}), {
		name: 'guesses',
		input: {board, moves: [move]},
		isWanted: whileWatching(viewer),
		onAnswer: (later, found) =>
			changeViewer(later, ({guesses}) =>
				found.length > 0 ? {guesses: [...guesses, index].sort((a, b) => a - b)} : {},
			),
	});
}

/** Starts the next piece of work that the replay needs, one at a time. */
export function reviewReplay(state: AppState): AppState {
	const viewer = screenOf(state, 'replay');
	if (!viewer || pendingJob(state, 'timeline') || pendingJob(state, 'guesses')) return state;
	if (!viewer.timeline) return seekTimeline(state, viewer);
	return viewer.isReviewed ? examineShown(state, viewer) : seekGuesses(state, viewer);
}

/** A replay at its last step, reviewed here and now: for the line mode, where no key waits. */
export function viewerAtEnd(replay: Replay): Viewer {
	const part = examinedPartOf(replay);
	const reviewed = {guesses: guessesIn(part), examined: part.moves.length, isReviewed: true};
	return atStep(
		{...viewerOf(replay), ...reviewed, timeline: timelineOf(loggedFormOf(replay)), isPlaying: false},
		replay.moves.length,
	);
}
