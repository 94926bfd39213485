import {dealTraps} from '../deal.js';
import {gentleReasoning, gentleSize} from '../difficulty.js';
import {byReasoning} from '../judge.js';
import {shellOf} from '../shell.js';
import type {RoomKind} from './kind.js';

export const shrine: RoomKind = {
	id: 'shrine',
	name: 'shrine',
	plural: 'shrines',
	letter: 'S',
	colour: 'magenta',
	rule: 'Clues count 8 around. It holds a gift.',
	introduction: ['Clear a shrine to choose a gift: an ability, a charge slot or a heart.'],
	reward: 'a gift',
	weight: 8,
	firstDepth: 1,
	neverTouches: ['lair'],
	legend: 'No shrine touches a lair.',
	gifts: 1,
	// At every depth it is as sparse as the first floor.
	deal: site => dealTraps({...site, depth: 1}, shellOf(site, gentleSize), 1, byReasoning(gentleReasoning)),
};
