/** How the clever bot plays a room. */
import {type Cell, distanceBetween, pointOf} from '../../../../board/grid.js';
import type {RunMove} from '../../../../run/model/turn.js';
import type {ProvenGrade} from '../../../../solver/ruled/proof.js';
import {numbers} from '../numbers.js';
import type {DelveSight} from '../sight/sight.js';
import type {Outlook, PayingGrade} from './bot.js';
import {bestOf, countAround, doubtfulTiles, nearestTo, plainMove, type Reader} from './reading.js';

/** How a player reads a room, and the hardest reasoning that they manage. */
export type Eye = {readonly read: Reader; readonly limit: PayingGrade};

/** In gold. A tile that opens beside another paying one is likely to make that one plain. */
const spoiling = 0.3;
const ownSlot = 1;

function chestIn({room}: DelveSight): Cell | undefined {
	const chest = room.tiles.findIndex(({feature}) => feature === 'chest');
	return chest < 0 ? undefined : chest;
}

function bestLeap({sight, payAt}: Outlook, safe: (grade: ProvenGrade) => readonly Cell[], eye: Eye): Cell | undefined {
	const {room} = sight;
	const paying = safe(eye.limit).filter(cell => !safe('plain').includes(cell));
	const chest = chestIn(sight);
	return bestOf(paying, cell => {
		const pay = payAt(cell, safe('leap').includes(cell) ? 'leap' : 'deep');
		const endsRoom = chest !== undefined && distanceBetween(room, cell, chest) === 1;
		return endsRoom ? -10 : pay - spoiling * countAround(room, cell, paying);
	});
}

function ownAbility({abilities}: DelveSight, id: string): boolean {
	return abilities[ownSlot]?.id === id && abilities[ownSlot].obstacle === undefined;
}

/** A new clue in the thick of the unknown makes new leaps, and an ability does not end the row as Tidy would. */
function newFact(sight: DelveSight): RunMove | undefined {
	const {room, abilities} = sight;
	const {aim, obstacle} = abilities[ownSlot] ?? {};
	if (obstacle !== undefined || aim === 'none' || chestIn(sight) !== undefined) return undefined;
	const doubtful = doubtfulTiles(room);
	const lacksTotal = (cell: Cell): boolean => room.boards[0]?.rowTotals[pointOf(room, cell)[1]] === null;
	const targets = aim === 'line' ? doubtful.filter(cell => room.boards.length === 1 && lacksTotal(cell)) : doubtful;
	const cell = bestOf(targets, target => -Math.abs(countAround(room, target, doubtful) - 6));
	return cell === undefined ? undefined : {type: 'use', slot: ownSlot, target: {cell, line: 'row'}};
}

/** A heart that is not needed is worth a stronger monster's loot. */
function boldKill({room, hearts, depth}: DelveSight): RunMove | undefined {
	const spare = hearts - (depth < numbers.run.amuletDepth ? 2 : 1);
	const above = room.tiles.map(({state, level = 0}) =>
		state === 'certain-trap' && room.lair && !room.isDark ? level - room.lair.strength : 0,
	);
	const cell = above.findIndex(levels => levels > 0 && levels <= spare);
	return cell < 0 ? undefined : {type: 'dig', cell};
}

function easyMove(sight: DelveSight, plain: readonly Cell[]): RunMove | undefined {
	const chest = chestIn(sight);
	const cell = chest === undefined ? undefined : nearestTo(sight.room, chest, plain);
	if (cell !== undefined) return {type: 'dig', cell};
	const isRowWorthKeeping = sight.multiplier > 2 && doubtfulTiles(sight.room).length > 2 * plain.length + 8;
	if (!isRowWorthKeeping || sight.room.isDark) return plainMove(sight, plain);
	const focus: RunMove | undefined =
		ownAbility(sight, 'focus') && sight.bans.tidy === undefined ? {type: 'use', slot: ownSlot} : undefined;
	return focus ?? newFact(sight) ?? plainMove(sight, plain);
}

/** Probes the runes of a vault, the most hemmed in first: for nothing, then for a charge, then for a heart. */
function unlocking({room, abilities}: DelveSight): RunMove | undefined {
	const doubtful = doubtfulTiles(room);
	const runes = room.runes.filter(rune => doubtful.includes(rune));
	const cell = bestOf(runes, rune => countAround(room, rune, doubtful));
	const slots = room.freeRunes.length > 0 ? [0] : [ownSlot, 0];
	const slot = slots.find(each => abilities[each]?.aim === 'tile' && abilities[each].obstacle === undefined);
	return cell === undefined || slot === undefined ? undefined : {type: 'use', slot, target: {cell}};
}

/** None where the bot is stuck. */
export function leaping(outlook: Outlook, eye: Eye): RunMove | undefined {
	const {sight} = outlook;
	const found: Partial<Record<ProvenGrade, readonly Cell[]>> = {};
	const safe = (grade: ProvenGrade): readonly Cell[] => (found[grade] ??= eye.read(sight.room, grade).safe);
	if (sight.room.isDark && safe('plain').length > 0) return plainMove(sight, safe('plain'));
	const cell = bestLeap(outlook, safe, eye);
	if (cell !== undefined) {
		const hexes = ownAbility(sight, 'hex') && sight.streak === 0 && !sight.room.isDark;
		return hexes ? {type: 'use', slot: ownSlot} : {type: 'dig', cell};
	}
	if (safe('plain').length === 0) return unlocking(sight);
	return boldKill(sight) ?? easyMove(sight, safe('plain'));
}
