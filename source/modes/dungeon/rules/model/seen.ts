import type {Cell, Point, Size} from '../../../../board/grid.js';
import type {TileSight} from '../../../../board/tile-sight.js';
import type {Hint} from '../../../../solver/sums/explain/hint.js';
import type {Position} from '../../../../solver/sums/position.js';

export type LineTotals = {readonly rows: readonly number[]; readonly columns: readonly number[]};

export type BoardSight = Size & {
	readonly neighbours: readonly Point[];
	readonly tiles: readonly TileSight[];
	readonly totals?: LineTotals | undefined;
	/** For the solver. */
	readonly position: Position;
};

export type Monster = {readonly name: string; readonly letter: string};

export type MonsterView = Monster & {readonly level: number; readonly living: number; readonly isGuardian: boolean};

export type LairView = {
	readonly strength: number;
	/** Kills of monsters of the rogue's own level that give the next strength; 0 at the top. */
	readonly killsNeeded: number;
	/** By level, from 1: the monster on a tile is `monsters[weightAt(field, tile) - 1]`. An open one is slain. */
	readonly monsters: readonly MonsterView[];
};

/** How an encounter stands. */
export type Standing = {
	/** Traps less flags; or in a lair, where flags are only notes, the living monsters. */
	readonly trapsLeft: number;
	/** Flags on exactly the traps would clear it. */
	readonly clearsByFlags: boolean;
	readonly lair?: LairView | undefined;
};

export type Gauge = {readonly id: string; readonly label: string; readonly value: number; readonly most?: number};

/** The move that would have been safe, with the clues that prove it, and the tile that was dug instead. */
export type DeathProof = Hint & {
	readonly fatal: Cell;
	/** A sentence on whether the clues had shown that tile to be deadly. */
	readonly blame: string;
};
