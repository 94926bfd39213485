import type {Cell} from '../../board/grid.js';
import {bitCount} from '../../board/rules/shape.js';
import type {Findings} from '../../board/rules/sight.js';
import type {Fact} from '../../solver/ruled/proof.js';
import {bitsOf, type Case, drawnFrom, formOf, given, hiddenIn, isEmpty, unknownOf, voiceOf} from './case.js';

/** From the easiest to follow to the hardest: how many traps, what they add up to, or just where they lie. */
const manners = ['count', 'weight', 'list'] as const;
export type Manner = (typeof manners)[number];

/** What one fact says of the hidden tiles that it shares with another. */
export type Share = {
	readonly fact: Fact;
	readonly tiles: readonly Cell[];
	readonly manner: Manner;
	/** The counts, weights or layouts that it allows there, in rising order. */
	readonly amounts: readonly number[];
	/** The layouts that have one of those amounts, as masks over `tiles`. */
	readonly layouts: readonly number[];
};

const mostShared = 8;
const mostListed = 2;
const mostCases = 400;

function laid(state: Case, tiles: readonly Cell[], layout: number): Case {
	return given(state, {safe: tiles, traps: tiles.filter((_, index) => (layout >> index) & 1)});
}

function shareOf(state: Case, fact: Fact, main: Fact, manner: Manner): Share | undefined {
	const tiles = hiddenIn(state, fact.tiles).filter(cell => main.tiles.includes(cell));
	if (tiles.length < 2 || tiles.length > mostShared || fact.kind === 'law') return undefined;
	const isWeighed = fact.kind === 'clue' && voiceOf(state, fact)?.speech.shares !== undefined;
	const weights = isWeighed && manner === 'weight' ? formOf(state, fact) : [];
	const weightOf = (bit: number): number => weights[fact.tiles.indexOf(tiles[bit] as Cell)] ?? 0;
	const spoken = manner === 'weight' && !isWeighed ? 'count' : manner;
	const amountOf = {
		count: bitCount,
		weight: (layout: number) => bitsOf(layout).reduce((sum, bit) => sum + weightOf(bit), 0),
		list: (layout: number) => layout,
	}[spoken];
	const all = Array.from({length: 1 << tiles.length}, (_, layout) => layout);
	const allowed = new Set(all.filter(layout => drawnFrom(laid(state, tiles, layout), fact)).map(amountOf));
	const layouts = all.filter(layout => allowed.has(amountOf(layout)));
	const isTooLong = spoken === 'list' && (layouts.length > mostListed || fact.kind !== 'clue');
	if (layouts.length === all.length || isTooLong) return undefined;
	return {fact, tiles, manner: spoken, amounts: [...allowed].sort((a, b) => a - b), layouts};
}

/** Every case that the shares leave. */
export function casesUnder(state: Case, shares: readonly Share[]): Case[] {
	return shares.reduce(
		(cases, {tiles, layouts}) => cases.flatMap(each => layouts.map(layout => laid(each, tiles, layout))),
		[state],
	);
}

function drawnUnder(state: Case, main: Fact, shares: readonly Share[]): Findings | undefined {
	const ends = casesUnder(state, shares).flatMap(each => {
		const news = drawnFrom(each, main);
		return news ? [given(each, news)] : [];
	});
	if (ends.length === 0) return undefined;
	const always = (value: number): Cell[] =>
		hiddenIn(state, main.tiles).filter(cell => ends.every(({tiles}) => tiles[cell] === value));
	const unknown = unknownOf(state, main);
	const values = unknown?.values.filter(value => ends.some(end => unknownOf(end, main)?.values.includes(value))) ?? [];
	const secrets = unknown && values.length < unknown.values.length ? [{...unknown, values}] : [];
	return {safe: always(0), traps: always(1), secrets};
}

export type Shared = {readonly shares: readonly Share[]; readonly news: Findings | undefined};

/**
 * What the main fact shows once each of the others has said what it can of the tiles that they share, which must not
 * overlap. `news` is undefined where they cannot all hold.
 */
export function drawnWith(state: Case, main: Fact, others: readonly Fact[]): Shared | undefined {
	if (main.kind === 'law') return undefined;
	for (const manner of manners) {
		const shares = others.flatMap(fact => shareOf(state, fact, main, manner) ?? []);
		const tiles = shares.flatMap(share => share.tiles);
		if (shares.length < others.length || new Set(tiles).size < tiles.length) continue;
		if (shares.reduce((cases, {layouts}) => cases * layouts.length, 1) > mostCases) continue;
		const news = drawnUnder(state, main, shares);
		if (!news || !isEmpty(news)) return {shares, news};
	}
	return undefined;
}
