import type {Size} from '../board/grid.js';
import type {ButtonSpec} from '../components/button.js';
import {spokenLines} from '../components/frame.js';
import {type PlayView, speechWidth} from '../components/play-frame.js';
import {tileSizes} from '../components/tiles.js';
import type {AppState} from '../state/app-state.js';
import {coachingOf} from '../state/coaching.js';
import {lessons} from '../state/lesson-list.js';
import {pointerMode, usesFingers} from '../state/queries.js';
import {type Line, paragraphs, type Span, type Tone} from '../state/words.js';

export const moreButton: ButtonSpec = {label: 'MORE', action: {type: 'more'}};
export const menuButton: ButtonSpec = {label: 'MENU', action: {type: 'menu'}};

/** In one-tap mode the first two are a switch. Otherwise each acts on the selected cell. */
export function diggingButtons(state: AppState): ButtonSpec[] {
	const isSwitch = pointerMode(state) === 'one-tap' && !state.isPaused;
	const button = (label: string, colour: ButtonSpec['colour'], verb: 'reveal' | 'mark'): ButtonSpec =>
		isSwitch
			? {label, colour, isFocused: state.tapVerb === verb, action: {type: 'tap-mode', verb}}
			: {label, colour, action: {type: 'act', verb}};
	return [
		button('REVEAL', 'green', 'reveal'),
		button('FLAG', 'red', 'mark'),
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

export function speechOf(state: AppState, otherwise: readonly Span[]): Line[] {
	return spokenLines(state, speechWidth(state.terminal.width), otherwise);
}

/** Cells narrow to show a whole board. Where even that fails, fingers still get the wider cell. */
export function boardCells(state: AppState, narrowest = 2): Pick<PlayView, 'cells' | 'scrollingCell'> {
	const cells = tileSizes.filter(({width}) => width >= narrowest);
	return {cells, scrollingCell: cells.find(({width}) => !usesFingers(state) || width >= 3) as Size};
}

/** A lesson is a real game, with a coach's words and a way to skip it. */
export function coached(view: PlayView, state: AppState): PlayView {
	const coaching = coachingOf(state);
	if (!coaching) return view;
	const {index, title, progress, text} = coaching;
	const isGoing = progress === 'going';
	const onward = progress === 'failed' ? 'TRY AGAIN' : index + 1 < lessons.length ? 'NEXT' : 'FINISH';
	const next: ButtonSpec = {
		label: isGoing ? 'SKIP' : onward,
		colour: isGoing ? 'plain' : 'green',
		action: {type: 'next-lesson'},
	};
	const words: Span[] = [
		{text, tone: progress === 'passed' ? 'green' : 'cyan'},
		...(isGoing ? state.messages.slice(-1) : []),
	];
	const others = view.buttons.filter(({action}) => !['new', 'menu', 'map'].includes(action.type));
	return {
		...view,
		id: `lesson ${index} ${view.id}`,
		notes: [[{text: `Lesson ${index + 1} of ${lessons.length}: ${title}`, tone: 'yellow', strong: true}]],
		cells: view.cells.filter(({height}) => height <= (state.terminal.height < 30 ? 2 : 3)),
		speech: paragraphs(words, speechWidth(state.terminal.width)),
		buttons: state.aim ? view.buttons : [...(isGoing ? others : []), next, menuButton],
		extras: isGoing && state.play?.kind === 'run' ? view.extras : [],
	};
}
