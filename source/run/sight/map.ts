import {type Cell, cellsOf, type Size} from '../../board/grid.js';
import {counted, listed} from '../../text/phrases.js';
import {isEntranceKind, type KindSet, type Rings, ringKinds, ringsOn} from '../floors/placement.js';
import {isRoom, patternAt, roomsOf, stepsBetween} from '../floors/plan.js';
import {anyKind, freshWave, kindsAt, propagate, restrict, sureDoors, type Wave} from '../floors/wave.js';
import {explored, type Floor, isCleared, type Run, seenRooms} from '../model/run.js';
import {sceneOf} from '../play/hooks.js';
import {routesOf} from '../play/travel.js';
import type {RoomKind} from '../ruleset/kind.js';
import {kindAt, kindsOnFloor, type Ruleset} from '../ruleset/ruleset.js';
import {type Side, sidesOf} from '../sides.js';

export type MapCell = {
	/** Rock is known from the start. A room is seen once it is entered, foreseen or behind an open door. */
	readonly state: 'rock' | 'unseen' | 'seen' | 'cleared';
	readonly isPresent: boolean;
	/** What it could still be, in the order of the ruleset: one kind once it is seen, and often before. */
	readonly kinds: readonly RoomKind[];
	/** The doors that it is known to have. */
	readonly doors: readonly Side[];
	/** For a cleared room: the steps to the stairs along rows and columns, rounded up to a whole span. */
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

/** A draught has to be won. */
function hasDraught(ruleset: Ruleset, run: Run, room: Cell): boolean {
	return isCleared(run, room) && !kindAt(ruleset, run.plan, room).isPeaceful;
}

function draughtBetween(size: Size, room: Cell, stairs: Cell, span: number): number {
	return Math.ceil(stepsBetween(size, room, stairs) / span) * span;
}

/** The wave as the player knows it. Nothing is read from the plan but rock, and what the rogue has been shown. */
function knownWave(
	ruleset: Ruleset,
	run: Run,
	seen: ReadonlySet<Cell>,
	span: number,
): {wave: Wave<RoomKind>; places: Cell[]} {
	const {plan} = run;
	const rooms = roomsOf(plan);
	const wave = freshWave(kindsOnFloor(ruleset, run), plan, cell => isRoom(plan, cell));
	restrict(wave, plan.entrance, isEntranceKind);
	for (const room of seen) {
		const shown = kindAt(ruleset, plan, room);
		restrict(wave, room, kind => kind === shown);
		if (run.exploration[room] !== explored.not) restrict(wave, room, anyKind, 1 << patternAt(plan, room));
	}
	for (const single of wave.kinds.filter(kind => kind.singleWithin !== undefined)) {
		const found = [...seen].find(room => kindAt(ruleset, plan, room) === single);
		const mayHoldIt = (room: Cell): boolean =>
			found === undefined ? stepsBetween(plan, room, plan.entrance) <= (single.singleWithin ?? 0) : room === found;
		for (const room of rooms) restrict(wave, room, kind => kind !== single || mayHoldIt(room));
	}

	const rings = ringsOn(ruleset, run);
	const mayBeExit = (room: Cell): boolean => kindsAt(wave, room).some(kind => kind.isExit);
	const shown = [...seen].map(room => ({room, kinds: kindsAt(wave, room)}));
	const draughts = rooms.filter(room => hasDraught(ruleset, run, room));
	const fitsDraughts = (place: Cell): boolean =>
		draughts.every(room => draughtBetween(plan, room, place, span) === draughtBetween(plan, room, plan.stairs, span));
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

/** The map as the player knows it. It changes only with the run's `plan`, `exploration`, `held` and `room.at`. */
export function mapOf(ruleset: Ruleset, run: Run): MapView {
	const {plan} = run;
	const seen = seenRooms(ruleset, run);
	const draughtSpan = sceneOf(ruleset, run).ask('draught', {}, 1);
	const {wave, places} = knownWave(ruleset, run, seen, draughtSpan);
	const routes = routesOf(ruleset, run);
	const cells = cellsOf(plan).map((cell): MapCell => {
		if (!isRoom(plan, cell)) return {state: 'rock', isPresent: false, kinds: [], doors: [], isReachable: false};
		const isPresent = cell === run.room.at;
		const isDone = isCleared(run, cell);
		return {
			state: isDone ? 'cleared' : seen.has(cell) ? 'seen' : 'unseen',
			isPresent,
			kinds: seen.has(cell) ? [kindAt(ruleset, plan, cell)] : kindsAt(wave, cell),
			doors: sidesOf(sureDoors(wave, cell)),
			draught: hasDraught(ruleset, run, cell) ? draughtBetween(plan, cell, plan.stairs, draughtSpan) : undefined,
			isReachable: routes.has(cell) && !isPresent,
		};
	});
	return {width: plan.width, height: plan.height, cells, present: run.room.at, stairsPlaces: places};
}

/** The public rules by which a floor is laid, a sentence each. */
export function legendOf(ruleset: Ruleset, floor: Floor): string[] {
	const rings = [...ringsOn(ruleset, floor).named]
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
		...kindsOnFloor(ruleset, floor).flatMap(kind => kind.legend ?? []),
	];
}
