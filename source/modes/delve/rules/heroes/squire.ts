import {type Cell, cellsAround, eightAround} from '../../../../board/grid.js';
import type {Run} from '../../../../run/model/run.js';
import {told} from '../../../../run/model/turn.js';
import {counted} from '../../../../text/phrases.js';
import {doubtfulIn, revealed} from '../boards.js';
import {isSpent, withSpent} from '../effects.js';
import type {Hero} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {percent} from '../words.js';

const {goldFactor} = numbers.heroes.squire;
const armour = 'armour';

function flared(run: Run, cell: Cell): Cell[] {
	return doubtfulIn(run, [cell, ...cellsAround(run.room.board.field, cell, eightAround)]);
}

export const squire: Hero = {
	id: 'squire',
	name: 'Squire',
	description: 'For a first run: armour forgives a mistake.',
	ability: {
		id: 'flare',
		name: 'Flare',
		description: 'Safely opens or marks a 3x3 block.',
		cost: numbers.abilities.flare,
		aim: 'tile',
		preview: ({run}, {cell}) => flared(run, cell),
		use({run}, {cell}) {
			const cells = flared(run, cell);
			if (cells.length === 0) return 'All is known there: aim at hidden tiles.';
			return {run: revealed(run, cells), message: `The flare shows ${counted(cells.length, 'tile')}.`};
		},
	},
	passive: 'Armour survives one trap on each floor.',
	drawback: `You earn ${percent(1 - goldFactor)} less.`,
	beforeHarm: ({run}, {source, place}) =>
		source === 'trap' && !isSpent(run, armour)
			? told(
					withSpent(run, armour),
					`Your armour takes the trap at ${place}, and is dented until the stairs. The next trap kills.`,
				)
			: undefined,
	gauges: ({run}) => [{id: armour, label: 'Armour', value: Number(!isSpent(run, armour)), most: 1}],
	adjust: {gold: (_, amount) => amount * goldFactor},
};
