import type {Cell} from '../../board/grid.js';

/** A trap or a blow that is about to land. */
export type Harm = {
	readonly source: 'trap' | 'monster';
	/** Such as "trap" or "troll". */
	readonly name: string;
	readonly cell: Cell;
	/** The name of that cell. */
	readonly place: string;
};

/** What each event carries, as plain data. A ruleset adds events of its own by merging into this interface. */
export interface Events {
	started: {readonly depth: number};
	entered: {readonly room: Cell; readonly isFirstVisit: boolean};
	/** A dig or a chord that the rogue has lived through. */
	dug: {readonly cell: Cell; readonly opened: readonly Cell[]};
	marked: {readonly cell: Cell};
	slain: {readonly name: string; readonly level: number; readonly count: number};
	/** With no hearts, the harm was averted. */
	hurt: {readonly harm: Harm; readonly hearts: number};
	died: {readonly harm: Harm};
	used: {readonly ability: string; readonly cost: number};
	cleared: {readonly room: Cell; readonly points: number};
	amulet: {readonly points: number};
	gained: {readonly gift: string};
	/** Heard before the floor below is laid, so that a hook can still decide what it will be. */
	descending: {readonly way: number};
	descended: {readonly depth: number};
	abandoned: {readonly hasAmulet: boolean};
}

export type TurnEvent = {[Type in keyof Events]: {readonly type: Type} & Events[Type]}[keyof Events];

/** The numbers that pieces may adjust, and what each is about. A ruleset merges its own in, as with events. */
export interface Queries {
	/** Of an ability in charges, or of a ware in what it is sold for. */
	price: {readonly id: string};
	/** The rewards for clearing a room. */
	points: {readonly room: Cell};
	charges: {readonly room: Cell};
	gifts: {readonly room: Cell};
	/** How many distances from the stairs feel alike in a draught: 1 tells the steps exactly. */
	draught: object;
	/** In hearts. A trap takes infinitely many. */
	wounds: Harm;
}
