import type {AnyReplay} from '../../../formats/index.js';
import {isOver} from '../../../game/game.js';
import {type Replay, replayOf} from '../../../game/replay.js';
import {isMistake} from '../../../modes/coach/analysis/moment.js';
import {atStop, drillMistakes, hintViewer, playFrom, stopFor} from '../../../modes/coach/state/touring.js';
import {runReplayOf} from '../../../storage/frames.js';
import {isFinished, kindOf} from '../../../storage/session.js';
import {InputError} from '../../../text/input-error.js';
import {type AppState, emit, hushed, say} from '../../app-state.js';
import type {Feature, ScreenRules} from '../../feature.js';
import {all, type Bindings, each} from '../../keys/binding.js';
import {controllerOf, idInHand} from '../../play/plays.js';
import {playScreenOf} from '../../play/screen.js';
import {gameOf} from '../../queries.js';
import {readerScreen} from '../../reader/position.js';
import {changeScreen, pushScreen, screenOf} from '../../stack.js';
import {pausedAt, playerRules} from './player.js';
import {reviewReplay} from './review.js';
import {runReplayRules, viewRun} from './run-viewer.js';
import {atWantedStep, type Viewer, viewerOf} from './viewer.js';

const frameTime = 100;

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['watching'], name: 'Space', hint: 'Space play', help: 'Play or pause a replay.', keys: all('space enter p', {type: 'viewer-play'})},
	{contexts: ['watching'], name: 'Left, Right', hint: '← → step', help: 'Step through a replay; PgUp and PgDn take ten moves.', keys: {...all('left h', {type: 'viewer-step', by: -1}), ...all('right l', {type: 'viewer-step', by: 1}), pageup: {type: 'viewer-step', by: -10}, pagedown: {type: 'viewer-step', by: 10}}},
	{contexts: ['replay'], name: 'Up, Down', hint: '↑ ↓ speed', keys: {...all('up k', {type: 'viewer-speed', by: 1}), ...all('down j', {type: 'viewer-speed', by: -1})}},
	{contexts: ['run-replay'], name: 'Up, Down', hint: '↑ ↓ room', help: 'In the replay of a run, a room back or on.', keys: {...all('up k', {type: 'viewer-room', by: -1}), ...all('down j', {type: 'viewer-room', by: 1})}},
	{contexts: ['watching'], name: '+, -', help: 'Play it faster or slower. In classic, Up and Down do too.', keys: {...all('+ =', {type: 'viewer-speed', by: 1}), '-': {type: 'viewer-speed', by: -1}}},
	{contexts: ['run-replay'], name: 'm', hint: 'm map', help: 'In a run, show the map as it stood, or the room.', keys: {m: {type: 'map'}}},
	{contexts: ['run-replay'], name: 'b', hint: 'b build', help: 'In a run, read the build and the rules as they stood.', keys: all('b /', {type: 'details'})},
	{contexts: ['watching'], name: '0-9, Home, End', hint: '0-9 seek', help: 'Seek, by tenths of the game.', keys: {...each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'viewer-seek', share: Number(digit) / 10})), home: {type: 'viewer-step', by: -Number.MAX_SAFE_INTEGER}, end: {type: 'viewer-seek', share: 1}}},
	{contexts: ['replay'], name: 'g', hint: 'g mistake', help: 'Go to the next mistake.', keys: {g: {type: 'viewer-mistake'}}},
	{contexts: ['review'], name: 'Left, Right', hint: '← → moment', help: 'In a review, step through its moments.', keys: {...all('left h up k shift+tab', {type: 'review-step', by: -1}), ...all('right l down j tab space enter', {type: 'review-step', by: 1}), home: {type: 'review-step', by: -1e9}, end: {type: 'review-step', by: 1e9}}},
	{contexts: ['ended', 'replay'], name: 'x', hint: 'x review', help: 'Review a finished game: mistakes, guesses, pauses and clicks.', keys: {x: {type: 'review'}}, leads: true},
	{contexts: ['ended', 'replay', 'review'], name: 't', hint: 't try it', help: 'Play from here, as practice. After a game, from before its last move.', keys: {t: {type: 'play-from'}}},
	{contexts: ['ended', 'replay', 'review'], name: 'i', help: 'After a game or in a replay, a hint for the board as it stood.', keys: {i: {type: 'hint'}}},
	{contexts: ['ended', 'replay', 'review'], name: 'o', hint: 'o odds', help: 'Show the odds as they stood.', keys: {o: {type: 'odds'}}},
	{contexts: ['review'], name: 'b', hint: 'b report', help: 'Read the whole review, with all the figures.', keys: {b: {type: 'open', screen: 'report'}}},
	{contexts: ['review'], name: 'm', hint: 'm drill', help: "Add the reviewed game's mistakes to your drills, and start on them.", keys: {m: {type: 'drill-mistakes'}}},
	{contexts: ['review'], name: 'w', hint: 'w watch', help: 'Go to this moment in the replay.', keys: {w: {type: 'watch'}}},
	{contexts: ['replay', 'review'], name: ':', keys: {':': {type: 'prompt', prompt: {purpose: 'command', text: ''}}}},
];

