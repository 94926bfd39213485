/** What gold buys, and a prize offers, once the slots are full. A tome takes no slot, and can be had again. */
import type {Piece} from '../ruleset.js';
import {plus} from './terms.js';

function tome(id: string, name: string, clues: number, adds: number, orMore = false): Piece {
	return {
		id,
		name,
		text: `A leap of ${clues} clues${orMore ? ' or more' : ''} strikes for ${adds} more, for good.`,
		length: (length, _, count) => (orMore ? length >= clues : length === clues) && plus(adds * count),
	};
}

export const tomes: readonly Piece[] = [
	tome('twos', 'Tome II', 2, 4),
	tome('threes', 'Tome III', 3, 6),
	tome('fours', 'Tome IV', 4, 10),
	tome('fives', 'Tome V', 5, 12, true),
];
