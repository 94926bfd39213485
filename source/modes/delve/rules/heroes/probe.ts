import {cellName} from '../../../../board/coordinates.js';
import type {Cell} from '../../../../board/grid.js';
import type {Run} from '../../../../run/model/run.js';
import {raising, told} from '../../../../run/model/turn.js';
import type {Ability, Effect} from '../../../../run/ruleset/ability.js';
import {doubtfulIn, isDanger, isLair, revealed} from '../boards.js';
import {lackOfHearts, tallyOf, withTally} from '../effects.js';
import {numbers} from '../numbers.js';

const keyUsed = 'key';
const paid = 'probe paid';

/** Opens or marks one tile, or says why there is no need. */
export function probing(run: Run, cell: Cell): Required<Pick<Effect, 'run' | 'message'>> | string {
	const name = cellName(run.room.board.field, cell);
	if (doubtfulIn(run, [cell]).length === 0) return `${name} is known already: probe a hidden tile.`;
	const danger = isLair(run.room) ? 'hides a monster' : 'is trapped';
	return {run: revealed(run, [cell]), message: `You probe ${name}: it ${isDanger(run, cell) ? danger : 'is safe'}.`};
}

/** The runes on which a Probe would be free. */
export function freeRunes(run: Run): Cell[] {
	return tallyOf(run, keyUsed) > 0 ? [] : doubtfulIn(run, run.room.runes);
}

/** Every hero's way out. It is paid for in hearts, so it costs no charge. */
export const probe: Ability = {
	id: 'probe',
	name: 'Probe',
	description: 'For a heart, safely opens or marks one tile.',
	cost: 0,
	aim: 'tile',
	obstacle: ({run}) => (freeRunes(run).length > 0 ? undefined : lackOfHearts(run, numbers.probeHearts)),
	preview: ({run}, {cell}) => doubtfulIn(run, [cell]),
	use({run}, {cell}) {
		const effect = probing(run, cell);
		if (typeof effect === 'string') return effect;
		if (freeRunes(run).includes(cell)) return {...effect, run: withTally(effect.run, keyUsed)};
		const owing = withTally({...effect.run, hearts: run.hearts - numbers.probeHearts}, paid);
		return lackOfHearts(run, numbers.probeHearts) ?? {run: owing, message: `${effect.message} That cost a heart.`};
	},
	on: {
		// An ability raises no events of its own, so the heart that it took is told of here.
		used: ({run}) =>
			tallyOf(run, paid) > 0
				? raising(told(withTally(run, paid, -1)), {type: 'bled', hearts: numbers.probeHearts})
				: undefined,
	},
};
