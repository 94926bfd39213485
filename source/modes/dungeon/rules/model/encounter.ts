import type {Board} from '../../../../board/board.js';
import type {Move} from '../../../../board/moves.js';
import type {Harm} from './events.js';
import type {KindTraits} from './kind.js';
import type {Room} from './room.js';
import type {Run} from './run.js';
import type {DeathProof, Standing} from './seen.js';
import type {RunRules, Step} from './turn.js';

/** The run, with the board and the kind of its present room. */
export type Scene = {readonly run: Run; readonly board: Board; readonly kind: KindTraits};

/** The rogue has dug something harmful. */
export type Strike = {
	readonly harm: Harm;
	readonly wounds: number;
	/** For the tombstone. */
	readonly cause: string;
	readonly survive: (run: Run) => Step;
};

/** The rules of a room. */
export type Encounter = {
	/** A move on a tile: what it does, what it strikes, or a sentence that says why it would do nothing. */
	readonly play: (scene: Scene, move: Move, rules: RunRules) => Step | Strike | string;
	/** Made after every change to the room, whoever made it. */
	readonly check: (scene: Scene, before: Room) => {readonly step: Step; readonly isWon: boolean};
	/** The room as winning leaves it. */
	readonly cleared: (room: Room) => Room;
	/** Its doors are open before it is won. */
	readonly staysOpen?: boolean;
	readonly standing: (scene: Scene) => Standing;
	/** Only for a room in which the rogue has fallen. */
	readonly deathProof: (room: Room) => DeathProof | undefined;
	/** Whether a loaded room can be played. */
	readonly isSound: (room: Room) => boolean;
};
