import {randomFrom} from '../../../board/random.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {dealBoard} from '../../../solver/ruled/leaps/deal.js';
import type {BoardKey} from './ruleset.js';

/** Apart from the content, so that a thread which deals ahead loads none. */
export function dealKey({seed, order}: BoardKey): RuledRoom {
	return dealBoard(order, randomFrom(seed));
}
