import type {Cell} from '../source/board/grid.js';
import {pick, type Random} from '../source/board/random.js';
import {digging, reasoner, type Strategy, towardsStairs} from '../source/dungeon/bot.js';
import {positionIn, provenMoves, singleClue} from '../source/dungeon/logic.js';
import {type MapView, mapOf} from '../source/dungeon/map.js';
import {passagesOf} from '../source/dungeon/plan.js';
import {playRun} from '../source/dungeon/play.js';
import {type RoomView, roomOf} from '../source/dungeon/room-view.js';
import {explored, type Run, withExplored} from '../source/dungeon/run.js';
import {obstacleTo} from '../source/dungeon/use.js';

/** The tile beside a clue whose worst clue asks least of each tile, leaving out those that one clue condemns. */
function likeliestSafe({board}: RoomView, dangers: readonly Cell[]): Cell {
	const {clues, hidden, proven} = positionIn(board);
	const isKnown = (cell: Cell): boolean => dangers.includes(cell) || proven.has(cell);
	const risks = new Map<Cell, number>();
	for (const {cells, sum} of clues) {
		const open = cells.filter(cell => !isKnown(cell));
		const risk = (sum - (cells.length - open.length)) / open.length;
		for (const cell of open) risks.set(cell, Math.max(risks.get(cell) ?? 0, risk));
	}
	return [...risks].sort((a, b) => a[1] - b[1])[0]?.[0] ?? hidden.find(cell => !isKnown(cell)) ?? 0;
}

/** The digs that clear the present room when none is wasted on a tile that a flood has opened, and none is a chord. */
export function digsToClear(start: Run): number {
	let digs = 0;
	for (let run = start; run.roomsCleared === start.roomsCleared; ) {
		for (const move of reasoner.inRoom(run, roomOf(run)).moves) {
			const turn = playRun(run, move);
			if (move.type === 'dig' && !turn.refusal) digs++;
			run = turn.run;
		}
	}
	return digs;
}

/** Sees only what single clues prove. When they run out it spends charges, and when those run out it guesses. */
export const novice: Strategy = {
	inRoom(run, view) {
		const {digs, dangers} = provenMoves(view.board, singleClue);
		if (digs.length > 0) return {moves: digging(view, digs)};
		const insight = run.abilities.indexOf('insight');
		const hint = insight < 0 ? undefined : playRun(run, {type: 'use', slot: insight}).hint;
		if (hint?.kind === 'safe') return {moves: [{type: 'use', slot: insight}, ...digging(view, [hint.cell ?? 0])]};
		const cell = likeliestSafe(view, dangers);
		if (obstacleTo(run, 0) === undefined) return {moves: [{type: 'use', slot: 0, target: {cell}}]};
		return {moves: digging(view, [cell]), isGuess: true};
	},
	onward: (_, map, rooms) => towardsStairs(map, rooms),
};

type Guide = Strategy['onward'];

/** Takes the stairs when a door shows them, and otherwise a door at random: one of this room, if any is new. */
export function wanderer(random: Random): Guide {
	return (run, map, rooms) => {
		const stairs = rooms.find(room => map.cells[room]?.kinds[0]?.isExit);
		const onward = rooms.filter(room => !map.cells[room]?.kinds[0]?.isDeadEnd);
		const near = onward.filter(room => passagesOf(run.plan, run.room.at).some(({to}) => to === room));
		return stairs ?? pick(random, near.length > 0 ? near : onward);
	};
}

function doubtOf({cells}: MapView): number {
	return cells.reduce((sum, {state, kinds}) => sum + (state === 'unseen' ? kinds.length - 1 : 0), 0);
}

/**
 * Walks a floor as if every room entered were cleared. Counts the rooms, the stair room included, and the clears
 * that ruled out a kind in some room that stayed unseen, among those made while any such room was in doubt.
 */
export function walkFloor(start: Run, guide: Guide): {rooms: number; inDoubt: number; narrowing: number} {
	const tally = {rooms: 1, inDoubt: 0, narrowing: 0};
	let run = start;
	let before = mapOf(run);
	for (; run.room.at !== run.plan.stairs; tally.rooms++) {
		run = {...run, exploration: withExplored(run.exploration, run.room.at, explored.cleared)};
		const map = mapOf(run);
		const isNarrowed = map.cells.some(
			({state, kinds}, room) => state === 'unseen' && kinds.length < (before.cells[room]?.kinds.length ?? 0),
		);
		if (doubtOf(before) > 0) tally.inDoubt++;
		if (isNarrowed) tally.narrowing++;
		before = map;
		const rooms = map.cells.flatMap(({state, isReachable}, room) => (state === 'seen' && isReachable ? [room] : []));
		run = {...run, room: {...run.room, at: guide(run, map, rooms)}};
	}
	return tally;
}
