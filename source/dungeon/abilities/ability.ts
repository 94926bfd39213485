import type {Board} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';
import type {Hint} from '../../solver/explain/hint.js';
import type {Level, Room} from '../room.js';

/** What has to be picked before an ability is used: nothing, a tile, a row or a column, or a room on the map. */
export type Aim = 'none' | 'tile' | 'line' | 'room';

/** `cell` is a tile of the room, or for "room" a cell of the map. A line runs through it; a row by default. */
export type Target = {readonly cell: Cell; readonly line?: 'row' | 'column' | undefined};

/** What an ability can act on. */
export type Scene = Room & {
	readonly level: Level;
	readonly isLair: boolean;
	/** The rooms of the floor whose kind the rogue has not seen. */
	readonly unseenRooms: () => Cell[];
};

/** Abilities only add knowledge or protection, so that a fair room stays fair. */
export type Effect = {
	readonly message: string;
	readonly board?: Board;
	readonly wards?: boolean;
	readonly foresees?: Cell;
	readonly hint?: Hint;
};

export type Ability = {
	readonly id: string;
	readonly name: string;
	/** In charges. */
	readonly cost: number;
	/** One line. */
	readonly description: string;
	readonly aim: Aim;
	/** It is of use in a room that is cleared already. */
	readonly worksWhenCleared?: boolean;
	/** The tiles, or cells of the map, that it would act on. None where they would give something away. */
	readonly preview?: (scene: Scene, target: Target) => Cell[];
	/** Why it cannot be used now on any target, as a sentence. Quick enough to ask for every frame. */
	readonly obstacle?: (scene: Scene) => string | undefined;
	/** What it does, or a sentence that says why it would do nothing. */
	readonly use: (scene: Scene, target: Target) => Effect | string;
};
