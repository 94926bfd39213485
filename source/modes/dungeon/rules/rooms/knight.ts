import {knightMoves} from '../../../../board/rules/reaches/knight.js';
import {dealTraps} from '../dealer/deal.js';
import {sizeAt} from '../dealer/difficulty.js';
import {shellOf} from '../floors/shell.js';
import type {RoomKind} from '../model/kind.js';

/** Its clues overlap little, which makes it easy at the density of a hall. */
const density = 1.35;

export const knight: RoomKind = {
	id: 'knight',
	name: "knight's court",
	plural: "knight's courts",
	letter: 'K',
	colour: 'cyan',
	rule: "Clues count a knight's move away.",
	introduction: ["Clues here count the tiles a knight's move away: two along, one aside."],
	reward: 'a charge',
	weight: 7,
	firstDepth: 3,
	// Smaller than a hall, because each of its clues takes longer to read.
	deal: site => dealTraps(site, shellOf(site, sizeAt(site.depth, -1), knightMoves), density),
};
