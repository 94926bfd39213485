import {type Board, isOpen} from '../board/board.js';
import {areaOf, centreOf, clamp} from '../board/grid.js';
import {InputError} from '../board/text.js';
import {isOver} from '../classic/game.js';
import {boardAfter, firstBoard, type Replay, replayOf} from '../classic/replay.js';
import {wasNeedlessGuess} from '../solver/deduce/deduce.js';
import {positionOf} from '../solver/position.js';
import {type AppState, emit, type Handlers, say, type Viewer} from './app-state.js';
import {openScreen} from './navigation.js';
import {gameOf} from './queries.js';

const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];
const movesPerCheckpoint = 64;
/** Cells of positions to examine for guesses when a replay opens; any preset game is covered several times over. */
const guessBudget = 1_500_000;

function viewerOf(replay: Replay): Viewer {
	const examined = Math.min(replay.moves.length, Math.floor(guessBudget / areaOf(replay.field)));
	const first = firstBoard(replay);
	const checkpoints: Board[] = [first];
	const guesses: number[] = [];
	let board = first;
	for (let index = 0; index < examined; index++) {
		if (isGuess(replay, board, index)) guesses.push(index);
		board = advanced(replay, board, index, checkpoints);
	}
	const cursor = replay.moves[0]?.move.cell ?? centreOf(replay.field);
	return {replay, checkpoints, guesses, examined, step: 0, board: first, cursor, time: 0, speed: 1, isPlaying: true};
}

function isGuess({moves}: Replay, before: Board, index: number): boolean {
	const move = moves[index]?.move;
	return move?.type === 'dig' && !isOpen(before, move.cell) && wasNeedlessGuess(positionOf(before), move.cell);
}

/** The board after one more move, which is added to the checkpoints if it is the next of them. */
function advanced({moves}: Replay, board: Board, index: number, checkpoints: Board[]): Board {
	const move = moves[index]?.move;
	const next = move ? boardAfter(board, move) : board;
	if (index + 1 === checkpoints.length * movesPerCheckpoint) checkpoints.push(next);
	return next;
}

function atStep(viewer: Viewer, wanted: number): Viewer {
	const {replay} = viewer;
	const step = clamp(wanted, 0, replay.moves.length);
	if (step === viewer.step) return viewer;
	const checkpoints = [...viewer.checkpoints];
	const nearest = Math.min(Math.floor(Math.max(0, step - 1) / movesPerCheckpoint), checkpoints.length - 1);
	const goesOn = viewer.step < step && viewer.step >= nearest * movesPerCheckpoint;
	let board = goesOn ? viewer.board : (checkpoints[nearest] as Board);
	let {guesses} = viewer;
	for (let index = goesOn ? viewer.step : nearest * movesPerCheckpoint; index < step; index++) {
		// On a huge board, the moves beyond the budget are examined as they are shown.
		const isUnexamined = index === step - 1 && index >= viewer.examined && !guesses.includes(index);
		if (isUnexamined && isGuess(replay, board, index)) guesses = [...guesses, index].sort((a, b) => a - b);
		board = advanced(replay, board, index, checkpoints);
	}
	return {...viewer, checkpoints, guesses, step, board, cursor: replay.moves[step - 1]?.move.cell ?? viewer.cursor};
}

function atTime(viewer: Viewer, wanted: number): Viewer {
	const {moves, elapsed} = viewer.replay;
	const time = clamp(wanted, 0, elapsed);
	const step = time >= elapsed ? moves.length : moves.findLastIndex(move => move.time <= time) + 1;
	return {...atStep(viewer, step), time, isPlaying: viewer.isPlaying && time < elapsed};
}

function pausedAt(viewer: Viewer, step: number): Viewer {
	const moved = atStep(viewer, step);
	return {...moved, time: moved.replay.moves[moved.step - 1]?.time ?? 0, isPlaying: false};
}

export function runViewer(state: AppState, milliseconds: number): AppState {
	const {viewer} = state;
	if (!viewer?.isPlaying || state.screen !== 'replay' || state.isSuspended) return state;
	return {...state, viewer: atTime(viewer, viewer.time + milliseconds * viewer.speed)};
}

function steering<Action>(
	steer: (viewer: Viewer, action: Action) => Viewer,
): (state: AppState, action: Action) => AppState {
	return (state, action) => ({...state, messages: [], viewer: state.viewer && steer(state.viewer, action)});
}

function view(state: AppState, replay: Replay): AppState {
	return {...openScreen(state, 'replay'), reader: state.reader, viewer: viewerOf(replay), showsOdds: false};
}

export const viewerHandlers = {
	watch: (state, {id}) => {
		if (id !== undefined) return emit(state, {type: 'load-replay', id});
		const game = gameOf(state);
		if (!game || !isOver(game) || game.seed !== undefined) throw new InputError('There is no finished game to watch.');
		return view(state, replayOf(game));
	},
	view: (state, {replay}) => view(state, replay),
	'viewer-step': steering((viewer, {by}) => pausedAt(viewer, viewer.step + by)),
	'viewer-seek': steering((viewer, {share}) => atTime(viewer, share * viewer.replay.elapsed)),
	'viewer-speed': steering((viewer, {by}) => ({
		...viewer,
		speed: speeds[speeds.indexOf(viewer.speed) + by] ?? viewer.speed,
	})),
	'viewer-play': steering(viewer => {
		const isAtEnd = viewer.step === viewer.replay.moves.length && !viewer.isPlaying;
		return {...(isAtEnd ? pausedAt(viewer, 0) : viewer), isPlaying: !viewer.isPlaying};
	}),
	'viewer-guess': state => {
		const {viewer} = state;
		const index = viewer?.guesses.find(guess => guess >= viewer.step) ?? viewer?.guesses[0];
		if (!viewer || index === undefined) return say(state, 'No needless guess was found in this game.');
		return {...state, messages: [], viewer: pausedAt(viewer, index + 1)};
	},
} satisfies Partial<Handlers>;
