import type {AppState} from '../../../app/app-state.js';
import {rememberLast} from '../../../app/remember-last.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import type {RoomPlayView} from '../../../room/view.js';
import {
	type DelveBoard,
	type DelveRoom,
	type DelveSight,
	delveMapOf,
	delveSightOf,
	inFloorWords,
} from '../rules/index.js';

export const delveSeen = rememberLast(delveSightOf);
export const mapSeen = rememberLast(delveMapOf);

export function sightIn(state: AppState): DelveSight {
	return delveSeen(runPlayOf(state).run);
}

/** The boards of a room as one, in the cells of its floor. A lair, a shop and a shrine have none. */
export const ruledFloor = rememberLast((room: DelveRoom): RoomPlayView | undefined => {
	const {boards, width, height, tiles, trapsLeft} = room;
	const [first] = boards;
	if (!first || boards.length === 1) return first;
	const rules = [...new Map(boards.flatMap(board => board.rules).map(rule => [rule.id, rule])).values()];
	const holding = (status: RoomPlayView['status']): boolean => boards.some(board => board.status === status);
	const status = holding('lost') ? 'lost' : holding('playing') ? 'playing' : 'won';
	return {...first, width, height, tiles, trapsLeft, rules, status};
});

/** A line of a proof about one board. Where there are several, the count that it uses is that board's alone. */
export function proofLine(room: DelveRoom, board: DelveBoard, line: string): string {
	return inFloorWords(
		room,
		board,
		room.boards.length > 1 ? line.replace(/\b([Tt])he room has/g, '$1his head has') : line,
	);
}
