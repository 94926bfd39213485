import {type Board, clueAt, isOpen, isUnsettled} from '../board/board.js';
import {neighboursOf} from '../board/field.js';
import {areaOf, type Cell, cellAt, clamp, contains, pointOf, type Size} from '../board/grid.js';
import type {Move} from '../board/moves.js';
import {stepTo} from '../dungeon/sides.js';
import {boardOf, isFinished} from '../storage/session.js';
import type {Action, Verb} from './actions.js';
import {type AppState, emit, type Handlers, say} from './app-state.js';
import {makeGameMove} from './game-turn.js';
import {contextOf, gameOf, mapView, pointerMode, roomView, runOf} from './queries.js';
import {costlyFightDialog} from './run-dialogs.js';
import {fireAimed, makeRunMove, runHandlers} from './run-turn.js';

/** Rows of the terminal that hold no board, give or take: a page is the rest. */
const rowsOfChrome = 8;

/** The grid on the screen, be it a board, the map or a replay, and the cursor on it. */
function cursorOf(state: AppState): {size: Size; cell: Cell} {
	const {screen, viewer, play} = state;
	if (screen === 'replay' && viewer) return {size: viewer.board.field, cell: viewer.cursor};
	if (screen === 'map' && play?.kind === 'run') return {size: play.run.plan, cell: state.mapCursor};
	return play ? {size: boardOf(play).field, cell: play.cursor} : {size: {width: 1, height: 1}, cell: 0};
}

function select(state: AppState, x: number, y: number): AppState {
	const {size} = cursorOf(state);
	const cursor = cellAt(size, clamp(x, 0, size.width - 1), clamp(y, 0, size.height - 1));
	if (state.screen === 'replay') return {...state, viewer: state.viewer && {...state.viewer, cursor}};
	if (state.screen === 'map') return {...state, mapCursor: cursor, messages: state.aim ? state.messages : []};
	return {...state, play: state.play && {...state.play, cursor}};
}

function travel(state: AppState, room: Cell): AppState {
	return runHandlers['run-move'](state, {type: 'run-move', move: {type: 'go', room}});
}

function descend(state: AppState): AppState {
	return runHandlers['run-move'](state, {type: 'run-move', move: {type: 'descend'}});
}

/** Goes through the door in the wall at this place, if there is one. */
function throughDoorAt(state: AppState, x: number, y: number): AppState | undefined {
	const run = runOf(state);
	const context = contextOf(state);
	if (!run || (context !== 'room' && context !== 'cleared')) return undefined;
	const door = roomView(run).doors.find(({inside, side}) => {
		const [insideX, insideY] = pointOf(run.room.board.field, inside);
		return insideX + stepTo[side][0] === x && insideY + stepTo[side][1] === y;
	});
	return door && travel(state, door.to);
}

function makeMove(state: AppState, move: Move): AppState {
	const {play} = state;
	if (!play) return state;
	const dialog = play.kind === 'run' && !isFinished(play) ? costlyFightDialog(play.run, move) : undefined;
	if (dialog) return {...state, dialog};
	const playing = {...state, isPaused: false};
	const next = play.kind === 'game' ? makeGameMove(playing, play, move) : makeRunMove(playing, move);
	const isFlagged = move.type === 'flag' && next.play?.revision !== play.revision;
	return isFlagged ? emit(next, {type: 'signal', signal: 'flag'}) : next;
}

function moveFor(verb: Verb, board: Board, cell: Cell): Move {
	if (verb === 'reveal') return {type: isOpen(board, cell) ? 'chord' : 'dig', cell};
	if (verb === 'mark') return {type: isOpen(board, cell) ? 'flag-around' : 'flag', cell};
	return {type: verb, cell};
}

