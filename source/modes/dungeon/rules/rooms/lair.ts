import {dealDangers} from '../dealer/deal.js';
import {dangerCount, sizeAt} from '../dealer/difficulty.js';
import {byReasoning} from '../dealer/judge.js';
import {shellOf} from '../floors/shell.js';
import type {RoomKind} from '../model/kind.js';
import {commonLevels, hordeOf} from '../monsters.js';

const density = 1.3;

export const lair: RoomKind = {
	id: 'lair',
	name: 'lair',
	plural: 'lairs',
	letter: 'L',
	colour: 'red',
	rule: 'Clues add the levels of monsters.',
	introduction: [
		'Clues add up monster levels. Dig those no stronger than you, and grow.',
		'Each level above yours costs a heart. Outgrow them all and they flee.',
	],
	reward: 'a charge',
	weight: 3,
	firstDepth: 2,
	ring: 2,
	monsters: 'unguarded',
	deal(site) {
		const shell = shellOf(site, sizeAt(site.depth, -1));
		const horde = hordeOf(dangerCount(site, shell, density), Math.min(commonLevels, site.depth + 1));
		return dealDangers(site, shell, horde, byReasoning(site));
	},
};
