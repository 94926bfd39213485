/** What a bot works out from the room in sight. All cells are those of the room's floor. */
import {type Cell, cellsAround, cellsOf, distanceBetween, eightAround} from '../../../../board/grid.js';
import type {RunMove} from '../../../../run/model/turn.js';
import type {ProvenGrade} from '../../../../solver/ruled/proof.js';
import {easiestDig, findingsOf} from '../../../../solver/ruled/prove.js';
import {deduce} from '../../../../solver/sums/deduce/deduce.js';
import {plainFindings} from '../encounters/lair-grades.js';
import type {DelveBoard} from '../sight/room.js';
import type {DelveRoom, DelveSight} from '../sight/sight.js';

export type Provable = {readonly safe: readonly Cell[]; readonly traps: readonly Cell[]};
export type Reader = (room: DelveRoom, grade: ProvenGrade) => Provable;

export const tidy: RunMove = {type: 'act', verb: 'tidy'};

function liveBoards({boards}: DelveRoom): DelveBoard[] {
	return boards.filter(({status}) => status === 'playing');
}

function provableInLair({position}: NonNullable<DelveRoom['lair']>, grade: ProvenGrade): Provable {
	if (grade === 'plain') return plainFindings(position);
	const {safe, mines} = deduce(position, grade === 'leap' ? 2 : 3);
	return {safe: safe.map(({cell}) => cell), traps: mines.map(({cell}) => cell)};
}

/** All that reasoning up to this grade shows, with the tiles that are marked safe. */
export function provable(room: DelveRoom, grade: ProvenGrade): Provable {
	const found = room.lair
		? [provableInLair(room.lair, grade)]
		: liveBoards(room).map(({sight, floorCells}) => {
				const {safe, traps} = findingsOf(sight, grade);
				const onFloor = (tile: Cell): Cell => floorCells[tile] as Cell;
				return {safe: safe.map(onFloor), traps: traps.map(onFloor)};
			});
	const marked = cellsOf(room).filter(cell => room.tiles[cell]?.state === 'certain-safe');
	return {
		safe: [...new Set([...marked, ...found.flatMap(({safe}) => safe)])],
		traps: found.flatMap(({traps}) => traps),
	};
}

export function easiestIn(room: DelveRoom): Cell | undefined {
	if (room.lair) return provable(room, 'leap').safe[0] ?? provable(room, 'deep').safe[0];
	for (const {sight, floorCells} of liveBoards(room)) {
		const proof = easiestDig(sight);
		if (proof) return floorCells[proof.cell];
	}
	return undefined;
}

export function doubtfulTiles(room: DelveRoom): Cell[] {
	const live = room.lair ? cellsOf(room) : liveBoards(room).flatMap(({floorCells}) => floorCells);
	return live.filter(cell => room.tiles[cell]?.state === 'hidden');
}

export function countAround(room: DelveRoom, cell: Cell, among: readonly Cell[]): number {
	return cellsAround(room, cell, eightAround).filter(other => among.includes(other)).length;
}

export function bestOf<Item>(items: readonly Item[], merit: (item: Item) => number): Item | undefined {
	const merits = items.map(merit);
	return items[merits.indexOf(Math.max(...merits))];
}

export function nearestTo(room: DelveRoom, cell: Cell, cells: readonly Cell[]): Cell | undefined {
	return bestOf(cells, other => -distanceBetween(room, cell, other));
}

/** Tidy; or one of these tiles, under a pact that forbids it and for a guardian, whom Tidy leaves standing. */
export function plainMove({bans, room: {lair}}: DelveSight, safe: readonly Cell[]): RunMove | undefined {
	const [cell] = safe;
	if (cell === undefined) return undefined;
	const isLastStand = lair !== undefined && lair.strength >= lair.monsters.length;
	return bans.tidy === undefined && !isLastStand ? tidy : {type: 'dig', cell};
}
