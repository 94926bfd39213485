import type {Size} from '../board/grid.js';
import type {ButtonSpec} from '../components/button.js';
import type {PlayView} from '../components/play-frame.js';
import {tileSizes} from '../components/tiles.js';
import type {AppState} from '../state/app-state.js';
import {playScreenOf} from '../state/play/screen.js';
import {pointerMode, usesFingers} from '../state/queries.js';
import type {Line, Tone} from '../state/words.js';

export const moreButton: ButtonSpec = {label: 'MORE', action: {type: 'more'}};
export const menuButton: ButtonSpec = {label: 'MENU', action: {type: 'menu'}};

/** A mouse cannot select a hidden cell without digging it, so for it FLAG waits for the next click. */
function waitingFlagButton(state: AppState): ButtonSpec {
	const isArmed = playScreenOf(state)?.tapVerb === 'mark';
	return {
		label: 'FLAG',
		colour: 'red',
		isFocused: isArmed,
		action: {type: 'tap-mode', verb: isArmed ? 'reveal' : 'mark'},
	};
}

/** In one-tap mode the first two are a switch. Otherwise each acts on the selected cell. */
export function diggingButtons(state: AppState): ButtonSpec[] {
	const isSwitch = pointerMode(state) === 'one-tap' && !playScreenOf(state)?.isPaused;
	const button = (label: string, colour: ButtonSpec['colour'], verb: 'reveal' | 'mark'): ButtonSpec =>
		isSwitch
			? {label, colour, isFocused: playScreenOf(state)?.tapVerb === verb, action: {type: 'tap-mode', verb}}
			: {label, colour, action: {type: 'act', verb}};
	return [
		button('REVEAL', 'green', 'reveal'),
		pointerMode(state) === 'mouse' && state.steering === 'pointer'
			? waitingFlagButton(state)
			: button('FLAG', 'red', 'mark'),
		{label: 'CHORD', colour: 'blue', action: {type: 'act', verb: 'chord'}},
	];
}

/** A label and its value, for the HUD. */
export function gauge(label: string, value: string | number, tone: Tone): Line {
	return [
		{text: `${label} `, tone: 'grey'},
		{text: String(value), tone, strong: true},
	];
}

/** A phone is short of width, so there a cell may grow in height alone. */
const tallSizes: readonly Size[] = [
	{width: 2, height: 2},
	{width: 3, height: 2},
	{width: 5, height: 3},
];

/** Cells narrow to show a whole board. Where even that fails, fingers still get a larger cell. */
export function boardCells(state: AppState, narrowest = 2): Pick<PlayView, 'cells' | 'scrollingCell'> {
	const isTouch = usesFingers(state);
	const cells = [...tileSizes, ...(isTouch ? tallSizes : [])]
		.filter(({width}) => width >= narrowest)
		.sort((a, b) => a.width - b.width || a.height - b.height);
	const forFingers = {width: 3, height: state.terminal.height >= 48 ? 2 : 1};
	return {cells, scrollingCell: isTouch ? forFingers : (cells[0] as Size)};
}
