import type {Cell} from '../../../board/grid.js';
import {stepsBetween} from '../../../run/floors/plan.js';
import {bestGuess} from '../../../solver/sums/guess/guess.js';
import type {Position} from '../../../solver/sums/position.js';
import {allClues, liveRunesIn, provenIn} from '../rules/encounters/logic.js';
import {mapOf, playRun, sightOf} from '../rules/index.js';
import type {Run} from '../rules/model/run.js';
import type {RunMove} from '../rules/model/turn.js';
import type {MapView} from '../rules/sight/map.js';
import type {RunSight} from '../rules/sight/sight.js';

/** Moves to make in order. One that no longer applies is refused, which costs nothing. */
type Intent = {readonly moves: readonly RunMove[]; readonly isGuess?: boolean};

export type Strategy = {
	/** In a room that is not cleared. */
	readonly inRoom: (sight: RunSight, position: Position) => Intent;
	/** Picks one of the rooms that the rogue can reach and has not cleared. */
	readonly onward: (sight: RunSight, map: MapView, rooms: readonly Cell[]) => Cell;
};

/** Digs these tiles, first taking off any flag of the player's that would stop the dig. */
export function digging({flags, strength}: Position, cells: readonly Cell[]): RunMove[] {
	return cells.flatMap((cell): RunMove[] => {
		const isBlocked = (flags.get(cell) ?? 0) > strength;
		return [...(isBlocked ? [{type: 'mark', cell, mark: '.'} as const] : []), {type: 'dig', cell}];
	});
}

function reasonedMoves({room, charges}: RunSight, position: Position): Intent {
	const {digs} = provenIn(position, allClues);
	if (digs.length > 0) return {moves: digging(position, digs)};
	const [rune] = liveRunesIn(position, room.runes);
	if (rune !== undefined && charges > 0) return {moves: [{type: 'use', slot: 0, target: {cell: rune}}]};
	const exit = room.doors.find(door => door.isOpen);
	if (exit) return {moves: [{type: 'go', room: exit.to}]};
	return {moves: digging(position, [bestGuess(position)?.cell ?? 0]), isGuess: true};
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
	onward({charges}, map, rooms) {
		const isAffordableVault = (room: Cell): boolean => {
			const glimpse = map.cells[room]?.glimpse;
			return glimpse?.kind.runes !== undefined && glimpse.runes <= charges;
		};
		return rooms.find(isAffordableVault) ?? towardsStairs(map, rooms);
	},
};

/** Takes the first gift that it has room for and any stairs that are free. A strategy sees only what the player does. */
export function intentOf(run: Run, {inRoom, onward} = reasoner): Intent {
	const sight = sightOf(run);
	const {offers, room} = sight;
	if (offers.length > 0) {
		const offer = offers.findIndex(({needsSlot}) => !needsSlot);
		return {moves: [offer < 0 ? {type: 'decline'} : {type: 'choose', offer}]};
	}
	if (!room.isCleared) return inRoom(sight, room.boards[0].position);
	if (room.stairs !== undefined) return {moves: [{type: 'descend'}]};
	const map = mapOf(run);
	const rooms = map.cells.flatMap(({state, isReachable}, at) => (state === 'seen' && isReachable ? [at] : []));
	return {moves: [{type: 'go', room: onward(sight, map, rooms)}]};
}

/** The bot's next move in a living run. */
export function nextBotMove(run: Run, strategy = reasoner): RunMove {
	return intentOf(run, strategy).moves[0] as RunMove;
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
		for (const move of moves) run = playRun(run, move).run;
		if (run === before) throw new Error(`The bot has no move on floor ${run.depth} of seed ${run.seed}.`);
	}
	return {run, guesses};
}