function viewerIn(state: AppState): Viewer {
	return screenOf(state, 'replay') as Viewer;
}

function steering<Action>(
	steer: (viewer: Viewer, action: Action) => Viewer,
): (state: AppState, action: Action) => AppState {
	return (state, action) => changeScreen(hushed(state), 'replay', steer(viewerIn(state), action));
}

const {clock, handlers: controls} = playerRules(atWantedStep, frameTime);

const replayRules: ScreenRules<Viewer> = {
	context: state => (viewerIn(state).stop === undefined ? 'replay' : 'review'),
	clock,
	grid(present) {
		const {board, cursor} = viewerIn(present);
		return {size: board.field, board, cursor, select: (state, cell) => changeScreen(state, 'replay', {cursor: cell})};
	},
	handlers: {
		odds: steering(viewer => ({...viewer, showsOdds: !viewer.showsOdds, odds: undefined})),
		...controls,
		'viewer-mistake': state => {
			const viewer = viewerIn(state);
			const steps = viewer.review?.moments.filter(isMistake).map(({step}) => step) ?? [];
			const index = steps.find(step => step >= viewer.wanted) ?? steps[0];
			if (index !== undefined) return changeScreen(hushed(state), 'replay', atWantedStep(pausedAt(viewer, index + 1)));
			return say(state, `No mistake ${viewer.review ? 'was found in this game' : 'has been found yet'}.`);
		},
		review: steering(viewer => atStop(viewer, stopFor(viewer))),
		'review-step': steering((viewer, {by}) => atStop(viewer, (viewer.stop ?? 0) + by)),
		watch: steering(viewer => ({...viewer, stop: undefined})),
		hint: state => hintViewer(state, viewerIn(state)),
		'drill-mistakes': state => drillMistakes(state, viewerIn(state)),
		'play-from': (state, {step}) => {
			const {replay, step: shown, board} = viewerIn(state);
			return step === undefined ? playFrom(state, replay, shown, board) : playFrom(state, replay, step);
		},
	},
};

export function finishedReplay(state: AppState): Replay {
	const game = gameOf(state);
	if (!game || !isOver(game) || game.seed !== undefined || playScreenOf(state)?.drilling)
		throw new InputError('There is no finished game to look back on.');
	return replayOf(game);
}

/** Of the game, the run or the room that has just ended. */
export function anyFinishedReplay(state: AppState): AnyReplay {
	const play = playScreenOf(state)?.play;
	if (!play || !kindOf(play).hasFrames) return finishedReplay(state);
	const replay = isFinished(play) ? runReplayOf(play) : undefined;
	if (!replay) throw new InputError(`A ${controllerOf(state, play).noun} can be watched once it has ended.`);
	return replay;
}

function view(state: AppState, replay: AnyReplay, id?: string): AppState {
	if ('frames' in replay) return viewRun(state, replay, id);
	return hushed(pushScreen(state, {kind: 'replay', ...viewerOf(replay)}));
}

export const replayFeature: Feature = {
	bindings,
	contexts: {
		replay: ['watching', 'helped', 'returning'],
		'run-replay': ['watching', 'helped', 'returning'],
		review: ['helped', 'returning'],
	},
	screens: {replay: () => replayRules, 'run-replay': () => runReplayRules(), report: readerScreen},
	settle: reviewReplay,
	handlers: {
		watch: (state, {id}) =>
			id === undefined
				? view(state, anyFinishedReplay(state), idInHand(state))
				: emit(state, {type: 'load-replay', id}),
		view: (state, {replay, id}) => view(state, replay, id),
		review: state => hushed(pushScreen(state, {kind: 'replay', ...atStop(viewerOf(finishedReplay(state)), 0)})),
		'play-from': (state, {replay = finishedReplay(state), step = Math.max(0, replay.moves.length - 1)}) =>
			playFrom(state, replay, step),
	},
};
