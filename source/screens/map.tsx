import type {ReactNode} from 'react';
import {cellAt, pointOf, type Size} from '../board/grid.js';
import type {ButtonSpec} from '../components/button.js';
import {spokenSpans} from '../components/frame.js';
import type {GridContent} from '../components/grid-view.js';
import {PlayFrame, type PlayView, speechWidth} from '../components/play-frame.js';
import {useSelect} from '../components/use-select.js';
import {kindsOnFloor} from '../content/runs.js';
import type {AppState} from '../state/app-state.js';
import {playScreenOf} from '../state/play/screen.js';
import {mapView, runOf} from '../state/queries.js';
import {screenOf} from '../state/stack.js';
import {flowed, type Line} from '../state/words.js';
import {roomSentence, stairsSentence} from '../views/map-words.js';
import {mapCellSizes, paintMapRoom} from './map-rooms.js';
import {menuButton, moreButton} from './play-parts.js';
import {aimingButtons, runBars} from './run-hud.js';

const firstTip = 'Letters: what a room could be. Cleared rooms tell how far away the stairs are.';

const buttons: readonly ButtonSpec[] = [
	{label: 'GO', colour: 'green', action: {type: 'act', verb: 'reveal'}},
	{label: 'LEGEND', colour: 'blue', action: {type: 'open', screen: 'legend'}},
	{label: 'LOG', action: {type: 'open', screen: 'log'}},
	moreButton,
	{label: 'ROOM', action: {type: 'map'}},
	menuButton,
];

function cursorIn(state: AppState): number {
	return screenOf(state, 'map')?.cursor ?? 0;
}

function viewOf(state: AppState): PlayView | undefined {
	const run = runOf(state);
	if (!run) return undefined;
	const {width, height} = state.terminal;
	const aim = playScreenOf(state)?.aim;
	const isFirstLook = run.depth === 1 && cursorIn(state) === run.room.at;
	const key = kindsOnFloor(run.depth).map(
		({letter, name, colour}): Line => [
			{text: letter, tone: colour, strong: true},
			{text: ` ${name}`, tone: 'grey'},
		],
	);
	return {
		id: `map ${run.id} ${run.depth}`,
		bars: runBars(run, width),
		notes: height < 24 ? [] : flowed(key, speechWidth(width)),
		shape: {width: run.plan.width, height: run.plan.height, margin: 0},
		cells: mapCellSizes,
		scrollingCell: mapCellSizes[width < 50 ? 0 : 1] as Size,
		speech: spokenSpans(state, [
			{text: isFirstLook ? firstTip : roomSentence(run, cursorIn(state))},
			{text: stairsSentence(run), tone: 'cyan'},
		]),
		buttons: aim ? aimingButtons(run, aim) : buttons,
		extras: [],
		wantsExtras: false,
		hasSteadyButtons: true,
	};
}

const content: GridContent = {
	cursorOf: state => {
		const run = runOf(state);
		return run ? pointOf(run.plan, cursorIn(state)) : [0, 0];
	},
	paintCells(pen, state, {cell, visible, left, top}, origin, look) {
		const run = runOf(state);
		if (!run) return;
		const map = mapView(run);
		const ofFloor = kindsOnFloor(run.depth);
		for (let row = 0; row < visible.height; row++) {
			for (let column = 0; column < visible.width; column++) {
				const at = cellAt(map, origin[0] + column, origin[1] + row);
				const room = map.cells[at];
				const place = {...cell, x: left + column * cell.width, y: top + row * cell.height};
				if (room) paintMapRoom(pen, place, room, look, at === cursorIn(state), ofFloor);
			}
		}
	},
};

export function MapScreen(): ReactNode {
	const view = useSelect(viewOf);
	return view && <PlayFrame view={view} content={content} />;
}
