import type {Cell} from '../../board/grid.js';
import {randomFrom} from '../../board/random.js';
import type {Room, Site} from '../model/room.js';
import type {Level} from '../model/run.js';
import {kindAt, type Ruleset} from '../ruleset/ruleset.js';
import {patternAt} from './plan.js';

/** Each room draws on a stream of its own, so that the route taken changes nothing. */
export function siteOf(ruleset: Ruleset, {seed, traps, depth, plan, kept, held}: Level, at: Cell): Site {
	const random = randomFrom(seed, 'room', depth, at);
	const {least, most} = kindAt(ruleset, plan, at).runes ?? {least: 0, most: 0};
	const place = {seed, depth, at, isEntrance: at === plan.entrance, pattern: patternAt(plan, at)};
	return {...place, traps, kept, held, runes: least + random.below(most - least + 1), random};
}

export function dealRoom(ruleset: Ruleset, level: Level, at: Cell): Room {
	const dealt = kindAt(ruleset, level.plan, at).deal(siteOf(ruleset, level, at));
	return {...dealt, at, isWarded: false, flagTrySpent: false};
}
