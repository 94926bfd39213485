import type {Range} from '../../text/range.js';

export type Colour = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'white' | 'grey';

/** What the player may know of a kind of room, as plain data. Other files ask for traits, and never for the id. */
export type KindTraits = {
	readonly id: string;
	/** In lower case, as it stands after "a". */
	readonly name: string;
	readonly plural: string;
	/** One ASCII character for the map. Kinds may share one, unless their ruleset saves letters. */
	readonly letter: string;
	readonly colour: Colour;
	/** One line, on show while the rogue is in the room. */
	readonly rule: string;
	/** A line or two, for the first such room of a run. */
	readonly introduction: readonly string[];
	/** What clearing it gives besides points, as it reads on a door. */
	readonly reward: string;

	/** How often the collapse picks it, against the others that fit. A whole number. */
	readonly weight: number;
	readonly firstDepth: number;
	/** Rooms this many steps from the stairs are all of the kinds that name that number. */
	readonly ring?: number;
	/** Ids of the kinds that are never beside it, with or without a door. */
	readonly neverTouches?: readonly string[];
	/** Ids of the only kinds that its doors lead to. */
	readonly opensOnlyOff?: readonly string[];
	/** It has one door. */
	readonly isDeadEnd?: boolean;
	/** Each floor has exactly one, at most so many doors from the entrance. */
	readonly singleWithin?: number;
	readonly isNeverEntrance?: boolean;
	/** There is nothing to win in it: it counts as cleared once it is entered, and gives nothing for that. */
	readonly isPeaceful?: boolean;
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
	/** Logic needs so many tiles probed to clear it. */
	readonly runes?: Range;
};
