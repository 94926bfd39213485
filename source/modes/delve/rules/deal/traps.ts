import {
	type Cell,
	cellAt,
	cellsAround,
	cellsOf,
	centreOf,
	distanceBetween,
	eightAround,
	type Point,
	type Size,
} from '../../../../board/grid.js';
import {pick} from '../../../../board/random.js';
import {rulesOf} from '../../../../board/rules/combine.js';
import type {RuledRoom} from '../../../../board/rules/room.js';
import {rock, sides} from '../../../../board/rules/shape.js';
import {sightOf} from '../../../../board/rules/sight.js';
import {enterRoom} from '../../../../room/play.js';
import type {DealtRoom, Site} from '../../../../run/model/room.js';
import {dealRoom, type RoomOrder} from '../../../../solver/ruled/deal/deal.js';
import {findingsOf} from '../../../../solver/ruled/prove.js';
import {toFloor, withPuzzles} from '../boards.js';
import type {Card} from '../model/pieces.js';
import {type Puzzle, roomCard, seat} from '../model/state.js';
import {numbers} from '../numbers.js';
import {bareField, bareRoom} from './floor.js';
import {withRule} from './mixing.js';

/** After so many, a fair room is dealt even if it could be solved without its law or totals, or its chest is at hand. */
const fussyTries = 5;

export const square = (side: number): Size => ({width: side, height: side});

/** Few leaps that must be made, and many on offer. No room is dealt that is over before it is begun. */
export function dealTraps({random}: Site, {rules, grade, isDense}: Card, more: Partial<RoomOrder> = {}): RuledRoom {
	const order: RoomOrder = {
		rules,
		grade,
		// A secret is worked out in leaps, so there the dealer's own scale holds.
		...(!rulesOf(rules).voice.secret && {forced: {least: grade, most: grade + 2}}),
		offersLeaps: true,
		densityFactor: isDense ? numbers.deal.denser : 1,
		steps: numbers.deal.steps,
		...more,
	};
	for (let tries = 1; ; tries++) {
		const {room, needsItsRules} = dealRoom(order, random);
		if ((needsItsRules || tries >= fussyTries) && enterRoom(room).status === 'playing') return room;
	}
}

export function roomWith(site: Site, card: Card, size: Size, all: readonly Puzzle[]): DealtRoom {
	const floor = new Set(
		all.flatMap(puzzle =>
			[...puzzle.play.room.tiles].flatMap((tile, cell) => (tile === rock ? [] : toFloor(size, puzzle, cell))),
		),
	);
	const tiles = cellsOf(size).map(cell => (floor.has(cell) ? '.' : rock));
	return roomCard.set(withPuzzles(bareRoom(site, bareField(size, tiles.join(''))), all), card);
}

export function roomAround(site: Site, card: Card, room: RuledRoom): DealtRoom {
	return roomWith(site, card, room, [{corner: [0, 0], play: enterRoom(room)}]);
}

export function dealHall(site: Site, card: Card, more: Partial<RoomOrder> = {}): DealtRoom {
	return roomAround(site, card, dealTraps(site, card, more));
}

/** The tiles by which a seat is reached. */
export function sidesOfSeat(size: Size, place: Cell): Cell[] {
	return cellsAround(size, place, sides);
}

/** A chest in a corner, with a safe tile at its side that is out of the first dig's reach. */
export function dealChest(site: Site, card: Card): DealtRoom {
	const size = square(7);
	const chest = cellAt(size, pick(site.random, [0, size.width - 1]), pick(site.random, [0, size.height - 1]));
	const beside = sidesOfSeat(size, chest);
	const hidden = cellsOf(size).filter(cell => distanceBetween(size, cell, chest) <= 2);
	for (let tries = 1; ; tries++) {
		const room = dealTraps(site, card, {size, rock: [chest], safe: [pick(site.random, beside)], hidden});
		const atHand = tries < fussyTries ? findingsOf(sightOf(room), 'leap').safe : [];
		if (!beside.some(cell => room.open.includes(cell) || atHand.includes(cell)))
			return seat.set(roomAround(site, card, room), chest);
	}
}

/** A guardian on a rock in the middle, with some safe tile around it still hidden. */
export function dealThrone(site: Site, card: Card): DealtRoom {
	const size = square(7);
	const throne = centreOf(size);
	const ring = cellsAround(size, throne, eightAround);
	for (;;) {
		const room = dealTraps(site, card, {size, rock: [throne], hidden: ring});
		if (ring.some(cell => room.tiles[cell] === '.' && !room.open.includes(cell)))
			return seat.set(roomAround(site, card, room), throne);
	}
}

export function dealMaze(site: Site, card: Card): DealtRoom {
	const size = square(8);
	const pillars: Point[] = [
		[2, 2],
		[5, 2],
		[2, 5],
		[5, 5],
	];
	const walls = pillars.flatMap(([x, y]) => [
		cellAt(size, x, y),
		pick(site.random, sidesOfSeat(size, cellAt(size, x, y))),
	]);
	return dealHall(site, card, {size, rock: walls});
}

const heads: readonly {readonly corner: Point; readonly size: Size; readonly voice: string}[] = [
	{corner: [0, 0], size: {width: 4, height: 5}, voice: 'liar'},
	{corner: [5, 0], size: {width: 4, height: 5}, voice: 'heavy'},
	{corner: [0, 6], size: {width: 9, height: 3}, voice: 'plain'},
];

/** Three small boards with rock between, each in a voice of its own. */
export function dealHeads(site: Site, card: Card): DealtRoom {
	const small = {
		forced: {least: 1, most: card.grade},
		longest: {least: 2, most: 2},
		steps: numbers.deal.steps / heads.length,
	};
	const all = heads.map(({corner, size, voice}) => ({
		corner,
		play: enterRoom(dealTraps(site, withRule(card, voice), {...small, size})),
	}));
	return roomWith(site, card, square(9), all);
}
