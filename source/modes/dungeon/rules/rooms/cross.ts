import {crossArms} from '../../../../board/rules/reaches/cross.js';
import {dealTraps} from '../dealer/deal.js';
import {sizeAt} from '../dealer/difficulty.js';
import {shellOf} from '../floors/shell.js';
import type {RoomKind} from '../model/kind.js';

/** Its clues overlap little, which makes it easy at the density of a hall. */
const density = 1.5;

export const cross: RoomKind = {
	id: 'cross',
	name: 'crossing',
	plural: 'crossings',
	letter: 'X',
	colour: 'blue',
	rule: 'Clues count 2 tiles each straight way.',
	introduction: ['Clues here count two tiles up, down, left and right, and no diagonals.'],
	reward: 'a charge',
	weight: 6,
	firstDepth: 2,
	deal: site => dealTraps(site, shellOf(site, sizeAt(site.depth, -1), crossArms), density),
};
