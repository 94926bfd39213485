import {InputError} from '../../text/input-error.js';
import {listed} from '../../text/phrases.js';
import {quoted} from '../../text/printable.js';
import {allRules} from './list.js';
import {plain, plainReach, plainVoice} from './plain.js';
import type {Extra, Law, Reach, Rule, Voice} from './rule.js';

/** The rules of one room, by part. */
export type Rules = {
	/** In the list's order. The plain rule stands only alone. */
	readonly ids: readonly string[];
	readonly all: readonly Rule[];
	readonly reach: Reach;
	readonly voice: Voice;
	readonly law?: Law;
	readonly fogShare: number;
	readonly showsTotals: boolean;
};

const idsOf = (rules: readonly Rule[]): string[] => rules.map(({id}) => id);

type Clash = {readonly rule: Rule; readonly other: Rule; readonly because: string};

/** The first of these rules that refuses another of them. */
export function clashIn(rules: readonly Rule[]): Clash | undefined {
	for (const rule of rules) {
		for (const other of rules) {
			const because = other.part === rule.part ? undefined : rule.clash?.(other);
			if (because) return {rule, other, because};
		}
	}
	return undefined;
}

/** Why these rules cannot share a room, in a sentence; undefined if they can. */
export function refusalOf(rules: readonly Rule[]): string | undefined {
	for (const part of ['reach', 'voice', 'law']) {
		const rivals = idsOf(rules.filter(rule => rule.part === part));
		if (rivals.length > 1) {
			return `A room takes at most one reach, one voice and one law, and ${listed(rivals)} are each a ${part}: keep one.`;
		}
	}
	const clash = clashIn(rules);
	if (!clash) return undefined;
	const {rule, other, because} = clash;
	const possible = allRules.filter(each => ![rule.part, 'none'].includes(each.part) && !clashIn([rule, each]));
	return `The rule ${rule.id} cannot go with ${other.id}, since ${because}; it goes with ${listed(idsOf(possible), 'or')}.`;
}

function ruleNamed(id: string): Rule {
	const rule = allRules.find(other => other.id === id);
	if (rule) return rule;
	const fault = id === '' ? 'A rule is missing' : `There is no rule ${quoted(id, 24)}`;
	throw new InputError(`${fault}; the rules, joined by +, are ${listed(idsOf(allRules))}.`);
}

/** Throws an InputError for an unknown id, or a combination that is not allowed. */
export function rulesOf(ids: readonly string[]): Rules {
	const named = ids.map(ruleNamed);
	const chosen = allRules.filter(rule => rule !== plain && named.includes(rule));
	const refusal = refusalOf(chosen);
	if (refusal) throw new InputError(refusal);
	const all = chosen.length > 0 ? chosen : [plain];
	const extras = all.filter((rule): rule is Extra => rule.part === 'extra');
	return {
		ids: idsOf(all),
		all,
		reach: all.find(rule => rule.part === 'reach') ?? plainReach,
		voice: all.find(rule => rule.part === 'voice') ?? plainVoice,
		law: all.find(rule => rule.part === 'law'),
		fogShare: Math.max(0, ...extras.map(extra => extra.fogShare ?? 0)),
		showsTotals: extras.some(extra => extra.showsTotals),
	};
}

/** Reads ids, or the names that the game shows, joined by "+", in any order and case. */
export function parseRules(text: string): Rules {
	const words = text.split('+').map(word => word.trim().toLowerCase());
	return rulesOf(words.map(word => allRules.find(({name}) => name.toLowerCase() === word)?.id ?? word));
}

/** The ids of every room that can be dealt. */
export function allCombinations(): string[][] {
	let combinations: Rule[][] = [[]];
	for (const rule of allRules.filter(other => other !== plain)) {
		const longer = combinations.map(rules => [...rules, rule]).filter(rules => !refusalOf(rules));
		combinations = [...combinations, ...longer];
	}
	return combinations.map(rules => idsOf(rules.length > 0 ? rules : [plain]));
}
