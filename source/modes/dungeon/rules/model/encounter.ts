import type {Board} from '../../../../board/board.js';
import type {Cell} from '../../../../board/grid.js';
import type {KindTraits} from './kind.js';
import type {Room, Run} from './run.js';
import type {Harm, Turn} from './turn.js';

/** The run, with the board and the kind of its present room. */
export type Scene = {readonly run: Run; readonly board: Board; readonly kind: KindTraits};

/** The rogue has dug something harmful. */
export type Strike = {
	readonly harm: Harm;
	readonly wounds: number;
	/** For the tombstone. */
	readonly cause: string;
	readonly survive: (run: Run) => Turn;
};

export type Monster = {readonly id: string; readonly name: string; readonly letter: string};

/** The library shows these, and their fields are as they were released. */
export type MonsterView = Omit<Monster, 'id'> & {
	readonly level: number;
	readonly living: number;
	readonly isGuardian: boolean;
};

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

/** The rules of a room: of traps, or of monsters. */
export type Encounter = {
	/** What digging this harmful tile does. */
	readonly strike: (scene: Scene, cell: Cell) => Turn | Strike;
	/** Made after every change to the room, whoever made it. */
	readonly check: (scene: Scene, before: Room) => {readonly turn: Turn; readonly isWon: boolean};
	/** The board as winning leaves it. */
	readonly cleared: (board: Board) => Board;
	readonly standing: (scene: Scene) => Standing;
	/** Whether a loaded board can be played. */
	readonly isSound: (board: Board) => boolean;
};
