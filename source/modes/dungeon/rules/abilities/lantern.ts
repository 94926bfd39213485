import {cellName} from '../../../../board/coordinates.js';
import {type Cell, cellsAround, eightAround} from '../../../../board/grid.js';
import type {AbilityTarget} from '../../../../run/aim.js';
import {dangersAmong, doubtfulAmong, examined} from '../encounters/logic.js';
import type {Ability} from '../model/ability.js';
import type {Scene} from '../model/encounter.js';

function lit({board}: Scene, {cell}: AbilityTarget): Cell[] {
	return doubtfulAmong(board, [cell, ...cellsAround(board.field, cell, eightAround)]);
}

export const lantern: Ability = {
	id: 'lantern',
	name: 'Lantern',
	cost: 3,
	description: 'Uncovers or flags every tile of a 3x3 block.',
	aim: 'tile',
	preview: lit,
	use(scene, target) {
		const name = cellName(scene.board.field, target.cell);
		const cells = lit(scene, target);
		if (cells.length === 0) return `Nothing is hidden around ${name}.`;
		const dangers = dangersAmong(scene.board, cells).length;
		return {board: examined(scene.board, cells), event: {type: 'lit', cell: target.cell, dangers}};
	},
};
