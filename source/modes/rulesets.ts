'use lazy';

import type {Ruleset} from '../run/ruleset/ruleset.js';
import {delve} from './delve/rules/ruleset.js';
import {dungeon} from './dungeon/rules/index.js';

/** Every ruleset by its id. Each is behind a function, so that the build evaluates it only when a run needs it. */
export const rulesets: ReadonlyMap<string, () => Ruleset> = new Map([
	['dungeon', () => dungeon],
	['delve', () => delve],
]);

/** That of a run that names none. */
export const firstRuleset = 'dungeon';
