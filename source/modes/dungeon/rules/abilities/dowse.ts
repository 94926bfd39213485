import {type Cell, cellsOf, pointOf} from '../../../../board/grid.js';
import type {AbilityTarget} from '../../../../run/aim.js';
import {dangersAmong, doubtfulAmong, examined} from '../encounters/logic.js';
import type {Ability} from '../model/ability.js';
import type {Scene} from '../model/encounter.js';
import {lineName} from '../words.js';

function dowsed({board}: Scene, {cell, line}: AbilityTarget): Cell[] {
	const axis = line === 'column' ? 0 : 1;
	const place = pointOf(board.field, cell)[axis];
	const cells = cellsOf(board.field).filter(other => pointOf(board.field, other)[axis] === place);
	return doubtfulAmong(board, cells);
}

export const dowse: Ability = {
	id: 'dowse',
	name: 'Dowse',
	cost: 3,
	description: 'Uncovers or flags a whole row or column.',
	aim: 'line',
	preview: dowsed,
	use(scene, target) {
		const {board} = scene;
		const cells = dowsed(scene, target);
		if (cells.length === 0) return `Nothing is hidden in ${lineName(board.field, target)}.`;
		return {
			board: examined(board, cells),
			event: {type: 'dowsed', ...target, dangers: dangersAmong(board, cells).length},
		};
	},
};
