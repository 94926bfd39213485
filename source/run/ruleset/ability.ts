import type {Board} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';
import type {Hint} from '../../solver/sums/explain/hint.js';
import {counted} from '../../text/phrases.js';
import type {Run} from '../model/run.js';
import type {Target} from '../model/turn.js';
import type {Piece, Scene} from './piece.js';

/** What has to be picked before an ability is used: nothing, a tile, a row or a column, or a room on the map. */
export type Aim = 'none' | 'tile' | 'line' | 'room';

/** Abilities only add knowledge or protection, so that a fair room stays fair. */
export type Effect = {readonly message: string; readonly run?: Run; readonly board?: Board; readonly hint?: Hint};

/** Its hooks are heard whether it is carried or not, because what it has begun outlasts it. */
export type Ability = Piece & {
	/** In charges. */
	readonly cost: number;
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

export function introductionOf({name, cost, description}: Ability): string {
	return `${name} (${counted(cost, 'charge')}): ${description}`;
}
