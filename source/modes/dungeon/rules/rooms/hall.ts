import {dealTraps} from '../dealer/deal.js';
import {sizeAt} from '../dealer/difficulty.js';
import {shellOf} from '../floors/shell.js';
import type {RoomKind} from '../model/kind.js';

export const hall: RoomKind = {
	id: 'hall',
	name: 'hall',
	plural: 'halls',
	letter: 'H',
	colour: 'white',
	rule: 'Clues count the 8 tiles around.',
	introduction: ['Open every safe tile, or flag every trap (one try).'],
	reward: 'a charge',
	weight: 4,
	firstDepth: 1,
	ring: 2,
	deal: site => dealTraps(site, shellOf(site, sizeAt(site.depth))),
};
