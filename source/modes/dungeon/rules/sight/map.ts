import {type Cell, cellsOf, type Size} from '../../../../board/grid.js';
import {isRoom, patternAt, roomsOf, stepsBetween} from '../../../../run/floors/plan.js';
import {anyKind, freshWave, kindsAt, propagate, restrict, sureDoors, type Wave} from '../../../../run/floors/wave.js';
import {type Side, sidesOf} from '../../../../run/sides.js';
import {counted, listed} from '../../../../text/phrases.js';
import {isEntranceKind, type KindSet, type Rings, ringKinds, ringsOf} from '../floors/rings.js';
import type {RoomKind} from '../model/kind.js';
import {type KindTraits, traitsOf} from '../model/kind.js';
import {explored, isCleared, type Run, seenRooms} from '../model/run.js';
import {routesOf} from '../play/travel.js';
import {kindAt, kindsOnFloor, type Ruleset} from '../ruleset.js';
import {type Glimpse, glimpseOf} from './room-view.js';

export type MapCell = {
	/** Rock is known from the start. A room is seen once it is entered, foreseen or behind an open door. */
	readonly state: 'rock' | 'unseen' | 'seen' | 'cleared';
	readonly isPresent: boolean;
	/** What it could still be, in the order of the ruleset: one kind once it is seen, and often before. */
	readonly kinds: readonly KindTraits[];
	/** For a room that is seen, and not cleared. */
	readonly glimpse?: Glimpse | undefined;
	/** The doors that it is known to have. */
	readonly doors: readonly Side[];
	/** For a cleared room: the steps to the stairs along rows and columns. */
	readonly draught?: number | undefined;
	/** A "go" move to it would be taken. */
	readonly isReachable: boolean;
};

export type MapView = Size & {
	/** Row by row; the index is the `room` of a "go" move. */
	readonly cells: readonly MapCell[];
	readonly present: Cell;
	/** The rooms in which the stairs could still be. */
	readonly stairsPlaces: readonly Cell[];
};

/** The rings in which a room may lie, with the stairs in any of these places. */
function ringsAround(size: Size, room: Cell, places: ReadonlySet<Cell>, rings: Rings): KindSet[] {
	const found = new Set(places.has(room) ? [ringKinds(rings, 0)] : []);
	for (const place of places) {
		found.add(ringKinds(rings, stepsBetween(size, room, place)));
		// Outside the rings any kind may stand, so no other place can add one.
		if (found.has(rings.elsewhere)) break;
	}
	return [...found];
}

/** The wave as the player knows it. Nothing is read from the plan but rock, and what the rogue has been shown. */
function knownWave(ruleset: Ruleset, run: Run, seen: ReadonlySet<Cell>): {wave: Wave<RoomKind>; places: Cell[]} {
	const {plan} = run;
	const rooms = roomsOf(plan);
	const wave = freshWave(kindsOnFloor(ruleset, run.depth), plan, cell => isRoom(plan, cell));
	restrict(wave, plan.entrance, isEntranceKind);
	for (const room of seen) {
		const shown = kindAt(ruleset, plan, room);
		restrict(wave, room, kind => kind === shown);
		if (run.exploration[room] !== explored.not) restrict(wave, room, anyKind, 1 << patternAt(plan, room));
	}

	const rings = ringsOf(wave.kinds);
	const mayBeExit = (room: Cell): boolean => kindsAt(wave, room).some(kind => kind.isExit);
	const shown = [...seen].map(room => ({room, kinds: kindsAt(wave, room)}));
	const draughts = rooms.filter(room => isCleared(run, room));
	const fitsDraughts = (place: Cell): boolean =>
		draughts.every(room => stepsBetween(plan, room, place) === stepsBetween(plan, room, plan.stairs));
	const fitsRings = (place: Cell): boolean =>
		shown.every(({room, kinds}) => kinds.some(kind => ringKinds(rings, stepsBetween(plan, room, place)).has(kind)));
	let places = rooms.filter(place => fitsDraughts(place) && fitsRings(place));
	for (let before = -1; places.length !== before; places = places.filter(mayBeExit)) {
		before = places.length;
		const placeSet = new Set(places);
		for (const room of rooms) {
			const around = ringsAround(plan, room, placeSet, rings);
			restrict(wave, room, kind => around.some(ring => ring.has(kind)));
		}
		propagate(wave);
	}
	return {wave, places};
}

/** The map as the player knows it. It is apart from the sight, because a large floor takes a while to work out. */
export function mapOf(ruleset: Ruleset, run: Run): MapView {
	const {plan} = run;
	const seen = seenRooms(run);
	const {wave, places} = knownWave(ruleset, run, seen);
	const routes = routesOf(ruleset, run);
	const traits = new Map(ruleset.kinds.map(kind => [kind, traitsOf(kind)]));
	const cells = cellsOf(plan).map((cell): MapCell => {
		if (!isRoom(plan, cell)) return {state: 'rock', isPresent: false, kinds: [], doors: [], isReachable: false};
		const isPresent = cell === run.room.at;
		const isDone = isCleared(run, cell);
		return {
			state: isDone ? 'cleared' : seen.has(cell) ? 'seen' : 'unseen',
			isPresent,
			kinds: (seen.has(cell) ? [kindAt(ruleset, plan, cell)] : kindsAt(wave, cell)).map(
				kind => traits.get(kind) as KindTraits,
			),
			glimpse: seen.has(cell) && !isDone ? glimpseOf(ruleset, run, cell) : undefined,
			doors: sidesOf(sureDoors(wave, cell)),
			draught: isDone ? stepsBetween(plan, cell, plan.stairs) : undefined,
			isReachable: routes.has(cell) && !isPresent,
		};
	});
	return {width: plan.width, height: plan.height, cells, present: run.room.at, stairsPlaces: places};
}

/** The public rules by which a floor is laid, a sentence each. */
export function legendOf(ruleset: Ruleset, depth: number): string[] {
	const kinds = kindsOnFloor(ruleset, depth);
	const rings = [...ringsOf(kinds).named]
		.filter(([steps]) => steps > 0)
		.sort(([a], [b]) => a - b)
		.map(([steps, ring]) => {
			const names = [...ring].map(kind => kind.plural);
			return `Rooms ${counted(steps, 'step')} from the stairs are ${listed(names, 'or')}.`;
		});
	return [
		'A cleared room shows its draught: the steps to the stairs.',
		'Steps go along rows and columns, through walls and rock.',
		...rings,
		...kinds.flatMap(kind => kind.legend ?? []),
	];
}
