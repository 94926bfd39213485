import {cellsAround} from '../../../../board/grid.js';
import {sides} from '../../../../board/rules/shape.js';
import {doubtfulIn, isDanger} from '../boards.js';
import type {Guardian} from '../model/pieces.js';
import {numbers} from '../numbers.js';

const perCoil = numbers.guardians.serpent;

export const serpent: Guardian = {
	id: 'serpent',
	name: 'The Serpent',
	description: `A leap pays ${perCoil} more for each marked coil at its sides.`,
	letter: 'S',
	rules: ['serpent'],
	arena: 'open',
	adjust: {
		leap({run, board}, base, {cell}) {
			const beside = cellsAround(board.field, cell, sides);
			const doubtful = doubtfulIn(run, beside);
			return base + perCoil * beside.filter(other => !doubtful.includes(other) && isDanger(run, other)).length;
		},
	},
};
