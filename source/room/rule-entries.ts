import {allRules} from '../board/rules/list.js';
import {pictureOf} from './picture.js';
import {exampleOf} from './teaching.js';

export type RuleEntry = Readonly<Record<'id' | 'name' | 'part' | 'line' | 'text', string>> & {
	readonly example: {readonly picture: readonly string[]; readonly text: string};
};

/** Every rule, as the codex lists it. */
export function ruleEntries(): RuleEntry[] {
	return allRules.map(rule => {
		const {id, name, part, line, text} = rule;
		return {id, name, text, part, line, example: {picture: pictureOf(exampleOf(rule)), text: rule.example.text}};
	});
}
