import type {MapRoom} from '../app/views/play/floor-view.js';
import type {MapPresenter} from '../app/views/play/presenter.js';
import {type Cell, cellsOf} from '../board/grid.js';
import {stepsBetween} from '../run/floors/plan.js';
import {excerptLines, excerptOf, extentOf, type PrintLimits} from './excerpt.js';

const mostRoomsTold = 25;

function symbolOf({state, isPresent, kinds}: MapRoom): string {
	if (state === 'rock') return '#';
	if (isPresent) return '@';
	return state === 'cleared' ? '-' : kinds.length === 1 ? (kinds[0]?.letter ?? '?') : '?';
}

/** The plan, and then its rooms in words: on a large floor, the nearest, and first those that can be entered. */
export function mapLines({floor, name, tellRoom, outlook}: MapPresenter, limits: PrintLimits): string[] {
	const roomAt = (cell: Cell): MapRoom => floor.rooms[cell] as MapRoom;
	const excerpt = excerptOf(floor, floor.present, limits);
	const extent = extentOf(floor, excerpt);
	const rank = (cell: Cell): number => (roomAt(cell).isNext ? 0.5 : stepsBetween(floor, cell, floor.present));
	const rooms = cellsOf(floor).filter(cell => roomAt(cell).state !== 'rock');
	const told = rooms.toSorted((a, b) => rank(a) - rank(b)).slice(0, mostRoomsTold);
	return [
		`Map of ${name}${extent ? `, ${extent}` : ''}: @ you, - cleared, ? unknown, # rock, a letter a kind.`,
		...excerptLines(floor, excerpt, cell => symbolOf(roomAt(cell))),
		...told.map(tellRoom),
		...(rooms.length > told.length ? [`${rooms.length - told.length} more rooms lie further off.`] : []),
		outlook,
		'Type go B2 to walk to a room, map B2 to hear of one, or legend for the rules.',
	];
}
