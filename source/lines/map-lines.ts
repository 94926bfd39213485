import {type Cell, cellsOf} from '../board/grid.js';
import {listed} from '../board/text.js';
import type {Run} from '../content/runs.js';
import {kindsOnFloor, legendOf, type MapCell, stepsBetween} from '../content/runs.js';
import {sideNames} from '../dungeon/sides.js';
import {mapView} from '../state/queries.js';
import {roomSentence, stairsSentence} from '../views/map-words.js';
import {excerptLines, excerptOf, extentOf, type Paper} from './excerpt.js';

const mostRoomsTold = 25;

function symbolOf({state, isPresent, kinds}: MapCell): string {
	if (state === 'rock') return '#';
	if (isPresent) return '@';
	return state === 'cleared' ? '-' : kinds.length === 1 ? (kinds[0]?.letter ?? '?') : '?';
}

export function mapRoomSentence(run: Run, at: Cell): string {
	const {doors, isPresent, isReachable, state} = mapView(run).cells[at] as MapCell;
	return [
		roomSentence(run, at),
		...(doors.length > 0 ? [`Doors ${listed(doors.map(side => sideNames[side]))}.`] : []),
		...(isPresent ? ['You are here.'] : isReachable && state !== 'cleared' ? ['You can go there.'] : []),
	].join(' ');
}

/** The plan, and then its rooms in words: on a large floor, the nearest, and first those that can be entered. */
export function mapLines(run: Run, paper: Paper): string[] {
	const map = mapView(run);
	const roomAt = (cell: Cell): MapCell => map.cells[cell] as MapCell;
	const excerpt = excerptOf(map, map.present, paper);
	const extent = extentOf(map, excerpt);
	const isNext = (cell: Cell): boolean => roomAt(cell).isReachable && roomAt(cell).state !== 'cleared';
	const rank = (cell: Cell): number => (isNext(cell) ? 0.5 : stepsBetween(map, map.present, cell));
	const rooms = cellsOf(map).filter(cell => roomAt(cell).state !== 'rock');
	const told = rooms.toSorted((a, b) => rank(a) - rank(b)).slice(0, mostRoomsTold);
	return [
		`Map of floor ${run.depth}${extent ? `, ${extent}` : ''}: @ you, - cleared, ? unknown, # rock, a letter a kind.`,
		...excerptLines(map, excerpt, cell => symbolOf(roomAt(cell))),
		...told.map(cell => mapRoomSentence(run, cell)),
		...(rooms.length > told.length ? [`${rooms.length - told.length} more rooms lie further off.`] : []),
		stairsSentence(run),
		'Type go B2 to walk to a room, map B2 to hear of one, or legend for the rules.',
	];
}

export function legendLines({depth}: Run): string[] {
	return [...legendOf(depth), ...kindsOnFloor(depth).map(({letter, name, rule}) => `${letter} is ${name}. ${rule}`)];
}
