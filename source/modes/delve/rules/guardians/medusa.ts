import {pointOf} from '../../../../board/grid.js';
import type {Guardian} from '../model/pieces.js';
import {seat} from '../model/state.js';
import {numbers} from '../numbers.js';
import {times} from '../words.js';

const factor = numbers.guardians.medusa;

export const medusa: Guardian = {
	id: 'medusa',
	name: 'Medusa',
	description: `A leap in her row or column pays nothing; on a diagonal, ${times(factor)}.`,
	letter: 'M',
	rules: ['sight'],
	arena: 'pillar',
	adjust: {
		leapFactor({run, board: {field}}, sofar, {cell}) {
			const [[x, y], [herX, herY]] = [pointOf(field, cell), pointOf(field, seat.of(run.room) ?? 0)];
			if (x === herX || y === herY) return 0;
			return Math.abs(x - herX) === Math.abs(y - herY) ? sofar * factor : sofar;
		},
	},
};
