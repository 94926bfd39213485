import {factsIn} from '../advance.js';
import type {Deduction, Knowledge} from '../engine/knowledge.js';
import {lowestBit} from '../engine/table.js';

/** A kind of step. Steps with one name are the same thought, wherever on the board they are made. */
export type Trick = {readonly name: string; readonly facts: number; readonly isDeep: boolean};

/** However many kinds of leap a room has, they soon become routine. */
const mostForLeaps = 4;
/** A fact that can be put out of mind once its step is made weighs this much of one that cannot. */
const passing = 1 / 4;

function kindOf(knowledge: Knowledge, fact: number): string {
	const {area, firstPiece, count} = knowledge.frame;
	if (fact >= count) return fact === count ? 'count' : 'law';
	if (fact >= area) return fact < firstPiece ? 'total' : 'piece';
	const domain = knowledge.domainOf(fact);
	return domain & (domain - 1) ? 'secret' : 'clue';
}

/**
 * Names a step that is about to be taken, under any rule, by the kinds of its facts, by how many more traps each clue
 * needs than the least of them, and by what it shows. So 1-2 and 2-3 are one trick, and 1-1 is another.
 */
export function trickOf(knowledge: Knowledge, step: Deduction): Trick {
	const {tables, known, traps} = knowledge;
	const kinds = step.facts.map(fact => kindOf(knowledge, fact));
	const needs = step.facts.map((fact, at) =>
		kinds[at] === 'clue' || kinds[at] === 'total'
			? tables[fact]![lowestBit(knowledge.domainOf(fact))]!.fewest(known[fact]!, traps[fact]!, 1)
			: Number.POSITIVE_INFINITY,
	);
	const least = Math.min(...needs);
	const parts = kinds.map((kind, at) => (Number.isFinite(needs[at]) ? `${kind}+${needs[at]! - least}` : kind));
	const tiles = `${step.safe.length > 0 ? 'safe' : ''}${step.traps.length > 0 ? 'traps' : ''}`;
	// Clues that are in doubt show a tile by agreeing, whatever it is that they agree on.
	const shows = tiles && kinds.includes('secret') ? 'tiles' : tiles;
	return {name: `${parts.sort()} ${shows}`, facts: factsIn(step), isDeep: factsIn(step) > 2};
}

/** The trick of a dig that takes these steps: that of the hardest, and longer for the facts of the rest. */
export function chained(hardest: Trick, steps: readonly Deduction[]): Trick {
	const sizes = steps.map(({facts}) => facts.length);
	const more = Math.floor((sizes.reduce((sum, size) => sum + size) - Math.max(...sizes)) * passing);
	return more === 0 ? hardest : {...hardest, name: `${hardest.name} and ${more}`, facts: hardest.facts + more};
}

/** What different tricks come to: 1 for two facts, 3 for three, and 2 more for each further one. */
export function effortOf(tricks: readonly Trick[]): number {
	let [leaps, deep] = [0, 0];
	for (const {facts} of tricks) {
		if (facts === 2) leaps++;
		else deep += 2 * facts - 3;
	}
	return Math.min(mostForLeaps, leaps) + deep;
}
