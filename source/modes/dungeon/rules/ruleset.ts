import type {Cell} from '../../../board/grid.js';
import type {Plan} from '../../../run/floors/plan.js';
import type {Budgets} from './dealer/judge.js';
import {monsters} from './encounters/lair.js';
import {traps} from './encounters/traps.js';
import type {Ability} from './model/ability.js';
import type {Encounter, Scene} from './model/encounter.js';
import type {KindTraits, RoomKind} from './model/kind.js';
import type {Run} from './model/run.js';

/** A gift that is not an ability. */
export type Boon = {
	readonly id: string;
	readonly name: string;
	readonly description: string;
	readonly isOfUse: (run: Run, numbers: Numbers) => boolean;
	readonly grant: (run: Run, numbers: Numbers) => Run;
};

export type Numbers = {
	readonly firstHearts: number;
	readonly firstCharges: number;
	/** Of hearts, and of charges. */
	readonly mostOfEach: number;
	readonly abilitySlots: number;
	readonly offersInChoice: number;
	/** For a plain room. */
	readonly pointsPerDepth: number;
	readonly amuletDepth: number;
	readonly amuletPoints: number;
};

/** The dungeon's content and numbers. Each function of the rules is handed it, and imports none of it. */
export type Ruleset = {
	/** Stored with each run. A change that would break a stored run raises it, and needs `upgraded` in stored.ts. */
	readonly revision: number;
	/** Their order is part of what a seed means, as is that of the abilities and the boons. */
	readonly kinds: readonly RoomKind[];
	readonly abilities: readonly Ability[];
	/** The rogue starts with it and cannot give it up. */
	readonly firstAbility: Ability;
	readonly boons: readonly Boon[];
	readonly numbers: Numbers;
	readonly budgets: Budgets;
};

export function kindAt(ruleset: Ruleset, {kinds}: Plan, room: Cell): RoomKind {
	return ruleset.kinds.find(kind => kind.letter === kinds[room]) as RoomKind;
}

export function presentKind(ruleset: Ruleset, {plan, room}: Run): RoomKind {
	return kindAt(ruleset, plan, room.at);
}

export function encounterOf(kind: KindTraits): Encounter {
	return kind.monsters ? monsters : traps;
}

export function sceneOf(ruleset: Ruleset, run: Run): Scene {
	return {run, board: run.room.board, kind: presentKind(ruleset, run)};
}

/** The kinds that a floor may hold. */
export function kindsOnFloor({kinds}: Ruleset, depth: number): RoomKind[] {
	return kinds.filter(kind => kind.firstDepth <= depth);
}

export function abilityById({abilities}: Ruleset, id: string): Ability {
	return abilities.find(ability => ability.id === id) as Ability;
}
