import {flagAt, isOpen} from '../board/board.js';
import type {Cell} from '../board/grid.js';
import {bestGuess} from '../solver/guess/guess.js';
import {offersOf} from './gifts.js';
import {allClues, liveRunes, positionIn, provenMoves} from './logic.js';
import {type MapView, mapOf} from './map.js';
import {stepsBetween} from './plan.js';
import {playRun} from './play.js';
import {glimpseOf, type RoomView, roomOf} from './room-view.js';
import type {Run} from './run.js';
import type {RunMove} from './turn.js';

/** Moves to make in order, for as long as they still apply. */
type Intent = {readonly moves: readonly RunMove[]; readonly isGuess?: boolean};

export type Strategy = {
	/** In a room that is not cleared. */
	readonly inRoom: (run: Run, view: RoomView) => Intent;
	/** Picks one of the rooms that the rogue can reach and has not cleared. */
	readonly onward: (run: Run, map: MapView, rooms: readonly Cell[]) => Cell;
};

/** Digs these tiles, first stepping through the marks on any that the player has flagged. */
export function digging({board, lair}: RoomView, cells: readonly Cell[]): RunMove[] {
	return cells.flatMap((cell): RunMove[] => {
		const isBlocked = flagAt(board, cell) > (lair?.strength ?? 0);
		return [...(isBlocked ? [{type: 'mark', cell, mark: '.'} as const] : []), {type: 'dig', cell}];
	});
}

function reasonedMoves(run: Run, view: RoomView): Intent {
	const {digs} = provenMoves(view.board, allClues);
	if (digs.length > 0) return {moves: digging(view, digs)};
	const [rune] = liveRunes(view.board, view.runes);
	if (rune !== undefined && run.charges > 0) return {moves: [{type: 'use', slot: 0, target: {cell: rune}}]};
	const exit = view.doors.find(door => door.isOpen);
	if (exit) return {moves: [{type: 'go', room: exit.to}]};
	return {moves: digging(view, [bestGuess(positionIn(view.board))?.cell ?? 0]), isGuess: true};
}

/** The room that lies nearest, on average, to the places where the stairs could be. */
export function towardsStairs(map: MapView, rooms: readonly Cell[]): Cell {
	const remoteness = (room: Cell): number => {
		const isDeadEnd = map.cells[room]?.kinds.every(kind => kind.isDeadEnd && !kind.isExit);
		if (isDeadEnd) return Number.POSITIVE_INFINITY;
		return map.stairsPlaces.reduce((sum, place) => sum + stepsBetween(map, room, place), 0);
	};
	return rooms.reduce((best, room) => (remoteness(room) < remoteness(best) ? room : best));
}

/** Reasons as far as the solver can, reads the map, and turns aside for any vault that it has the charges for. */
export const reasoner: Strategy = {
	inRoom: reasonedMoves,
	onward(run, map, rooms) {
		const isAffordableVault = (room: Cell): boolean =>
			map.cells[room]?.kinds[0]?.runes !== undefined && glimpseOf(run, room).runes <= run.charges;
		return rooms.find(isAffordableVault) ?? towardsStairs(map, rooms);
	},
};

function intentOf(run: Run, {inRoom, onward}: Strategy): Intent {
	if (run.choice) {
		const offer = offersOf(run).findIndex(({needsSlot}) => !needsSlot);
		return {moves: [offer < 0 ? {type: 'decline'} : {type: 'choose', offer}]};
	}
	const view = roomOf(run);
	if (!view.isCleared) return inRoom(run, view);
	if (view.stairs !== undefined) return {moves: [{type: 'descend'}]};
	const map = mapOf(run);
	const rooms = map.cells.flatMap(({state, isReachable}, room) => (state === 'seen' && isReachable ? [room] : []));
	return {moves: [{type: 'go', room: onward(run, map, rooms)}]};
}

/** The bot's next move in a living run. It reads the same views as the screens, and gives the solver a position. */
export function nextBotMove(run: Run): RunMove {
	return intentOf(run, reasoner).moves[0] as RunMove;
}

/** Plays until the stairs of `lastDepth` are free, or until the rogue dies. */
export function playBot(start: Run, lastDepth: number, strategy = reasoner): {run: Run; guesses: number} {
	let run = start;
	let guesses = 0;
	while (run.status === 'alive') {
		const {moves, isGuess} = intentOf(run, strategy);
		if (moves[0]?.type === 'descend' && run.depth >= lastDepth) break;
		if (isGuess) guesses++;
		const before = run;
		for (const move of moves) {
			// An earlier dig may have flooded the tile, or cleared the room.
			if (!('cell' in move && isOpen(run.room.board, move.cell))) run = playRun(run, move).run;
		}
		if (run === before) throw new Error(`The bot has no move on floor ${run.depth} of seed ${run.seed}.`);
	}
	return {run, guesses};
}
