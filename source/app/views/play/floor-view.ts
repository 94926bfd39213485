import type {Cell, Size} from '../../../board/grid.js';
import type {KnownRoom} from '../../../run/floors/known.js';

export type KindView = {readonly letter: string; readonly name: string};

export type RoomWords = {
	/** "Liars" once it is seen; before that "lair or shop", "stairs?" or "?". */
	readonly title: string;

	/** Its reward, such as "12 gold"; once it is cleared, "3 away". */
	readonly note?: string | undefined;
	/** For where the note does not fit. */
	readonly brief?: string | undefined;
	readonly mayHoldStairs?: boolean | undefined;
};

export type MapRoom = Omit<KnownRoom, 'isReachable'> & {
	/** It is still to be cleared, and can be walked to. */
	readonly isNext: boolean;
	/** What it could still be: one kind once it is seen, and often before. */
	readonly kinds: readonly KindView[];

	readonly words: RoomWords;
};

/** A floor as the player knows it. */
export type FloorView = Size & {
	/** Row by row. */
	readonly rooms: readonly MapRoom[];
	readonly present: Cell;
	/** All that a room here could be. */
	readonly kinds: readonly KindView[];
};
