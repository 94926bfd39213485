/** What gold buys once the slots are full. A tome takes no slot, and can be bought again. */
import type {Piece} from '../ruleset.js';
import {plus} from './terms.js';

function tome(id: string, clues: number, adds: number, orMore = false): Piece {
	return {
		id,
		name: `Tome of ${clues}`,
		text: `A proof of ${clues} clues${orMore ? ' or more' : ''} strikes for ${adds} more, for good.`,
		length: (length, _, count) => (orMore ? length >= clues : length === clues) && plus(adds * count),
	};
}

export const tomes: readonly Piece[] = [
	tome('twos', 2, 4),
	tome('threes', 3, 6),
	tome('fours', 4, 8),
	tome('fives', 5, 10, true),
];
