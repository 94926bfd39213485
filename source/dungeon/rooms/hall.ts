import {dealTraps} from '../deal.js';
import {sizeAt} from '../difficulty.js';
import {shellOf} from '../shell.js';
import type {RoomKind} from './kind.js';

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
