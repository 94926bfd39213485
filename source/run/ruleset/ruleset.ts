import type {Cell} from '../../board/grid.js';
import type {Plan} from '../floors/plan.js';
import type {Floor, Passing, Run} from '../model/run.js';
import type {Ability} from './ability.js';
import type {RoomKind} from './kind.js';
import type {Piece, Scene} from './piece.js';

/** A gift that is not an ability. */
export type Boon = {
	readonly id: string;
	readonly name: string;
	readonly description: string;
	readonly isOfUse: (run: Run) => boolean;
	readonly grant: (run: Run) => Run;
};

export type Numbers = {
	readonly firstHearts: number;
	readonly firstCharges: number;
	/** Of hearts, and of charges. */
	readonly mostOfEach: number;
	readonly abilitySlots: number;
	/** For a plain room. */
	readonly pointsPerDepth: number;
	readonly amuletDepth: number;
	readonly amuletPoints: number;
};

type StoredRun = Readonly<Record<string, unknown>>;

/** All that makes one game of the engine. */
export type Ruleset = Passing & {
	readonly id: string;
	/** Each brings a stored run to the next revision, before it is checked. Only a change that would break one needs a step. */
	readonly migrations?: readonly ((run: StoredRun) => StoredRun)[];
	/** Their order is part of what a seed means. */
	readonly kinds: readonly RoomKind[];
	/** A plan is saved as a letter a room, and not as a list of ids. */
	readonly savesLetters?: boolean;
	readonly layFloor: (ruleset: Ruleset, floor: Floor) => Plan;
	readonly abilities: readonly Ability[];
	/** The rogue starts with it and cannot give it up. */
	readonly firstAbility: Ability;
	readonly boons: readonly Boon[];
	/** The ids on offer in the present room, while so many choices are left. */
	readonly drawGifts: (ruleset: Ruleset, run: Run, choices: number) => string[];
	/** Heard in every run. */
	readonly laws: readonly Piece[];
	/** Relics, heroes and pacts: heard while the run holds them. */
	readonly pieces: readonly Piece[];
	readonly numbers: Numbers;
	/** In place of the engine's sentences on points and charges. */
	readonly words?: {readonly opening: (scene: Scene) => string[]; readonly cleared: (scene: Scene) => string};
};

export function revisionOf({migrations = []}: Ruleset): number {
	return migrations.length + 1;
}

export function atLatestRevision(ruleset: Ruleset, stored: StoredRun): StoredRun {
	const steps = ruleset.migrations?.slice(Number(stored.revision ?? 1) - 1) ?? [];
	return steps.length > 0 ? {...steps.reduce((run, step) => step(run), stored), revision: revisionOf(ruleset)} : stored;
}

export function frozen<Value>(value: Value): Value {
	if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
	for (const part of Object.values(Object.freeze(value))) frozen(part);
	return value;
}

/** How a kind is written in a plan. */
export function codeOf({savesLetters}: Ruleset, kind: RoomKind): string {
	return savesLetters ? kind.letter : kind.id;
}

export function kindAt(ruleset: Ruleset, {kinds}: Plan, room: Cell): RoomKind {
	return ruleset.kinds.find(kind => codeOf(ruleset, kind) === kinds[room]) as RoomKind;
}

export function presentKind(ruleset: Ruleset, {plan, room}: Run): RoomKind {
	return kindAt(ruleset, plan, room.at);
}

/** The kinds that a floor may hold. */
export function kindsOnFloor({kinds}: Ruleset, floor: Floor): RoomKind[] {
	return kinds.filter(kind => kind.firstDepth <= floor.depth && (kind.standsOn?.(floor) ?? true));
}

export function abilityById({abilities}: Ruleset, id: string): Ability {
	return abilities.find(ability => ability.id === id) as Ability;
}
