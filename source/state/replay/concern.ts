import {InputError} from '../../board/text.js';
import {isOver} from '../../classic/game.js';
import {type Replay, replayOf} from '../../classic/replay.js';
import {type AppState, emit, hushed, say} from '../app-state.js';
import type {Clock, Concern, ScreenRules} from '../concern.js';
import {all, type Bindings, each} from '../keys/binding.js';
import {gameOf} from '../queries.js';
import {changeScreen, pushScreen, screenOf} from '../stack.js';
import {rippleFrameTime} from '../timing.js';
import {reviewReplay} from './review.js';
import {atTime, pausedAt, type Viewer, viewerOf} from './viewer.js';

declare module '../actions.js' {
	interface Actions {
		/** The stored replay with this id; without one, the game that has just ended. */
		watch: {id?: string};
		view: {replay: Replay};
		'viewer-step': {by: number};
		'viewer-seek': {share: number};
		'viewer-speed': {by: number};
		'viewer-play': Bare;
		'viewer-guess': Bare;
	}
}

declare module '../keys/binding.js' {
	interface Contexts {
		replay: true;
	}
}

const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];
const frameTime = 100;

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['replay'], name: 'Space', hint: 'Space play', help: 'Play or pause a replay.', keys: all('space enter p', {type: 'viewer-play'})},
	{contexts: ['replay'], name: 'Left, Right', hint: '← → step', help: 'Step through a replay; PgUp and PgDn take ten moves.', keys: {...all('left h', {type: 'viewer-step', by: -1}), ...all('right l', {type: 'viewer-step', by: 1}), pageup: {type: 'viewer-step', by: -10}, pagedown: {type: 'viewer-step', by: 10}}},
	{contexts: ['replay'], name: 'Up, Down', hint: '↑ ↓ speed', help: 'Play it faster or slower.', keys: {...all('up k + =', {type: 'viewer-speed', by: 1}), ...all('down j -', {type: 'viewer-speed', by: -1})}},
	{contexts: ['replay'], name: '0-9, Home, End', hint: '0-9 seek', help: 'Seek, by tenths of the game.', keys: {...each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'viewer-seek', share: Number(digit) / 10})), home: {type: 'viewer-step', by: -Number.MAX_SAFE_INTEGER}, end: {type: 'viewer-seek', share: 1}}},
	{contexts: ['replay'], name: 'g', hint: 'g guess', help: 'Go to the next needless guess.', keys: {g: {type: 'viewer-guess'}}},
	{contexts: ['replay'], name: 'o', hint: 'o odds', help: 'Show the odds as they stood.', keys: {o: {type: 'odds'}}},
];

function viewerIn(state: AppState): Viewer {
	return screenOf(state, 'replay') as Viewer;
}

function steering<Action>(
	steer: (viewer: Viewer, action: Action) => Viewer,
): (state: AppState, action: Action) => AppState {
	return (state, action) => changeScreen(hushed(state), 'replay', steer(viewerIn(state), action));
}

const clock: Clock = {
	pass(state, milliseconds) {
		const viewer = viewerIn(state);
		if (!viewer.isPlaying || state.isSuspended) return state;
		return changeScreen(state, 'replay', atTime(viewer, viewer.time + milliseconds * viewer.speed));
	},
	nextIn(state) {
		const {isPlaying, replay, wanted, time, speed} = viewerIn(state);
		const untilMove = (replay.moves[wanted]?.time ?? Number.POSITIVE_INFINITY) - time;
		return isPlaying ? Math.min(frameTime, Math.max(rippleFrameTime / 2, untilMove / speed)) : undefined;
	},
};

const replayRules: ScreenRules<Viewer> = {
	context: 'replay',
	clock,
	grid(present) {
		const {board, cursor} = viewerIn(present);
		return {size: board.field, board, cursor, select: (state, cell) => changeScreen(state, 'replay', {cursor: cell})};
	},
	handlers: {
		odds: steering(viewer => ({...viewer, showsOdds: !viewer.showsOdds, odds: undefined})),
		'viewer-step': steering((viewer, {by}) => pausedAt(viewer, viewer.wanted + by)),
		'viewer-seek': steering((viewer, {share}) => atTime(viewer, share * viewer.replay.elapsed)),
		'viewer-speed': steering((viewer, {by}) => ({
			...viewer,
			speed: speeds[speeds.indexOf(viewer.speed) + by] ?? viewer.speed,
		})),
		'viewer-play': steering(viewer => {
			const isAtEnd = viewer.wanted === viewer.replay.moves.length && !viewer.isPlaying;
			return {...(isAtEnd ? pausedAt(viewer, 0) : viewer), isPlaying: !viewer.isPlaying};
		}),
		'viewer-guess': state => {
			const viewer = viewerIn(state);
			const index = viewer.guesses.find(guess => guess >= viewer.wanted) ?? viewer.guesses[0];
			if (index !== undefined) return changeScreen(hushed(state), 'replay', pausedAt(viewer, index + 1));
			return say(state, `No needless guess ${viewer.isReviewed ? 'was found in this game' : 'has been found yet'}.`);
		},
	},
};

export function finishedReplay(state: AppState): Replay {
	const game = gameOf(state);
	if (!game || !isOver(game) || game.seed !== undefined) throw new InputError('There is no finished game to watch.');
	return replayOf(game);
}

function view(state: AppState, replay: Replay): AppState {
	return hushed(pushScreen(state, {kind: 'replay', ...viewerOf(replay)}));
}

export const replayConcern: Concern = {
	bindings,
	contexts: {replay: ['helped', 'returning']},
	screens: {replay: () => replayRules},
	settle: reviewReplay,
	handlers: {
		watch: (state, {id}) =>
			id === undefined ? view(state, finishedReplay(state)) : emit(state, {type: 'load-replay', id}),
		view: (state, {replay}) => view(state, replay),
	},
};
