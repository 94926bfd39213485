import {checkDungeon} from '../../../../run/settings.js';
import type {Run, RunStart} from '../model/run.js';
import {kindAt, type Ruleset} from '../ruleset.js';
import {descentTo} from './travel.js';

/**
 * A new run, inside its entrance room; `openingMessages` has its first words. It starts on floor 1 unless `depth` is
 * given. Throws an InputError, with the range, for a setting that is out of range.
 */
export function startRun(ruleset: Ruleset, start: RunStart): Run {
	const {id, daily, seed, floorSize, traps, depth = 1} = start;
	checkDungeon(start, depth);
	const floor = {seed, floorSize, traps, depth};
	const descent = descentTo(ruleset, floor);
	const {firstAbility, numbers} = ruleset;
	return {
		...floor,
		...descent,
		id,
		...(daily !== undefined && {daily}),
		status: 'alive',
		hasAmulet: false,
		score: 0,
		roomsCleared: 0,
		hearts: numbers.firstHearts,
		charges: numbers.firstCharges,
		maxCharges: numbers.firstCharges,
		abilities: [firstAbility.id],
		met: [kindAt(ruleset, descent.plan, descent.room.at).id, firstAbility.id],
		revision: ruleset.revision,
		origin: {depth},
		moves: '',
	};
}