function act(state: AppState, verb: Verb): AppState {
	const {play, aim} = state;
	const run = runOf(state);
	if (!play) return state;
	if (aim) return fireAimed(state, aim);
	if (run && state.screen === 'map') {
		return state.mapCursor === run.room.at ? runHandlers.map(state) : travel(state, state.mapCursor);
	}
	if (isFinished(play)) return state;
	if (state.isPaused) return {...state, isPaused: false};
	if (run && roomView(run).isCleared && verb === 'reveal') {
		return play.cursor === roomView(run).stairs ? descend(state) : runHandlers.doors(state);
	}
	if (verb === 'reveal' && state.aimRefusedAt === play.revision)
		return say(
			{...state, aimRefusedAt: undefined},
			'No ability was aimed, so nothing was done. Again to dig.',
			'yellow',
		);
	return makeMove(state, moveFor(verb, boardOf(play), play.cursor));
}

/** What a press on a cell does besides selecting it. */
function verbOfPress(
	state: AppState,
	{button, isOnSeam}: Extract<Action, {type: 'point'}>,
	cell: Cell,
): Verb | undefined {
	const run = runOf(state);
	const context = contextOf(state);
	// The first press shows what the ability would affect, and a second uses it.
	if (context === 'aim') return cell === cursorOf(state).cell && pointerMode(state) === 'mouse' ? 'reveal' : undefined;
	if (run && context === 'map') return mapView(run).cells[cell]?.isReachable ? 'reveal' : undefined;
	if (run && context === 'cleared') return cell === roomView(run).stairs ? 'reveal' : undefined;
	if (context !== 'game' && context !== 'room') return undefined;
	if (pointerMode(state) === 'touch') return undefined;
	// A press between two cells only selects, unless it is the first dig, which is safe on either.
	if (isOnSeam && gameOf(state)?.seed === undefined) return undefined;
	if (button !== 'left') return button === 'right' ? 'mark' : 'chord';
	return state.tapVerb;
}

/** The next unsettled cell beside a clue, going round the end; failing that, any unsettled cell. */
function nextUnsettled(board: Board, from: Cell, direction: number): Cell | undefined {
	const area = areaOf(board.field);
	let fallback: Cell | undefined;
	for (let distance = 1; distance <= area; distance++) {
		const cell = (from + direction * distance + area) % area;
		if (!isUnsettled(board, cell)) continue;
		if (neighboursOf(board.field, cell).some(other => clueAt(board, other) !== undefined)) return cell;
		fallback ??= cell;
	}
	return fallback;
}

/** With a mouse, FLAG holds for one click. */
function disarmed(state: AppState): AppState {
	return pointerMode(state) === 'mouse' ? {...state, tapVerb: 'reveal'} : state;
}

function steeredByKeys(state: AppState): AppState {
	return {...disarmed(state), isSteeredByPointer: false};
}

export const cursorHandlers = {
	select: (state, {x, y}) => select(state, x, y),

	step: (before, {dx, dy}) => {
		const state = steeredByKeys(before);
		const {size, cell} = cursorOf(state);
		const [x, y] = pointOf(size, cell);
		return throughDoorAt(state, x + dx, y + dy) ?? select(state, x + dx, y + dy);
	},

	jump: (before, {to}) => {
		const state = steeredByKeys(before);
		const {size, cell} = cursorOf(state);
		const [x, y] = pointOf(size, cell);
		const page = state.terminal.height - rowsOfChrome;
		if (to === 'left' || to === 'right') return select(state, to === 'left' ? 0 : size.width, y);
		if (to === 'up' || to === 'down') return select(state, x, y + (to === 'up' ? -page : page));
		const next = state.play && nextUnsettled(boardOf(state.play), cell, to === 'next' ? 1 : -1);
		return next === undefined ? say(state, 'Every cell is open or flagged.') : select(state, ...pointOf(size, next));
	},

	point: (before, press) => {
		const {x, y} = press;
		const state = {...before, prompt: undefined, hasPointed: true, isSteeredByPointer: true};
		const {size} = cursorOf(state);
		if (state.isPaused) return {...state, isPaused: false};
		if (!contains(size, x, y)) return throughDoorAt(state, x, y) ?? state;
		const verb = verbOfPress(state, press, cellAt(size, x, y));
		return verb ? disarmed(act(select(state, x, y), verb)) : select(state, x, y);
	},

	act: (state, {verb}) => act(disarmed(state), verb),
	move: (state, {move}) => makeMove(state, move),
	'tap-mode': (state, {verb}) => ({...state, tapVerb: verb}),
} satisfies Partial<Handlers>;
