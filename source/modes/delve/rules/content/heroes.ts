import {cellsAround} from '../../../../board/grid.js';
import type {Hero, Stance} from '../ruleset.js';
import {fourSides, lastLength, plus, rowOf, times} from './terms.js';

const rhythm = (stance: Stance, length: number | undefined) => times(1 + 0.75 * Math.min(2, rowOf(stance, length)));

export const heroes: readonly Hero[] = [
	{
		id: 'rogue',
		name: 'Rogue',
		text: 'Treads lightly: a leap that proves no trap does x1.5 damage.',
		proof: ({traps}) => traps.length === 0 && times(1.5),
		powerText: 'Uncovers one tile, and your next leap stops whatever the foe is about to do.',
		power: {id: 'pick', name: 'Pick', uses: 1, uncovers: cell => [cell], next: {parries: true}},
	},
	{
		id: 'squire',
		name: 'Squire',
		text: 'For a first run: a trap takes only one heart. A leap of 2 or 3 clues does 6 more damage.',
		length: length => length <= 3 && plus(6),
		terms: {trapHearts: -2},
		powerText: 'Uncovers a tile and those at its sides, and the foe waits a move longer.',
		power: {
			...{id: 'flare', name: 'Flare', uses: 3, delays: 1},
			uncovers: (cell, size) => [cell, ...cellsAround(size, cell, fourSides)],
		},
	},
	{
		id: 'scholar',
		name: 'Scholar',
		text: 'Lives on long leaps: one of 4 clues or more does 20 more damage.',
		length: length => length >= 4 && plus(20),
		powerText: 'Uncovers three tiles of a row, and your next leap gains 8 damage a clue.',
		power: {
			...{id: 'tally', name: 'Tally', uses: 2},
			uncovers: (cell, size) => [cell, ...cellsAround(size, cell, fourSides.slice(1, 3))],
			next: {length: length => plus(8 * length)},
		},
	},
	{
		id: 'witch',
		name: 'Witch',
		text: 'Hunts traps: a leap that also proves one does x1.5 damage.',
		proof: ({traps}) => traps.length > 0 && times(1.5),
		powerText: 'Uncovers one tile. If it is a trap, your next leap does x2 damage.',
		power: {id: 'hex', name: 'Hex', uses: 2, uncovers: cell => [cell], needsTrap: true, next: {always: () => times(2)}},
	},
	{
		id: 'monk',
		name: 'Monk',
		text: 'Keeps a rhythm: each leap just before with as many clues adds 75% damage, up to x2.5.',
		length: (length, stance) => rhythm(stance, length),
		powerText: 'Uncovers one tile, and your next leap has the bonus of your rhythm at any length.',
		power: {
			...{id: 'focus', name: 'Focus', uses: 2},
			uncovers: cell => [cell],
			next: {length: (length, stance) => length !== lastLength(stance) && rhythm(stance, lastLength(stance))},
		},
	},
];
