import {cellsAround, eightAround} from '../../../../board/grid.js';
import type {Guardian} from '../model/pieces.js';
import {seat} from '../model/state.js';
import {numbers} from '../numbers.js';
import {times} from '../words.js';

const factor = numbers.guardians.queen;

export const queen: Guardian = {
	id: 'queen',
	name: 'The Queen',
	description: `She falls when her ring is open, and leaps in it pay ${times(factor)}.`,
	letter: 'Q',
	rules: ['crowded'],
	arena: 'throne',
	adjust: {
		leapFactor: ({run, board}, sofar, {cell}) =>
			cellsAround(board.field, seat.of(run.room) ?? 0, eightAround).includes(cell) ? sofar * factor : sofar,
	},
};
