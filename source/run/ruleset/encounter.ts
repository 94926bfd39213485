import type {Move} from '../../board/moves.js';
import type {Harm} from '../model/events.js';
import type {Room} from '../model/room.js';
import type {Run} from '../model/run.js';
import type {BoardSight, DeathProof, Standing} from '../model/seen.js';
import type {RunRules, Step} from '../model/turn.js';
import type {Hooks, Scene} from './piece.js';

/** The rogue has dug something harmful. The engine asks the hooks, and then takes one of the two ways on. */
export type Strike = {
	readonly harm: Harm;
	readonly wounds: number;
	/** The sentence for a blow that takes so many hearts. */
	readonly words: (hearts: number) => string;
	/** For the tombstone. */
	readonly cause: string;
	readonly survive: (run: Run) => Step;
	readonly fall: (run: Run) => Run;
};

/** The rules of a room. Its hooks are heard while the rogue is in it. */
export type Encounter = Hooks & {
	/** A move on a tile: what it does, what it strikes, or a sentence that says why it would do nothing. */
	readonly play: (scene: Scene, move: Move, rules: RunRules) => Step | Strike | string;
	/** Made after every change to the room, whoever made it. */
	readonly check: (scene: Scene, before: Room) => {readonly step: Step; readonly isWon: boolean};
	/** The room as winning leaves it. */
	readonly cleared: (room: Room) => Room;
	/** Whether the doors are open before it is won. */
	readonly mayLeave: (scene: Scene) => boolean;
	readonly standing: (scene: Scene) => Standing;
	/** None for a shop, and several for a guardian with several heads. */
	readonly boards: (scene: Scene) => BoardSight[];
	/** Only for a room in which the rogue has fallen. */
	readonly deathProof: (room: Room) => DeathProof | undefined;
	readonly hasKilled: (room: Room) => boolean;
	/** Whether a loaded room, whose slots have passed their schemas, can be played. */
	readonly isSound: (room: Room) => boolean;
};
