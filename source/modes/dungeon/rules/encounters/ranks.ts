import {type Board, covers, isOpen, livingMines} from '../../../../board/board.js';
import {minesOf, weightAt, withCharacter} from '../../../../board/field.js';
import type {Cell} from '../../../../board/grid.js';

type Rank = {readonly level: number; readonly total: number; readonly living: number};

export function hasMonsters({field}: Board): boolean {
	return /\d/.test(field.tiles);
}

/** The monsters of each level, from 1 to the highest. The player is shown all of this. */
export function ranksOf(board: Board): Rank[] {
	const ranks: {level: number; total: number; living: number}[] = [];
	for (const cell of minesOf(board.field)) {
		const level = weightAt(board.field, cell);
		while (ranks.length < level) ranks.push({level: ranks.length + 1, total: 0, living: 0});
		const rank = ranks[level - 1] as (typeof ranks)[number];
		rank.total++;
		if (!isOpen(board, cell)) rank.living++;
	}
	return ranks;
}

/** How many more of a rank have to be slain for the rogue to outgrow it. */
export function killsNeeded({total, living}: Rank): number {
	return Math.max(0, Math.ceil(total / 2) - (total - living));
}

/** The lowest level that the rogue has not outgrown. */
export function strengthOf(board: Board): number {
	const ranks = ranksOf(board);
	return ranks.find(rank => killsNeeded(rank) > 0)?.level ?? Math.max(1, ranks.length);
}

/** Whether nothing alive is stronger than the rogue. */
export function isMastered(board: Board): boolean {
	const strength = strengthOf(board);
	return ranksOf(board).every(({level, living}) => level <= strength || living === 0);
}

/** The living monsters of the highest level that a lair has held. */
export function livingChiefs(board: Board): Cell[] {
	const highest = ranksOf(board).length;
	return livingMines(board).filter(cell => weightAt(board.field, cell) === highest);
}

/** Every living monster but these flees, which lays the rest of the floor open. */
export function routed(board: Board, staying: readonly Cell[]): Board {
	const fleeing = livingMines(board).filter(cell => !staying.includes(cell));
	const tiles = withCharacter(board.field.tiles, fleeing, '.');
	const cover = [...board.cover].map((cover, cell) => (tiles[cell] === '.' ? covers.open : cover)).join('');
	return {field: {...board.field, tiles}, cover};
}
