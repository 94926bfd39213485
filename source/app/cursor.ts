import {type Board, clueAt, isOpen, isUnsettled} from '../board/board.js';
import {neighboursOf} from '../board/field.js';
import type {Point} from '../board/grid.js';
import {areaOf, type Cell, cellAt, clamp, contains, pointOf} from '../board/grid.js';
import {isFinished} from '../storage/session.js';
import type {Action, ActionOf} from './actions.js';
import {type AppState, say} from './app-state.js';
import type {Feature, Grid, Press, Verb} from './feature.js';
import {arrows, type Bindings} from './keys/binding.js';
import {perform} from './perform.js';
import {nextGame} from './play/next-game.js';
import {changePlayScreen, playScreenOf} from './play/screen.js';
import {gridOf, pointerMode} from './queries.js';
import {promptOf, shownScreen, withoutOverlay} from './stack.js';

/** Rows of the terminal that hold no board, give or take: a page is the rest. */
const rowsOfChrome = 8;

/** The cell under a button that is down. */
export type HeldCell = {readonly cell: Point; readonly isChord: boolean};

const step = (dx: number, dy: number): Action => ({type: 'step', dx, dy});

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['moving'], name: 'Arrows, h j k l', isBasic: true, help: 'Move. In the dungeon, walk through an open door.', keys: arrows(step(0, -1), step(0, 1), step(-1, 0), step(1, 0))},
	{contexts: ['game', 'ended'], name: 'Keypad', help: 'In classic, the digits around 5 move in eight directions.', keys: {1: step(-1, 1), 2: step(0, 1), 3: step(1, 1), 4: step(-1, 0), 6: step(1, 0), 7: step(-1, -1), 8: step(0, -1), 9: step(1, -1)}},
	{contexts: ['moving'], name: 'Home End PgUp PgDn', help: 'Jump to an edge, or by a page. On hexagons, step slantwise.', keys: {home: {type: 'jump', to: 'left'}, end: {type: 'jump', to: 'right'}, pageup: {type: 'jump', to: 'up'}, pagedown: {type: 'jump', to: 'down'}}},
];

function select(state: AppState, {size, select}: Grid, x: number, y: number): AppState {
	return select(state, cellAt(size, clamp(x, 0, size.width - 1), clamp(y, 0, size.height - 1)));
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
export function disarmed(state: AppState): AppState {
	const isArmed = pointerMode(state) === 'mouse' && playScreenOf(state)?.tapVerb === 'mark';
	return isArmed ? changePlayScreen(state, {tapVerb: 'reveal'}) : state;
}

function steeredByKeys(state: AppState): AppState {
	return {...disarmed(state), steering: state.steering === 'pointer' ? 'keys' : state.steering};
}

/** Where an action aims the cursor, if that is known whatever the board holds. It may be beyond the edge. */
function aimOf(state: AppState, {size, cursor}: Grid, action: Action): [x: number, y: number] | undefined {
	const [x, y] = pointOf(size, cursor);
	if (action.type === 'select' || action.type === 'point') return [action.x, action.y];
	if (action.type === 'step') return [x + action.dx, y + action.dy];
	if (action.type !== 'jump' || action.to === 'next' || action.to === 'previous') return undefined;
	const page = state.terminal.height - rowsOfChrome;
	if (action.to === 'up' || action.to === 'down') return [x, y + (action.to === 'up' ? -page : page)];
	return [action.to === 'left' ? 0 : size.width, y];
}

/** Moves the cursor as an action would, and does nothing else that it would do. */
export function followCursor(state: AppState, action: Action): AppState {
	const grid = gridOf(state);
	const aim = grid && aimOf(state, grid, action);
	return aim ? select(state, grid, ...aim) : state;
}

/** What a step does that leads off the grid, as through a door. */
export function actionBeyond(state: AppState, action: ActionOf<'step'>): Action | undefined {
	const grid = gridOf(state);
	const aim = grid && aimOf(state, grid, action);
	return aim && grid.beyond?.(state, ...aim);
}

function jump(state: AppState, action: ActionOf<'jump'>): AppState {
	const grid = gridOf(state);
	if (!grid?.board || (action.to !== 'next' && action.to !== 'previous')) return followCursor(state, action);
	const next = nextUnsettled(grid.board, grid.cursor, action.to === 'next' ? 1 : -1);
	return next === undefined ? say(state, 'Every cell is open or flagged.') : grid.select(state, next);
}

/** A right click takes a flag away, where `f` would make it a question mark, unless the player has asked for those. */
function actByPress(state: AppState, verb: Verb, {button}: Press): AppState {
	const {settings} = state;
	if (button !== 'right' || settings.questionClicks) return perform(state, {type: 'act', verb});
	return {...perform({...state, settings: {...settings, questionMarks: false}}, {type: 'act', verb}), settings};
}

function point(before: AppState, press: Press): AppState {
	const state: AppState = {...(promptOf(before) ? withoutOverlay(before) : before), steering: 'pointer'};
	const grid = gridOf(state);
	if (!grid) return state;
	if (playScreenOf(state)?.isPaused) return changePlayScreen(state, {isPaused: false});
	if (!contains(grid.size, press.x, press.y)) {
		const action = press.isSlide ? undefined : grid.beyond?.(state, press.x, press.y);
		return action ? perform(state, action) : state;
	}
	const cell = cellAt(grid.size, press.x, press.y);
	// A finger taps the board to look at it. Until the player has said which it is, a press may be a finger's.
	const isClick = press.button === 'left' && !press.isSlide && state.settings.pointer === 'mouse';
	const next = isClick ? nextGame(state) : undefined;
	if (next) return next;
	// Sliding onto an open cell is how a player backs out of a dig.
	const isBackingOut = press.isSlide && (!grid.board || isOpen(grid.board, cell));
	const verb = isBackingOut ? undefined : grid.verbOfPress?.(state, press, cell);
	const selected = grid.select(state, cell);
	return verb ? disarmed(actByPress(selected, verb, press)) : afterIdleTap(selected, grid, cell);
}

const secondTap = {text: 'It is selected: now tap REVEAL or FLAG.', tone: 'grey'} as const;

/** A finger that taps one cell twice expects something to happen. */
function afterIdleTap(state: AppState, {board, cursor}: Grid, cell: Cell): AppState {
	const screen = shownScreen(state);
	const isDigging = screen.kind === 'play' && !screen.aim && !isFinished(screen.play) && pointerMode(state) === 'touch';
	if (!isDigging || cell !== cursor || !board || !isUnsettled(board, cell) || state.messages.includes(secondTap))
		return state;
	return {...state, messages: [...state.messages, secondTap]};
}

export const cursorFeature: Feature = {
	bindings,
	handlers: {
		select: followCursor,
		hold: (state, {held}) => ({...state, held}),
		step: (before, action) => {
			const state = steeredByKeys(before);
			const beyond = actionBeyond(state, action);
			return beyond ? perform(state, beyond) : followCursor(state, action);
		},
		jump: (state, action) => jump(steeredByKeys(state), action),
		point,
	},
};
