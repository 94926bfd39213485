import type {RunMove} from '../../../../run/model/turn.js';
import type {DelveSight} from '../sight/sight.js';
import type {DelveBot, Outlook} from './bot.js';
import {easiestIn, plainMove, provable} from './reading.js';

function solving(sight: DelveSight): RunMove | undefined {
	const {room} = sight;
	const plain = plainMove(sight, provable(room, 'plain').safe);
	if (plain) return plain;
	const cell = easiestIn(room);
	if (cell !== undefined) return {type: 'dig', cell};
	const [rune] = room.freeRunes;
	return rune === undefined ? undefined : {type: 'use', slot: 0, target: {cell: rune}};
}

function taking({offers, wares, room}: DelveSight): RunMove | undefined {
	const [offer] = offers;
	if (offer) return offer.needsSlot ? {type: 'act', verb: 'pass'} : offer.move;
	if (room.type === 'shop') return undefined;
	// Of all bargains, the one that it sees through is giving up Tidy.
	return wares.find(({obstacle, id}) => obstacle === undefined && id !== 'toil')?.move;
}

/** The stairs once they are seen; before that the first new door, and failing one, the first new room on the map. */
function wandering({sight, map}: Outlook): RunMove {
	const [way] = sight.ways;
	if (way) return way.move;
	const doors = sight.room.doors.filter(({behind, obstacle}) => !behind.isVisited && obstacle === undefined);
	const door = doors.find(({behind}) => behind.type === 'stairs') ?? doors[0];
	const isNew = map().cells.map(({glimpse, isReachable}) => isReachable && glimpse?.isVisited === false);
	return door?.move ?? {type: 'go', room: isNew.indexOf(true)};
}

/** Solves well and plans nothing: it tidies, takes the easiest proof and the first offer, and buys a shard when it can. */
export function careless(): DelveBot {
	return outlook => {
		const {sight} = outlook;
		return taking(sight) ?? (sight.room.isCleared ? undefined : solving(sight)) ?? wandering(outlook);
	};
}
