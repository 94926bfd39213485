import {cellsOf, pointOf} from '../../../../board/grid.js';
import {isLair, placeOf, withTotalAt} from '../boards.js';
import type {Hero} from '../model/pieces.js';
import {numbers} from '../numbers.js';

const {deep, topMultiplier} = numbers.heroes.scholar;

export const scholar: Hero = {
	id: 'scholar',
	name: 'Scholar',
	description: 'Lives on long proofs, and makes new facts.',
	ability: {
		id: 'tally',
		name: 'Tally',
		description: 'Shows the traps in a row or a column.',
		cost: numbers.abilities.tally,
		aim: 'line',
		obstacle: ({run}) => (isLair(run.room) ? 'Monsters will not be tallied.' : undefined),
		preview({run, board: {field}}, {cell, line}) {
			const axis = line === 'column' ? 0 : 1;
			const inLine = cellsOf(field).filter(other => pointOf(field, other)[axis] === pointOf(field, cell)[axis]);
			return inLine.filter(other => placeOf(run.room, other)?.index === (placeOf(run.room, cell)?.index ?? -1));
		},
		use({run}, {cell, line = 'row'}) {
			const after = withTotalAt(run, cell, line);
			return after === run
				? `That ${line} has no total left to show.`
				: {run: after, message: `The wall shows that ${line}'s traps.`};
		},
	},
	passive: `Deep digs pay ${deep} more.`,
	drawback: `The multiplier stops ${numbers.pay.topMultiplier - topMultiplier} lower.`,
	adjust: {
		leap: (_, base, {grade}) => (grade === 'deep' ? base + deep : base),
		topMultiplier: (_, top) => top - numbers.pay.topMultiplier + topMultiplier,
	},
};
