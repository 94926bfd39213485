import type {Cell, Size} from '../../../board/grid.js';
import type {Side} from '../../../run/sides.js';
import type {Tone} from '../../words.js';

export type KindView = {
	readonly letter: string;
	/** The longest first. */
	readonly names: readonly string[];
	readonly tone: Tone;
};

export type RoomWords = {
	/** "Liars" once it is seen; before that "lair or shop", "stairs?" or "?". */
	readonly title: string;
	/** From 1 to 5; 0 or none where there is no board. */
	readonly grade?: number | undefined;
	/** Its reward, such as "12 gold"; once it is cleared, "3 away". */
	readonly note?: string | undefined;
	readonly mayHoldStairs?: boolean;
};

export type MapRoom = {
	readonly state: 'rock' | 'unseen' | 'seen' | 'cleared';
	readonly isPresent: boolean;
	/** It is still to be cleared, and can be walked to. */
	readonly isNext: boolean;
	/** What it could still be: one kind once it is seen, and often before. */
	readonly kinds: readonly KindView[];
	readonly doors: readonly Side[];
	/** For a cleared room, the steps to the stairs. */
	readonly draught?: number | undefined;
	/** What is written on it. Without these, its kinds and its draught are put into words. */
	readonly words?: RoomWords | undefined;
};

/** A floor as the player knows it. */
export type FloorView = Size & {
	/** Row by row. */
	readonly rooms: readonly MapRoom[];
	readonly present: Cell;
	/** All that a room here could be. */
	readonly kinds: readonly KindView[];
	/** The most kinds that any floor has, so that rooms can be one size on all. */
	readonly slots: number;
};
