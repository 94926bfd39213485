import type {Board} from '../../../../board/board.js';
import type {Cell} from '../../../../board/grid.js';
import type {AbilityTarget, Aim} from '../../../../run/aim.js';
import type {Hint} from '../../../../solver/sums/explain/hint.js';
import type {Scene} from './encounter.js';
import type {Run} from './run.js';
import type {TurnEvent} from './turn.js';

/** Abilities only add knowledge or protection, so that a fair room stays fair. */
type AbilityEffect = {
	readonly event: TurnEvent;
	readonly run?: Run;
	readonly board?: Board;
	readonly hint?: Hint;
};

export type Ability = {
	readonly id: string;
	readonly name: string;
	/** One line. */
	readonly description: string;
	/** In charges. */
	readonly cost: number;
	readonly aim: Aim;
	/** It is of use in a room that is cleared already. */
	readonly worksWhenCleared?: boolean;
	/** The tiles, or cells of the map, that it would act on. None where they would give something away. */
	readonly preview?: (scene: Scene, target: AbilityTarget) => Cell[];
	/** Why it cannot be used now on any target, as a sentence. Quick enough to ask for every frame. */
	readonly obstacle?: (scene: Scene) => string | undefined;
	/** What it does, or a sentence that says why it would do nothing. */
	readonly use: (scene: Scene, target: AbilityTarget) => AbilityEffect | string;
};
