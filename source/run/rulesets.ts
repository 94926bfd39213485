import type {Ruleset} from './ruleset/ruleset.js';

/** By id: those of the modes that are loaded. */
export const rulesets: Map<string, Ruleset> = new Map();

export function addRuleset(ruleset: Ruleset): void {
	rulesets.set(ruleset.id, ruleset);
}

/** That of a run that names none, as release 1.0 stored them. */
export const firstRuleset = 'dungeon';
