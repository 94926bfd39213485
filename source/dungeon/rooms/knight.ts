import type {Point} from '../../board/grid.js';
import {dealTraps} from '../deal.js';
import {sizeAt} from '../difficulty.js';
import {shellOf} from '../shell.js';
import type {RoomKind} from './kind.js';

const knightMoves: readonly Point[] = [
	[-1, -2],
	[1, -2],
	[-2, -1],
	[2, -1],
	[-2, 1],
	[2, 1],
	[-1, 2],
	[1, 2],
];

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
