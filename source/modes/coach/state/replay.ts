import {type AppState, hushed, say} from '../../../app/app-state.js';
import type {Feature, ScreenRules} from '../../../app/feature.js';
import {all, type Bindings} from '../../../app/keys/binding.js';
import {readerScreen} from '../../../app/reader/position.js';
import {finishedReplay} from '../../../app/replay/state/feature.js';
import {pausedAt, playerRules} from '../../../app/replay/state/player.js';
import {changeScreen, pushScreen, screenOf} from '../../../app/stack.js';
import {isMistake} from '../analysis/moment.js';
import {reportPage} from '../views/report.js';
import {replayShown} from '../views/viewer.js';
import {reviewReplay, storedGame, studySpeed} from './reviewing.js';
import {atStop, drillMistakes, hintViewer, playFrom, stopFor} from './touring.js';
import {reviewCommand} from './typed.js';
import {atWantedStep, type Viewer, viewerOf} from './viewer.js';

const frameTime = 100;

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['replay'], name: 'Up, Down', hint: '↑ ↓ speed', keys: {...all('up k', {type: 'viewer-speed', by: 1}), ...all('down j', {type: 'viewer-speed', by: -1})}},
	{contexts: ['replay'], name: 'g', hint: 'g mistake', help: 'Go to the next mistake.', keys: {g: {type: 'viewer-mistake'}}},
	{contexts: ['review'], name: 'Left, Right', hint: '← → moment', help: 'In a review, step through its moments.', keys: {...all('left h up k shift+tab', {type: 'review-step', by: -1}), ...all('right l down j tab space enter', {type: 'review-step', by: 1}), home: {type: 'review-step', by: -1e9}, end: {type: 'review-step', by: 1e9}}},
	{contexts: ['ended', 'replay'], name: 'x', hint: 'x review', help: 'Review a finished game: mistakes, guesses, pauses and clicks.', keys: {x: {type: 'review'}}, leads: true},
	{contexts: ['ended', 'replay', 'review'], name: 't', hint: 't try it', help: 'Play from here, as practice. After a game, from before its last move.', keys: {t: {type: 'play-from'}}},
	{contexts: ['ended', 'replay', 'review'], name: 'i', help: 'After a game or in a replay, a hint for the board as it stood.', keys: {i: {type: 'hint'}}},
	{contexts: ['ended', 'replay', 'review'], name: 'o', hint: 'o odds', help: 'Show the odds as they stood.', keys: {o: {type: 'odds'}}},
	{contexts: ['review'], name: 's', hint: 's speed', help: 'Step through your pace, slow stretches and shorter ways; again, the review.', keys: {s: {type: 'review-speed'}}},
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
	layout: 'play',
	present: state => replayShown(state, viewerIn(state)),
	command: reviewCommand,
	helpTopic: 'Afterwards',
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
		review: steering((viewer, {isSpeed}) => atStop({...viewer, isSpeed}, isSpeed ? 0 : stopFor(viewer))),
		'review-speed': steering(viewer => atStop({...viewer, isSpeed: !viewer.isSpeed}, 0)),
		'review-step': steering((viewer, {by}) => atStop(viewer, (viewer.stop ?? 0) + by)),
		watch: steering(viewer => ({...viewer, stop: undefined, isSpeed: false})),
		hint: state => hintViewer(state, viewerIn(state)),
		'drill-mistakes': state => drillMistakes(state, viewerIn(state)),
		'play-from': (state, {step}) => {
			const {replay, step: shown, board} = viewerIn(state);
			return step === undefined ? playFrom(state, replay, shown, board) : playFrom(state, replay, step);
		},
	},
};

/** The replay of a classic game, and its review. */
export const gameReplayFeature: Feature = {
	bindings,
	contexts: {replay: ['watching', 'helped', 'returning'], review: ['helped', 'returning']},
	screens: {replay: replayRules, report: readerScreen(reportPage)},
	settle: reviewReplay,
	effects: {
		'best-game': ({id}, {storage, dispatch}) =>
			dispatch({type: 'study-speed', best: storedGame(each => storage.replay(each), id)}),
	},
	handlers: {
		'view-game': (state, {replay}) => hushed(pushScreen(state, {kind: 'replay', ...viewerOf(replay)})),
		review: (state, {isSpeed}) =>
			hushed(pushScreen(state, {kind: 'replay', ...atStop(viewerOf(finishedReplay(state)), 0), isSpeed})),
		'study-speed': (state, {best}) => studySpeed(state, best),
		'play-from': (state, {replay = finishedReplay(state), step = Math.max(0, replay.moves.length - 1)}) =>
			playFrom(state, replay, step),
	},
};
