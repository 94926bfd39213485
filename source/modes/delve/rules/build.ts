/** What a run holds, looked up in the ruleset. */
import type {Act, Cause, Foe, Part, Piece, Price, Relic, Ruleset, Terms} from './ruleset.js';
import type {Card, Delve} from './state.js';

export type Build = Readonly<
	Pick<Delve, 'hero' | 'rank' | 'pacts' | 'relics' | 'tomes'> & Partial<Pick<Delve, 'depth'>>
>;
export type Holding = {readonly source: Cause['source']; readonly piece: Piece; readonly count: number};

/** An id that the ruleset has dropped falls back to its first, so that a stored run goes on. */
export function byId<Thing extends {readonly id: string}>(things: readonly Thing[], id: string): Thing {
	return things.find(thing => thing.id === id) ?? (things[0] as Thing);
}

export function foeOf({foes, guardians}: Ruleset, id: string): Foe {
	return guardians.find(guardian => guardian.id === id) ?? byId(foes, id);
}

export function partOf(rules: Ruleset, card: Card, part: number): Part {
	const {parts} = foeOf(rules, card.foe);
	return parts[part % parts.length] as Part;
}

export function relicsOf(rules: Ruleset, {relics}: Build): Relic[] {
	return relics.map(({id}) => byId(rules.relics, id));
}

/** In the order in which they are summed. */
export function holdingsOf(rules: Ruleset, {hero, relics, tomes, pacts, rank}: Build): Holding[] {
	return [
		{source: 'hero', piece: byId(rules.heroes, hero), count: 0},
		...tomes.map(({id, count}): Holding => ({source: 'tome', piece: byId(rules.tomes, id), count})),
		...relics.map(({id, count}): Holding => ({source: 'relic', piece: byId(rules.relics, id), count})),
		...pacts.map((id): Holding => ({source: 'pact', piece: byId(rules.pacts, id), count: 0})),
		...rules.ranks.slice(0, rank).map((piece): Holding => ({source: 'rank', piece, count: 0})),
	];
}

export function termsOf(rules: Ruleset, build: Build): Terms {
	const terms = {...rules.numbers.terms};
	for (const {piece} of holdingsOf(rules, build)) {
		for (const [term, by] of Object.entries(piece.terms ?? {})) terms[term as keyof Terms] += by;
	}
	if (build.depth === 1 && terms.allRules <= 0) terms.laterWait += rules.numbers.grace;
	return terms;
}

/** The act that comes after so many others, on these terms. */
export function actOf({acts}: Part, before: number, terms: Terms): Act {
	const {kind, wait, amount, parry} = acts[before % acts.length] as Act;
	return {
		kind,
		wait: Math.max(1, wait + (before === 0 ? terms.firstWait : terms.laterWait)),
		amount: amount + (kind === 'bite' ? terms.bite : 0),
		parry,
	};
}

export function priceOn(depth: number, [first, perFloor]: Price): number {
	return first + perFloor * (depth - 1);
}

/** Up, but not for the error in a product such as 10 x 1.1. */
export function roundedUp(value: number): number {
	return Math.max(0, Math.ceil(value - 1e-9));
}
