import {dealTraps} from '../dealer/deal.js';
import {atLeast, gentleReasoning, gentleSize} from '../dealer/difficulty.js';
import {byReasoning} from '../dealer/judge.js';
import {shellOf} from '../floors/shell.js';
import type {RoomKind} from '../model/kind.js';

/** With fewer, the landings alone would open most of so small a room. */
const leastTraps = 12;

export const shrine: RoomKind = {
	id: 'shrine',
	name: 'shrine',
	plural: 'shrines',
	letter: 'S',
	colour: 'magenta',
	rule: 'Clues count 8 around. It holds a gift.',
	introduction: ['Clear a shrine to choose a gift: an ability, a charge slot or a heart.'],
	reward: 'a gift',
	weight: 12,
	firstDepth: 1,
	neverTouches: ['lair', 'shrine'],
	legend: 'No shrine touches a lair, or another shrine.',
	gifts: 1,
	// At every depth it is as sparse as the first floor.
	deal: site =>
		dealTraps(
			atLeast(leastTraps, {...site, depth: 1}),
			shellOf(site, gentleSize),
			1,
			byReasoning(site, gentleReasoning),
		),
};
