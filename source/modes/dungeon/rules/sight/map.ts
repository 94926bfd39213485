import {type Cell, cellsOf, type Size} from '../../../../board/grid.js';
import {type Explored, type KnownRoom, knownRoom, knownWave} from '../../../../run/floors/known.js';
import {roomsOf, stepsBetween} from '../../../../run/floors/plan.js';
import {kindsAt, propagate, restrict, type Wave} from '../../../../run/floors/wave.js';
import {counted, listed} from '../../../../text/phrases.js';
import {isEntranceKind, type KindSet, type Rings, ringKinds, ringsOf} from '../floors/floor.js';
import {type KindTraits, type RoomKind, traitsOf} from '../model/kind.js';
import {explored, isCleared, type Run, seenRooms} from '../model/run.js';
import {routesOf} from '../play/travel.js';
import {kindAt, kindsOnFloor, type Ruleset} from '../ruleset.js';
import {type Glimpse, glimpseOf} from './room-view.js';

type MapCell = KnownRoom & {
	/** What it could still be, in the order of the ruleset: one kind once it is seen, and often before. */
	readonly kinds: readonly KindTraits[];
	/** For a room that is seen, and not cleared. */
	readonly glimpse?: Glimpse | undefined;
	/** For a cleared room: the steps to the stairs along rows and columns. */
	readonly draught?: number | undefined;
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

/** Narrows the wave by the draughts and the rings, and gives the rooms in which the stairs could still be. */
function stairsPlacesIn(wave: Wave<RoomKind>, {plan, seen, isCleared}: Explored): Cell[] {
	const rooms = roomsOf(plan);
	const rings = ringsOf(wave.kinds);
	const mayBeExit = (room: Cell): boolean => kindsAt(wave, room).some(kind => kind.isExit);
	const shown = [...seen].map(room => ({room, kinds: kindsAt(wave, room)}));
	const draughts = rooms.filter(isCleared);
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
	return places;
}

/** The map as the player knows it. It is apart from the sight, because a large floor takes a while to work out. */
export function mapOf(ruleset: Ruleset, run: Run): MapView {
	const {plan} = run;
	const [seen, routes] = [seenRooms(run), routesOf(ruleset, run)];
	const known: Explored = {
		plan,
		present: run.room.at,
		seen,
		showsDoors: room => run.exploration[room] !== explored.not,
		isCleared: room => isCleared(run, room),
		isReachable: room => routes.has(room),
	};
	const mayBe = (room: Cell, kind: RoomKind): boolean =>
		(room !== plan.entrance || isEntranceKind(kind)) && (!seen.has(room) || kind === kindAt(ruleset, plan, room));
	const wave = knownWave(kindsOnFloor(ruleset, run.depth), known, mayBe);
	const stairsPlaces = stairsPlacesIn(wave, known);
	const traits = new Map(ruleset.kinds.map(kind => [kind, traitsOf(kind)]));
	const cells = cellsOf(plan).map((at): MapCell => {
		const room = knownRoom(known, wave, at);
		const kinds = seen.has(at) ? [kindAt(ruleset, plan, at)] : kindsAt(wave, at);
		return {
			...room,
			kinds: kinds.map(kind => traits.get(kind) as KindTraits),
			glimpse: room.state === 'seen' ? glimpseOf(ruleset, run, at) : undefined,
			draught: room.state === 'cleared' ? stepsBetween(plan, at, plan.stairs) : undefined,
		};
	});
	return {width: plan.width, height: plan.height, cells, present: run.room.at, stairsPlaces};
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
