import {clueIn, type Floor, floorTiles, hasWholeLaw, type IsTrap, isUnder, isWhole, lawPieces} from './meanings.js';

/** What a player sees. A tile is "#" rock, "." hidden, "o" open, "s" marked safe or "*" marked a trap. */
export type Seen = Floor & {
	shown: readonly (number | null)[];
	trapCount: number;
	rowTotals: readonly (number | null)[];
	columnTotals: readonly (number | null)[];
	/** The values that are marked as possible for a letter, or for a clue that may be the mimic. */
	secrets?: readonly {unknown: number; values: readonly number[]}[];
};

export type Fact = {
	/** "clue 7", "row 2", "column 0", "count", or "law 3,4,5" with the tiles in rising order. */
	name: string;
	tiles: number[];
	/** The letter that a clue shows, or the tile of a clue that may be the mimic. */
	unknown?: number;
	/** Undefined where the fact fails; otherwise the value that its unknown must have, or 0 if it has none. */
	judge: (isTrap: IsTrap) => number | undefined;
};

export type Grade = 'plain' | 'leap' | 'deep' | 'guess';

const lying = 1;
const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const unless = (holds: boolean) => (holds ? 0 : undefined);

function clueFact(seen: Seen, cell: number, shown: number): Fact {
	const {tiles, truth} = clueIn(seen, cell);
	const fact = {name: `clue ${cell}`, tiles};
	if (seen.rules.includes('cipher')) return {...fact, unknown: shown, judge: truth};
	if (seen.rules.includes('mimic')) return {...fact, unknown: cell, judge: isTrap => Number(truth(isTrap) !== shown)};
	const error = isUnder(seen, cell, 'liar') ? 1 : 0;
	return {...fact, judge: isTrap => unless(Math.abs(truth(isTrap) - shown) === error)};
}

export function factsIn(seen: Seen): Fact[] {
	const floor = floorTiles(seen);
	const total = (name: string, tiles: number[], sum: number | null): Fact[] =>
		sum === null ? [] : [{name, tiles, judge: isTrap => unless(tiles.filter(isTrap).length === sum)}];
	const row = (y: number) => floor.filter(cell => Math.floor(cell / seen.width) === y);
	const column = (x: number) => floor.filter(cell => cell % seen.width === x);
	return [
		...seen.shown.flatMap((shown, cell) => (shown === null ? [] : [clueFact(seen, cell, shown)])),
		...seen.rowTotals.flatMap((sum, y) => total(`row ${y}`, row(y), sum)),
		...seen.columnTotals.flatMap((sum, x) => total(`column ${x}`, column(x), sum)),
		...total('count', floor, seen.trapCount),
		...lawPieces(seen, seen.trapCount).map(({tiles, holds}) => ({
			name: `law ${tiles.toSorted((a, b) => a - b)}`,
			tiles,
			judge: (isTrap: IsTrap) => unless(holds(isTrap)),
		})),
	];
}

/** No two letters share a number, and no two clues are false. */
const isExclusive = (seen: Seen, value: number) => seen.rules.includes('cipher') || value === lying;

/** The values that the facts force on their unknowns, or undefined if the facts cannot hold together. */
export function valuesFor(seen: Seen, facts: readonly Fact[], isTrap: IsTrap): Map<number, number> | undefined {
	const values = new Map<number, number>();
	for (const {unknown, judge} of facts) {
		const value = judge(isTrap);
		if (value === undefined) return undefined;
		if (unknown === undefined) continue;
		for (const [other, taken] of values) {
			if (other === unknown ? taken !== value : taken === value && isExclusive(seen, value)) return undefined;
		}
		values.set(unknown, value);
	}
	return values;
}

/** What has been worked out: a character a tile, as in `Seen`, and the values that each unknown cannot have. */
type Knowledge = {tiles: string[]; barred: Map<number, Set<number>>};

function knowledgeOf({tiles, secrets = []}: Seen): Knowledge {
	const barred = secrets.map(
		({unknown, values}) => [unknown, new Set(digits.filter(value => !values.includes(value)))] as const,
	);
	return {tiles: [...tiles], barred: new Map(barred)};
}

/** Where some letters have only as many numbers between them as there are of them, the other letters have none of those. */
function barCrowded({barred}: Knowledge, bar: (letter: number, value: number) => void): void {
	for (let some = 1; some < 1 << digits.length; some++) {
		const letters = digits.filter(letter => (some >> letter) & 1);
		const values = digits.filter(value => letters.some(letter => !barred.get(letter)?.has(value)));
		if (values.length > letters.length) continue;
		for (const other of digits) if (!letters.includes(other)) for (const value of values) bar(other, value);
	}
}

