import type {Cell} from '../../../board/grid.js';
import {maskOf} from '../../../board/rules/shape.js';
import type {Knowledge} from '../engine/knowledge.js';
import {broken} from '../engine/table.js';
import type {Ground} from './draft.js';

/**
 * These undecided safe tiles, less those that can hold a trap by a swap round the corners of a rectangle. Such a swap
 * keeps every total, which is just what the complete search finds hard. The knowledge must be of no law.
 */
export function withoutSwappable(knowledge: Knowledge, ground: Ground, safe: readonly Cell[]): Cell[] {
	const {frame, tables, unknowns, values} = knowledge;
	const {width} = frame.shape;
	const traps = ground.traps.slice();
	const holds = (fact: number, at: number): boolean => {
		if (at % 2 === 1 || fact >= frame.area || !tables[fact]) return true;
		const tiles = frame.tiles[fact]!;
		const table = tables[fact][ground.secrets[unknowns[fact]!] ?? 0]!;
		knowledge.steps++;
		return table.forced((1 << tiles.length) - 1, maskOf(tiles, traps)) !== broken;
	};
	const fits = (corners: readonly Cell[]): boolean => {
		for (const corner of corners) traps[corner]! ^= 1;
		const isSound = corners.every(corner => frame.readers[corner]!.every(holds));
		for (const corner of corners) traps[corner]! ^= 1;
		return isSound;
	};
	const isFreeTrap = (cell: Cell): boolean => traps[cell] === 1 && values[cell] !== 1;
	const swappable = new Set<Cell>();
	for (const cell of safe) {
		for (let at = 0; at < safe.length && !swappable.has(cell); at++) {
			const across = (safe[at]! % width) - (cell % width);
			const corners = [cell, safe[at]!, cell + across, safe[at]! - across];
			if (isFreeTrap(corners[2]!) && isFreeTrap(corners[3]!) && fits(corners)) swappable.add(cell).add(safe[at]!);
		}
	}
	knowledge.steps += safe.length * 4;
	return safe.filter(cell => !swappable.has(cell));
}
