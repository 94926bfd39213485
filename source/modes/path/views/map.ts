import type {AppState} from '../../../app/app-state.js';
import {roomSeen} from '../../../app/room/state/in-play.js';
import {ruledBoard} from '../../../app/room/views/board.js';
import {screenOf} from '../../../app/stack.js';
import type {Exhibit} from '../../../app/views/previews/preview.js';
import type {Size} from '../../../board/grid.js';
import {enterRoom} from '../../../room/play.js';
import {allStars, starsIn, starsOf} from '../progress.js';
import {boardOf, chapters, type PathRoom, pathRooms} from '../rooms/list.js';

/** The chapters in a row of the map. Each needs 19 columns and a gap. */
export function chaptersAcross({width}: Size): number {
	return width >= 80 ? 4 : width >= 60 ? 3 : 2;
}

export function selectedRoom(state: AppState): PathRoom {
	return pathRooms[screenOf(state, 'path')?.index ?? 0] as PathRoom;
}

/** A room as it is on entry. */
export function roomExhibit(place: PathRoom): Exhibit {
	return {board: {...ruledBoard(roomSeen(enterRoom(boardOf(place).room)), -1), hasCursor: false}};
}

/** The map, for a listener. */
export function mapLines(state: AppState): string[] {
	return [
		`The path: ${starsIn(state)} of ${allStars} stars. Each chapter has the stars of its rooms, in order.`,
		...chapters.map(({id, name, rooms}) => `${name} (${id}): ${rooms.map(room => starsOf(state, room)).join(' ')}`),
		'Type path and a room, as in path liar-2.',
	];
}
