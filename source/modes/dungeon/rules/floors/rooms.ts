import type {Cell} from '../../../../board/grid.js';
import {randomFrom} from '../../../../board/random.js';
import {patternAt} from '../../../../run/floors/plan.js';
import type {Site} from '../model/kind.js';
import type {LaidFloor, Room} from '../model/run.js';
import {kindAt, type Ruleset} from '../ruleset.js';

/** Each room draws on a stream of its own, so that the route taken changes nothing. */
export function siteOf(ruleset: Ruleset, {seed, traps, depth, plan}: LaidFloor, at: Cell): Site {
	const random = randomFrom(seed, 'room', depth, at);
	const {least, most} = kindAt(ruleset, plan, at).runes ?? {least: 0, most: 0};
	const runes = least + random.below(most - least + 1);
	return {depth, traps, pattern: patternAt(plan, at), runes, random, budgets: ruleset.budgets};
}

export function dealRoom(ruleset: Ruleset, level: LaidFloor, at: Cell): Room {
	const dealt = kindAt(ruleset, level.plan, at).deal(siteOf(ruleset, level, at));
	return {...dealt, at, isWarded: false, flagTrySpent: false};
}
