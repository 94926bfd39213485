import {pick, randomFrom} from '../../../../board/random.js';
import {refusalOf, rulesOf} from '../../../../board/rules/combine.js';
import {allRules} from '../../../../board/rules/list.js';
import type {Site} from '../../../../run/model/room.js';
import type {Card} from '../model/pieces.js';

export const topGrade = 5;

/** Rules that make rooms of their own kind when they are added to another. */
const seconds = ['knight', 'cross', 'liar', 'heavy', 'apart', 'pairs', 'no-three', 'crowded'];

function fits({rules}: Card, id: string): boolean {
	return !rules.includes(id) && !refusalOf(allRules.filter(rule => rule.id === id || rules.includes(rule.id)));
}

/** The card as it was, where the rule cannot join those on it. */
export function withRule(card: Card, id: string): Card {
	return fits(card, id) ? {...card, rules: rulesOf([...card.rules, id]).ids} : card;
}

export function withSecondRule(card: Card, {seed, depth, at}: Site): Card {
	// Three rules are more than can be kept in mind, and than fit the screen.
	const possible = card.rules.length > 1 ? [] : seconds.filter(id => fits(card, id));
	return possible.length > 0 ? withRule(card, pick(randomFrom(seed, 'second rule', depth, at), possible)) : card;
}

export function harder(card: Card): Card {
	return {...card, grade: Math.min(topGrade, card.grade + 1)};
}
