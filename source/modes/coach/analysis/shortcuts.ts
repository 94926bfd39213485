import {covers} from '../../../board/board.js';
import {neighboursOf, weightAt} from '../../../board/field.js';
import {type Cell, cellsOf, distanceBetween} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import {firstBoard, type Replay} from '../../../game/replay.js';
import {burstOf} from './habits.js';
import type {Timeline} from './timeline.js';
import {Clearing, flagged, hidden, open} from './zini.js';

/** The moves from one step up to, and without, another. */
export type Stretch = {readonly from: number; readonly to: number};

/** A stretch that took `clicks`, and a shorter way to all the 3BV that it cleared. */
export type Shortcut = Stretch & {readonly clicks: number; readonly way: readonly Move[]};

const placeReach = 3;
const mostMoves = 8;

/** The game in stretches that each keep to one place. None ends on a flag, which belongs with the chord after it. */
function placesIn(replay: Replay): Stretch[] {
	const {field, moves, result} = replay;
	const end = moves.length - Number(result === 'lost');
	const places: Stretch[] = [];
	for (let from = Math.max(1, burstOf(replay)), to = from + 1; to <= end; to++) {
		const opens = ['dig', 'chord'].includes(moves[to - 1]!.move.type);
		const leaves = to === end || distanceBetween(field, moves[from]!.move.cell, moves[to]!.move.cell) > placeReach;
		if (to - from < 2 * mostMoves && !(opens && (leaves || to - from >= mostMoves))) continue;
		places.push({from, to});
		from = to;
	}
	return places;
}

/** Greedy ZiNi for these cells alone, chording only numbers that were open or were about to be. */
function wayTo(clearing: Clearing, cells: readonly Cell[], {field}: Replay): Move[] {
	clearing.wanted = new Set(cells);
	const pieces = cells.filter(cell => clearing.isPiece(cell));
	const near = new Set(pieces.flatMap(cell => neighboursOf(field, cell)).filter(cell => clearing.state[cell] === open));
	const numbers = [...near, ...cells];
	const way: Move[] = [];
	for (const piece of pieces) {
		while (clearing.isPiece(piece)) {
			const best = numbers.reduce((a, b) => (clearing.premiumOf(b) > clearing.premiumOf(a) ? b : a));
			if (clearing.premiumOf(best) >= 0) way.push(...clearing.chord(best));
			else {
				clearing.dig(piece);
				way.push({type: 'dig', cell: piece});
			}
		}
	}
	return way;
}

/** Each place is compared from the board as the player had it there. A flag that a later chord used is not held against it. */
export function shortcutsIn(replay: Replay, {starts, cells, flips}: Timeline): Shortcut[] {
	const {field, moves, wasted = []} = replay;
	const cover = Buffer.from(firstBoard(replay).cover, 'latin1');
	const stateOf = (cell: Cell): number => {
		const mark = String.fromCharCode(cover[cell]!);
		return mark === covers.open ? open : mark === covers.flag && weightAt(field, cell) > 0 ? flagged : hidden;
	};
	const lastChordBy = new Map<Cell, number>();
	moves.forEach(({move}, step) => {
		if (move.type === 'chord') for (const cell of neighboursOf(field, move.cell)) lastChordBy.set(cell, step);
	});
	const wastedBefore = new Uint32Array(moves.length + 1);
	for (const {before} of wasted) wastedBefore[before]!++;

	const clearing = new Clearing(field);
	const catchUp = (changed: Iterable<Cell>): void => {
		for (const cell of changed) clearing.state[cell] = stateOf(cell);
	};
	const advance = (from: number, to: number): Cell[] =>
		Array.from(cells.subarray(starts[from], starts[to]), (cell, at) => {
			cover[cell]! ^= flips[starts[from]! + at]!;
			return cell;
		});
	const places = placesIn(replay);
	advance(0, places[0]?.from ?? 0);
	catchUp(cellsOf(field));
	return places.flatMap(({from, to}) => {
		const changed = advance(from, to);
		const way = wayTo(
			clearing,
			changed.filter(cell => stateOf(cell) === open),
			replay,
		);
		catchUp([...changed, ...clearing.changed]);
		clearing.changed.clear();
		const served = new Set(changed.filter(cell => stateOf(cell) === flagged && (lastChordBy.get(cell) ?? 0) >= to));
		const clicks = wastedBefore.subarray(from, to).reduce((sum, count) => sum + count, to - from) - served.size;
		return way.length > 0 && way.length < clicks ? [{from, to, clicks, way}] : [];
	});
}
