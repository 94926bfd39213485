import {cellName} from '../../../../board/coordinates.js';
import {weightAt} from '../../../../board/field.js';
import {doubtfulAmong, examined} from '../encounters/logic.js';
import type {Ability} from '../model/ability.js';

export const probe: Ability = {
	id: 'probe',
	name: 'Probe',
	cost: 1,
	description: 'Safely uncovers or flags one tile.',
	aim: 'tile',
	preview: ({board}, {cell}) => doubtfulAmong(board, [cell]),
	use({board}, {cell}) {
		const name = cellName(board.field, cell);
		if (doubtfulAmong(board, [cell]).length === 0) return `${name} is known already: probe a hidden tile.`;
		return {board: examined(board, [cell]), event: {type: 'probed', cell, weight: weightAt(board.field, cell)}};
	},
};