/** Tries every layout of the undecided tiles of these facts, and keeps what all that fit agree on. */
function learn(seen: Seen, known: Knowledge, facts: readonly Fact[], fits = (_isTrap: IsTrap) => true): boolean {
	const free = [...new Set(facts.flatMap(({tiles}) => tiles))].filter(cell => known.tiles[cell] === '.');
	const bits = known.tiles.map((_, cell) => (free.includes(cell) ? 1 << free.indexOf(cell) : 0));
	const met = new Map<number, Set<number>>();
	let [always, ever] = [-1, 0];
	let taken: number[] | undefined;
	for (let layout = 0; layout < 1 << free.length; layout++) {
		const isTrap = (cell: number) => known.tiles[cell] === '*' || (layout & bits[cell]) !== 0;
		const values = valuesFor(seen, facts, isTrap);
		if (!values || [...values].some(([unknown, value]) => known.barred.get(unknown)?.has(value))) continue;
		if (!fits(isTrap)) continue;
		[always, ever] = [always & layout, ever | layout];
		taken = [...values.values()].filter(value => isExclusive(seen, value) && (taken?.includes(value) ?? true));
		for (const [unknown, value] of values) met.set(unknown, (met.get(unknown) ?? new Set()).add(value));
	}
	if (always === -1) throw new Error(`No layout fits ${facts.map(({name}) => name).join('; ')}.`);

	const settled = free.filter(cell => (always | ~ever) & bits[cell]);
	for (const cell of settled) known.tiles[cell] = always & bits[cell] ? '*' : 's';
	let hasBarred = false;
	const bar = (unknown: number, value: number) => {
		hasBarred ||= !known.barred.get(unknown)?.has(value);
		known.barred.set(unknown, (known.barred.get(unknown) ?? new Set()).add(value));
	};
	for (const [unknown, values] of met) {
		for (let value = 0; value <= 8; value++) if (!values.has(value)) bar(unknown, value);
	}
	// A value that one of these unknowns has in every layout is not to be had by any other.
	for (let other = 0; other < Math.max(9, seen.tiles.length); other++) {
		if (!met.has(other)) for (const value of taken!) bar(other, value);
	}
	if (hasBarred && seen.rules.includes('cipher')) barCrowded(known, bar);
	return settled.length > 0 || hasBarred;
}

function learnAll(seen: Seen, known: Knowledge, groups: readonly Fact[][]): string {
	while (groups.filter(facts => learn(seen, known, facts)).length > 0);
	return known.tiles.join('');
}

/** The tiles, with all that follows from these facts together; by default, from all that is on show. */
export function settledBy(seen: Seen, facts = factsIn(seen), usesWhole = true): string {
	const known = knowledgeOf(seen);
	const needsAll = usesWhole && hasWholeLaw(seen);
	const everyTile: Fact = {name: 'whole', tiles: needsAll ? floorTiles(seen) : [], judge: () => 0};
	learn(seen, known, [...facts, everyTile], isTrap => !usesWhole || isWhole(seen, isTrap));
	return known.tiles.join('');
}

/** The tiles, with all that follows from one fact at a time. */
export const settledPlainly = (seen: Seen) =>
	learnAll(
		seen,
		knowledgeOf(seen),
		factsIn(seen).map(fact => [fact]),
	);

/** The grade of a dig at each tile that is not open. */
export function gradesIn(seen: Seen): Map<number, Grade> {
	const facts = factsIn(seen);
	const known = knowledgeOf(seen);
	const singles = facts.map(fact => [fact]);
	const plain = learnAll(seen, known, singles);
	// A fact about settled tiles alone has no more to say, unless it bears on an unknown.
	const live = facts.filter(({tiles, unknown}) => unknown !== undefined || tiles.some(cell => plain[cell] === '.'));
	const pairs = live.flatMap((fact, index) => live.slice(0, index).map(other => [fact, other]));
	const leap = learnAll(seen, known, [...singles, ...pairs]);
	const deep = settledBy({...seen, tiles: leap}, facts);
	const gradeOf = (cell: number): Grade =>
		plain[cell] === 's' ? 'plain' : leap[cell] === 's' ? 'leap' : deep[cell] === 's' ? 'deep' : 'guess';
	return new Map(floorTiles(seen).flatMap(cell => (seen.tiles[cell] === 'o' ? [] : [[cell, gradeOf(cell)]])));
}
