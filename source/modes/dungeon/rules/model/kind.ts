import type {Random} from '../../../../board/random.js';
import type {Placed} from '../../../../run/floors/wave.js';
import type {DoorPattern} from '../../../../run/sides.js';
import type {Range} from '../../../../text/range.js';
import type {Tone} from '../../../../text/tone.js';
import type {Budgets} from '../dealer/judge.js';
import type {DealtRoom} from './run.js';

/** What a kind is told of the room that it has to deal. */
export type Site = {
	readonly depth: number;
	/** The setting: the percentage of trapped tiles on the first floor. */
	readonly traps: number;
	readonly pattern: DoorPattern;
	/** The number of runes that its door promises. */
	readonly runes: number;
	readonly random: Random;
	readonly budgets: Budgets;
};

/** What the player may know of a kind of room, as plain data. Other files ask for traits, and never for the id. */
export type KindTraits = Placed & {
	/** In lower case, as it stands after "a". */
	readonly name: string;
	readonly plural: string;
	/** One ASCII character for the map, and for a stored plan. */
	readonly letter: string;
	readonly colour: Tone;
	/** One line, on show while the rogue is in the room. */
	readonly rule: string;
	/** A line or two, for the first such room of a run. */
	readonly introduction: readonly string[];
	/** What clearing it gives besides points, as it reads on a door. */
	readonly reward: string;

	readonly firstDepth: number;
	/** Rooms this many steps from the stairs are all of the kinds that name that number. */
	readonly ring?: number;
	/** It holds the way down, and each floor has one. */
	readonly isExit?: boolean;
	/** Its rules of adjacency, as a sentence for the legend of the map. */
	readonly legend?: string;

	/** It scores this many times as much as a plain room. */
	readonly worth?: number;
	/** The choices of one gift from three that clearing it gives. */
	readonly gifts?: number;
	/** It holds monsters in place of traps. */
	readonly monsters?: 'unguarded' | 'guarded';
	/** Logic needs so many tiles probed to clear it, so its doors stay open. */
	readonly runes?: Range;
};

export type RoomKind = KindTraits & {readonly deal: (site: Site) => DealtRoom};

export function traitsOf({deal, ...traits}: RoomKind): KindTraits {
	return traits;
}
