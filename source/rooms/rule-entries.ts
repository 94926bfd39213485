import {allRules} from '../board/rules/list.js';

export type RuleEntry = {readonly id: string; readonly name: string; readonly text: string};

export function ruleEntries(): RuleEntry[] {
	return allRules.map(({id, name, line}) => ({id, name, text: line}));
}
