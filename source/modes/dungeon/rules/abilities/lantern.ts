import {cellName} from '../../../../board/coordinates.js';
import {type Cell, cellsAround, eightAround} from '../../../../board/grid.js';
import {dangersTold, doubtfulAmong, examined} from '../../../../run/encounters/examine.js';
import type {Target} from '../../../../run/model/turn.js';
import type {Ability} from '../../../../run/ruleset/ability.js';
import type {Scene} from '../../../../run/ruleset/piece.js';

function lit({board}: Scene, {cell}: Target): Cell[] {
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
		const message = `Your lantern shows ${dangersTold(scene, cells)} around ${name}.`;
		return {board: examined(scene.board, cells), message};
	},
};
