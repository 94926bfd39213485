import type {Board} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';
import type {Events, Harm, Queries} from '../model/events.js';
import type {Run} from '../model/run.js';
import type {Gauge, Option} from '../model/seen.js';
import type {SavedSlot} from '../model/slot.js';
import type {RunMove, Step} from '../model/turn.js';
import type {KindTraits} from './traits.js';

/** All that a piece of content is handed. */
export type Scene = {
	readonly run: Run;
	/** Those of the present room. */
	readonly board: Board;
	readonly kind: KindTraits;
	readonly kindAt: (room: Cell) => KindTraits;
	/** A number, as the pieces in play adjust it. */
	readonly ask: <Query extends keyof Queries>(query: Query, about: Queries[Query], amount: number) => number;
};

export type Action = {
	/** Small letters and hyphens. */
	readonly verb: string;
	readonly options: (scene: Scene) => Option[];
	/** What it does, or a sentence that says why it would do nothing. */
	readonly play: (scene: Scene, values: readonly number[]) => Step | string;
};

/** The ways in which content takes part in a turn. A hook that has nothing to do returns nothing. */
export type Hooks = {
	/** After an event. The events of the step that it returns are heard in their turn. */
	readonly on?: {readonly [Type in keyof Events]?: (scene: Scene, event: Events[Type]) => Step | undefined};
	/** Before a move: a sentence that forbids it. */
	readonly refuses?: (scene: Scene, move: RunMove) => string | undefined;
	/** The first piece to answer averts the harm. */
	readonly beforeHarm?: (scene: Scene, harm: Harm) => Step | undefined;
	readonly adjust?: {
		readonly [Query in keyof Queries]?: (scene: Scene, amount: number, about: Queries[Query]) => number;
	};
	readonly actions?: readonly Action[];
	readonly gauges?: (scene: Scene) => Gauge[];
	readonly slots?: readonly SavedSlot[];
};

/** A relic, a hero, a pact, or a law that holds for every run of a ruleset. */
export type Piece = Hooks & {
	readonly id: string;
	readonly name: string;
	/** One line. */
	readonly description: string;
};
