import {columnName} from '../../../../board/coordinates.js';
import {type Cell, cellsOf, pointOf} from '../../../../board/grid.js';
import {dangersTold, doubtfulAmong, examined} from '../../../../run/encounters/examine.js';
import type {Target} from '../../../../run/model/turn.js';
import type {Ability} from '../../../../run/ruleset/ability.js';
import type {Scene} from '../../../../run/ruleset/piece.js';

function dowsed({board}: Scene, {cell, line}: Target): Cell[] {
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
		const [x, y] = pointOf(board.field, target.cell);
		const name = target.line === 'column' ? `column ${columnName(x)}` : `row ${y + 1}`;
		const cells = dowsed(scene, target);
		if (cells.length === 0) return `Nothing is hidden in ${name}.`;
		return {board: examined(board, cells), message: `Your rod finds ${dangersTold(scene, cells)} in ${name}.`};
	},
};
