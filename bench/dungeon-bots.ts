import {type Cell, centreOf} from '../source/board/grid.js';
import {pick, type Random} from '../source/board/random.js';
import {digging, reasoner, type Strategy, towardsStairs} from '../source/modes/dungeon/bots/reasoner.js';
import {nextHintIn, positionIn, provenIn, singleClue} from '../source/modes/dungeon/rules/encounters/logic.js';
import {type MapView, mapOf, playRun, type Run, sightOf} from '../source/modes/dungeon/rules/index.js';
import {explored, withExplored} from '../source/modes/dungeon/rules/model/run.js';
import {beside} from '../source/run/floors/plan.js';
import type {Position} from '../source/solver/sums/position.js';

/** The tile beside a clue whose worst clue asks least of each tile, leaving out those that one clue condemns. */
function likeliestSafe({clues, hidden, proven}: Position, dangers: readonly Cell[]): Cell {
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
		for (const move of reasoner.inRoom(sightOf(run), positionIn(run.room.board)).moves) {
			const turn = playRun(run, move);
			if (move.type === 'dig' && !turn.refusal) digs++;
			run = turn.run;
		}
	}
	return digs;
}

/** Sees only what single clues prove. When they run out it spends charges, and when those run out it guesses. */
export const novice: Strategy = {
	inRoom({abilities}, position) {
		const {digs, dangers} = provenIn(position, singleClue);
		if (digs.length > 0) return {moves: digging(position, digs)};
		const insight = abilities.findIndex(({id, obstacle}) => id === 'insight' && obstacle === undefined);
		// What Insight would say follows from the position alone.
		const hint = insight < 0 ? undefined : nextHintIn(position, centreOf(position));
		if (hint?.kind === 'safe') return {moves: [{type: 'use', slot: insight}, ...digging(position, [hint.cell ?? 0])]};
		const cell = likeliestSafe(position, dangers);
		if (abilities[0]?.obstacle === undefined) return {moves: [{type: 'use', slot: 0, target: {cell}}]};
		return {moves: digging(position, [cell]), isGuess: true};
	},
	onward: (_, map, rooms) => towardsStairs(map, rooms),
};

type Guide = (map: MapView, rooms: readonly Cell[]) => Cell;

/** Takes the stairs when a door shows them, and otherwise a door at random: one of this room, if any is new. */
export function wanderer(random: Random): Guide {
	return (map, rooms) => {
		const stairs = rooms.find(room => map.cells[room]?.kinds[0]?.isExit);
		const onward = rooms.filter(room => !map.cells[room]?.kinds[0]?.isDeadEnd);
		const near = onward.filter(room =>
			map.cells[map.present]?.doors.some(side => beside(map, map.present, side) === room),
		);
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
		run = {...run, room: {...run.room, at: guide(map, rooms)}};
	}
	return tally;
}
