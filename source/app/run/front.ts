import type {Cell, Size} from '../../board/grid.js';
import type {Aim} from '../../run/aim.js';
import type {Door} from '../../run/sides.js';
import type {Play} from '../../storage/session.js';
import {InputError} from '../../text/input-error.js';
import type {AppState} from '../app-state.js';
import type {Context} from '../keys/binding.js';
import {playScreenOf} from '../play/screen.js';
import type {Definition, Page} from '../views/pages/page.js';
import type {FloorView} from '../views/play/floor-view.js';
import type {PanelPart} from '../views/play/play-view.js';

/** A play that goes from room to room, down floor after floor. */
export type AnyRun = Extract<Play, {readonly log: readonly string[]}>;

type RunDoor = Door & {readonly to: Cell};

/** The room in which the hero stands. */
export type RunRoom = Size & {
	readonly isCleared: boolean;
	readonly doors: readonly RunDoor[];
	readonly stairs?: Cell | undefined;
};

export type RunAbility = {
	/** Its key is the next digit. */
	readonly slot: number;
	/** One word, by which it is typed. */
	readonly name: string;
	readonly text: string;
	readonly aim: Aim;
	/** Why it cannot be used now. */
	readonly obstacle?: string | undefined;
};

/** A floor as the player knows it, with its words. */
export type KnownFloor = {
	readonly view: FloorView;
	/** The rooms that one move can reach. */
	readonly reachable: readonly Cell[];
	/** Where the stairs are, or may be. */
	readonly outlook: string;
	/** A room that has been seen, after its name; and the same for a panel. */
	readonly wordsAt: (room: Cell) => string;
	readonly panelAt: (room: Cell) => PanelPart[];
	/** For the legend: how to read the map, each kind of room, and the rules by which a floor is laid. */
	readonly reading: string;
	readonly kinds: readonly Definition[];
	readonly laws: readonly string[];
};

/** What a mode gives the front end of a run. It answers the actions "go", "descend", "use", "abandon" and "doors". */
export type RunFront<Own extends AnyRun = AnyRun> = {
	readonly contexts: Readonly<Record<'playing' | 'cleared' | 'over', Context>>;
	roomOf(play: Own): RunRoom;
	abilitiesOf(play: Own): readonly RunAbility[];
	floorOf(play: Own): KnownFloor;
	summaryPage(state: AppState, room: Size): Page;
};

/** The run in play, with what its mode says of it. Throws an InputError where there is none. */
export function runInHand(state: AppState): {play: AnyRun; front: RunFront} {
	const screen = playScreenOf(state);
	const front = screen?.controller.front;
	if (!front) throw new InputError('That is for a run.');
	return {play: screen.play as AnyRun, front};
}

export function presentRoom(state: AppState): RunRoom {
	const {play, front} = runInHand(state);
	return front.roomOf(play);
}

export function presentFloor(state: AppState): KnownFloor {
	const {play, front} = runInHand(state);
	return front.floorOf(play);
}

export function abilityIn(state: AppState, slot: number): RunAbility | undefined {
	return presentAbilities(state).find(ability => ability.slot === slot);
}

export function presentAbilities(state: AppState): readonly RunAbility[] {
	const {play, front} = runInHand(state);
	return front.abilitiesOf(play);
}
