import {type Cell, cellsOf, type Size} from '../board/grid.js';
import {listed} from '../board/text.js';
import {entranceKinds, type KindSet, kindsIn, kindsWhere, ringKinds, ringsAt} from './placement.js';
import {isRoom, kindAt, passagesOf, patternAt, roomsOf, stepsBetween} from './plan.js';
import {roomKinds} from './rooms/index.js';
import type {RoomKind} from './rooms/kind.js';
import {explored, isCleared, type Run} from './run.js';
import {type Side, sidesOf} from './sides.js';
import {routesOf} from './travel.js';
import {anyKind, freshWave, kindsAt, propagate, restrict, sureDoors, type Wave} from './wave.js';

export type MapCell = {
	/** Rock is known from the start. A room is seen once it is entered, foreseen or behind an open door. */
	readonly state: 'rock' | 'unseen' | 'seen' | 'cleared';
	readonly isPresent: boolean;
	/** What it could still be, in the order of `roomKinds`: one kind once it is seen, and often before. */
	readonly kinds: readonly RoomKind[];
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

/** The rooms whose kind the rogue has seen. */
export function seenRooms(run: Run): Set<Cell> {
	const known = roomsOf(run.plan).filter(room => run.exploration[room] !== explored.not);
	const behindDoors = known.filter(room => isCleared(run, room)).flatMap(room => passagesOf(run.plan, room));
	return new Set([...known, ...behindDoors.map(({to}) => to)]);
}

/** The kinds that a room may be, with the stairs in any of these places. */
function kindsAround(size: Size, room: Cell, places: ReadonlySet<Cell>, rings: readonly KindSet[]): KindSet {
	let kinds = places.has(room) ? ringKinds(rings, 0) : 0;
	for (const place of places) {
		const steps = stepsBetween(size, room, place);
		kinds |= ringKinds(rings, steps);
		// Beyond the rings any kind may stand, so no other place can add one.
		if (steps >= rings.length - 1) break;
	}
	return kinds;
}

/** The wave as the player knows it. Nothing is read from the plan but rock, and what the rogue has been shown. */
function knownWave(run: Run, seen: ReadonlySet<Cell>): {wave: Wave; places: Cell[]} {
	const {plan} = run;
	const rooms = roomsOf(plan);
	const wave = freshWave(plan, cell => isRoom(plan, cell));
	restrict(wave, plan.entrance, entranceKinds());
	for (const room of seen) {
		const kind = 1 << roomKinds.indexOf(kindAt(plan, room));
		restrict(wave, room, kind);
		if (run.exploration[room] !== explored.not) restrict(wave, room, anyKind, 1 << patternAt(plan, room));
	}

	const rings = ringsAt(run.depth);
	const exits = kindsWhere(kind => kind.isExit === true);
	const draughts = rooms.filter(room => isCleared(run, room));
	const fitsDraughts = (place: Cell): boolean =>
		draughts.every(room => stepsBetween(plan, room, place) === stepsBetween(plan, room, plan.stairs));
	const fitsRings = (place: Cell): boolean =>
		[...seen].every(room => kindsAt(wave, room) & ringKinds(rings, stepsBetween(plan, room, place)));
	let places = rooms.filter(place => fitsDraughts(place) && fitsRings(place));
	for (let before = -1; places.length !== before; places = places.filter(place => kindsAt(wave, place) & exits)) {
		before = places.length;
		const placeSet = new Set(places);
		for (const room of rooms) restrict(wave, room, kindsAround(plan, room, placeSet, rings));
		propagate(wave);
	}
	return {wave, places};
}

/** The map as the player knows it. It changes only with the run's `plan`, `exploration` and `room.at`. */
export function mapOf(run: Run): MapView {
	const {plan} = run;
	const seen = seenRooms(run);
	const {wave, places} = knownWave(run, seen);
	const routes = routesOf(run);
	const cells = cellsOf(plan).map((cell): MapCell => {
		if (!isRoom(plan, cell)) return {state: 'rock', isPresent: false, kinds: [], doors: [], isReachable: false};
		const isPresent = cell === run.room.at;
		const isDone = isCleared(run, cell);
		return {
			state: isDone ? 'cleared' : seen.has(cell) ? 'seen' : 'unseen',
			isPresent,
			kinds: seen.has(cell) ? [kindAt(plan, cell)] : kindsIn(kindsAt(wave, cell)),
			doors: sidesOf(sureDoors(wave, cell)),
			draught: isDone ? stepsBetween(plan, cell, plan.stairs) : undefined,
			isReachable: routes.has(cell) && !isPresent,
		};
	});
	return {width: plan.width, height: plan.height, cells, present: run.room.at, stairsPlaces: places};
}

/** The kinds that a floor may hold, for the key of the map. */
export function kindsOnFloor(depth: number): RoomKind[] {
	return roomKinds.filter(kind => kind.firstDepth <= depth);
}

/** The public rules by which a floor is laid, a sentence each. */
export function legendOf(depth: number): string[] {
	const rings = ringsAt(depth)
		.slice(1, -1)
		.map((ring, index) => {
			const names = kindsIn(ring).map(kind => kind.plural);
			return `Rooms ${index === 0 ? '1 step' : `${index + 1} steps`} from the stairs are ${listed(names, 'or')}.`;
		});
	return [
		'A cleared room shows its draught: the steps to the stairs.',
		'Steps go along rows and columns, through walls and rock.',
		...rings,
		...kindsOnFloor(depth).flatMap(kind => kind.legend ?? []),
	];
}
