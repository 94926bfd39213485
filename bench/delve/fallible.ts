import {pick, randomFrom} from '../../source/board/random.js';
import type {DelveBot} from '../../source/modes/delve/rules/bots/bot.js';
import {clever} from '../../source/modes/delve/rules/bots/clever.js';
import {doubtfulTiles, easiestIn, type Reader} from '../../source/modes/delve/rules/bots/reading.js';

const digsPerMisread = 200;

/**
 * Plans as the clever bot does, but sees no further than two facts, and misreads one dig in 200: it then digs a tile
 * that those facts show to be a trap, or failing one, any hidden tile. When stuck it pays for a Probe while it has hearts
 * to spare, and then takes a hint.
 */
export function fallible(seed: string, read: Reader): DelveBot {
	const random = randomFrom(seed, 'misreads');
	const plan = clever({read, limit: 'leap'});
	let hints = 0;
	return outlook => {
		const {room, hearts, abilities, bans, offers} = outlook.sight;
		const isStuck = !room.isCleared && offers.length === 0 && read(room, 'leap').safe.length === 0;
		if (isStuck && room.type !== 'vault') {
			const cell = pick(random, doubtfulTiles(room));
			const probes = abilities[0]?.obstacle === undefined && hearts > 2;
			if (probes) return {type: 'use', slot: 0, target: {cell}};
			if (bans.hint !== undefined) return {type: 'dig', cell};
			// The second step of a hint names the easiest tile.
			return ++hints % 3 > 0 ? {type: 'act', verb: 'hint', values: [0]} : {type: 'dig', cell: easiestIn(room) ?? cell};
		}
		const move = plan(outlook);
		if (move.type !== 'dig' || random.below(digsPerMisread) > 0) return move;
		const doubtful = doubtfulTiles(room);
		const traps = read(room, 'leap').traps.filter(cell => doubtful.includes(cell));
		return doubtful.length > 0 ? {type: 'dig', cell: pick(random, traps.length > 0 ? traps : doubtful)} : move;
	};
}
