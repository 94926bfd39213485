import {bitCount} from '../../board/rules/shape.js';
import type {Deduction, Knowledge} from './engine/knowledge.js';
import {allPairs} from './engine/pairs.js';
import {plainRound} from './engine/singles.js';

export type Deeper = (knowledge: Knowledge) => Deduction | undefined;

/** Lower for a pair that gives a dig, and then for one with fewer tiles to think about. */
function effortOf({frame, known, tilesLeft}: Knowledge, {facts, safe}: Deduction): number {
	let tiles = 0;
	for (const fact of facts) {
		tiles += fact === frame.count ? tilesLeft : frame.tiles[fact]!.length - bitCount(known[fact]!);
	}
	return tiles + (safe.length > 0 ? 0 : 1000);
}

export function easiestFirst(knowledge: Knowledge, pairs: Deduction[]): Deduction[] {
	return pairs.sort((a, b) => effortOf(knowledge, a) - effortOf(knowledge, b));
}

/** The law as a whole is one fact, but a step that needs it is deep. */
export function factsIn({facts, isDeep}: Deduction): number {
	return Math.max(facts.length, isDeep ? 3 : 2);
}

/**
 * Takes the easiest steps until a tile is found safe. Gives the most facts that one of them took, or 0 where it sticks.
 * `deeper` is asked for a step when no pair shows anything, and `before` is shown each step that is not plain.
 */
export function advance(knowledge: Knowledge, deeper: Deeper, before?: (step: Deduction) => void): number {
	let longest = 1;
	while (knowledge.found.length === 0) {
		if (plainRound(knowledge)) continue;
		const pairs = easiestFirst(knowledge, allPairs(knowledge));
		const step = pairs[0] ?? deeper(knowledge);
		if (step) before?.(step);
		// A step that showed nothing would be found again for ever.
		if (!step || !knowledge.apply(step)) return 0;
		longest = Math.max(longest, factsIn(step));
		// A secret yields in many small steps, and to look afresh after each would be slow.
		if (step.safe.length === 0) for (const pair of pairs) if (pair.domains) knowledge.apply(pair);
	}
	return longest;
}
