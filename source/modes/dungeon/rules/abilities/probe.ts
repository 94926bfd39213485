import {cellName} from '../../../../board/coordinates.js';
import {weightAt} from '../../../../board/field.js';
import {doubtfulAmong, examined} from '../../../../run/encounters/examine.js';
import type {Ability} from '../../../../run/ruleset/ability.js';

export const probe: Ability = {
	id: 'probe',
	name: 'Probe',
	cost: 1,
	description: 'Safely uncovers or flags one tile.',
	aim: 'tile',
	preview: ({board}, {cell}) => doubtfulAmong(board, [cell]),
	use({board, kind}, {cell}) {
		const name = cellName(board.field, cell);
		if (doubtfulAmong(board, [cell]).length === 0) return `${name} is known already: probe a hidden tile.`;
		const weight = weightAt(board.field, cell);
		const danger = kind.monsters ? `hides a monster of level ${weight}` : 'is trapped';
		return {board: examined(board, [cell]), message: `You probe ${name}: it ${weight > 0 ? danger : 'is safe'}.`};
	},
};
