import {dealDangers} from '../dealer/deal.js';
import {dangerCount, gentleReasoning, gentleSize, sizeAt, stageAt} from '../dealer/difficulty.js';
import {byReasoning} from '../dealer/judge.js';
import {shellOf} from '../floors/shell.js';
import type {RoomKind} from '../model/kind.js';
import {commonLevels, hordeOf} from '../monsters.js';

const density = 1.3;

export const stairs: RoomKind = {
	id: 'stairs',
	name: 'stair room',
	plural: 'stair rooms',
	letter: '>',
	colour: 'red',
	rule: 'Clues add levels. Slay the guardian.',
	introduction: [
		'Clues add up monster levels. Dig those no stronger than you, and grow.',
		'Each level above yours costs a heart. Slay the strongest, the guardian.',
	],
	reward: 'the way down',
	weight: 1,
	firstDepth: 1,
	isDeadEnd: true,
	isExit: true,
	legend: 'The stair room has one door.',
	worth: 3,
	monsters: 'guarded',
	deal(site) {
		const isGentle = site.depth === 1;
		const shell = shellOf(site, isGentle ? gentleSize : sizeAt(site.depth, -1));
		const levels = Math.min(commonLevels, 2 + Math.floor((site.depth + 1) / 3));
		const horde = hordeOf(dangerCount(site, shell, density) - 1, levels);
		return dealDangers(
			site,
			shell,
			`${horde}${levels + 1}`,
			byReasoning(site, isGentle ? gentleReasoning : stageAt(site.depth)),
		);
	},
};
