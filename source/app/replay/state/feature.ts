import type {AnyReplay} from '../../../formats/index.js';
import {isOver} from '../../../game/game.js';
import {type Replay, replayOf} from '../../../game/replay.js';
import {runReplayOf} from '../../../storage/frames.js';
import {withLogPlayed} from '../../../storage/migrations/old-replays.js';
import {isFinished, kindOf} from '../../../storage/session.js';
import {InputError} from '../../../text/input-error.js';
import {type AppState, emit} from '../../app-state.js';
import type {Feature} from '../../feature.js';
import {all, type Bindings, each} from '../../keys/binding.js';
import {perform} from '../../perform.js';
import {controllerOf, idInHand} from '../../play/plays.js';
import {playScreenOf} from '../../play/screen.js';
import {gameOf} from '../../queries.js';
import {shownScreen} from '../../stack.js';
import {runReplayShown} from '../views/run-viewer.js';
import {withMoveRecorded} from './recording.js';
import {type RunViewer, runReplayRules, viewRun} from './run-viewer.js';

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['watching'], name: 'Space', hint: 'Space play', help: 'Play or pause a replay.', keys: all('space enter p', {type: 'viewer-play'})},
	{contexts: ['watching'], name: 'Left, Right', hint: '← → step', help: 'Step through a replay; PgUp and PgDn take ten moves.', keys: {...all('left h', {type: 'viewer-step', by: -1}), ...all('right l', {type: 'viewer-step', by: 1}), pageup: {type: 'viewer-step', by: -10}, pagedown: {type: 'viewer-step', by: 10}}},
	{contexts: ['run-replay'], name: 'Up, Down', hint: '↑ ↓ room', help: 'In the replay of a run, a room back or on.', keys: {...all('up k', {type: 'viewer-room', by: -1}), ...all('down j', {type: 'viewer-room', by: 1})}},
	{contexts: ['watching'], name: '+, -', help: 'Play it faster or slower. In classic, Up and Down do too.', keys: {...all('+ =', {type: 'viewer-speed', by: 1}), '-': {type: 'viewer-speed', by: -1}}},
	{contexts: ['run-replay'], name: 'm', hint: 'm map', help: "Show a run's map as it stood, or the room.", keys: {m: {type: 'map'}}},
	{contexts: ['run-replay'], name: 'b', hint: 'b build', help: "Read a run's build and rules as they stood.", keys: all('b /', {type: 'details'})},
	{contexts: ['watching'], name: '0-9, Home, End', hint: '0-9 seek', help: 'Seek, by tenths of the game.', keys: {...each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'viewer-seek', share: Number(digit) / 10})), home: {type: 'viewer-step', by: -Number.MAX_SAFE_INTEGER}, end: {type: 'viewer-seek', share: 1}}},
];

export function finishedReplay(state: AppState): Replay {
	const game = gameOf(state);
	if (!game || !isOver(game) || game.seed !== undefined || playScreenOf(state)?.controller.hasNoReplay)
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
	return perform(state, {type: 'view-game', replay});
}

/** Records the plays whose replay is what was shown, and opens any replay. */
export const replayFeature: Feature = {
	bindings,
	contexts: {'run-replay': ['watching', 'helped', 'returning']},
	words: {replay: {type: 'watch'}},
	screens: {
		'run-replay': {
			...runReplayRules(),
			layout(state) {
				const {showsMap, frameAt, wanted} = shownScreen(state) as RunViewer;
				return showsMap && frameAt(wanted).map ? 'map' : 'play';
			},
			present: state => runReplayShown(state, shownScreen(state) as RunViewer),
			helpTopic: 'Afterwards',
		},
	},
	jobs: {oldReplay: withLogPlayed},
	effects: {
		'load-replay': ({id}, {storage, dispatch}) => dispatch({type: 'view', replay: storage.replay(id), id}),
		'replace-replay': ({id, text}, {storage}) => storage.replaceReplay(id, text),
	},
	afterHandler(state) {
		const screen = playScreenOf(state);
		return screen && kindOf(screen.play).hasFrames ? withMoveRecorded(state, screen) : state;
	},
	handlers: {
		watch: (state, {id}) =>
			id === undefined
				? view(state, anyFinishedReplay(state), idInHand(state))
				: emit(state, {type: 'load-replay', id}),
		view: (state, {replay, id}) => view(state, replay, id),
	},
};
