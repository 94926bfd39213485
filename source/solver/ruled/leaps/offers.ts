import type {Cell} from '../../../board/grid.js';
import type {Proofs, Shown} from './proofs.js';

/** One proof, and the tiles that have no shorter one. */
export type Offer = Shown & {readonly cells: readonly Cell[]};

/** The law as a whole may prove a tile alone. That is no plain move, and counts as the shortest of leaps. */
export const shortestLeap = 2;

const covers = (some: readonly Shown[], cell: Cell): boolean => some.some(({safe}) => safe.includes(cell));

/** Drops each proof whose safe tiles, or those of them that count, the others prove too. */
export function distinct(found: readonly Shown[], counts = (_cell: Cell): boolean => true): Shown[] {
	let kept = [...found];
	for (const shown of found.toReversed()) {
		const others = kept.filter(other => other !== shown);
		if (shown.safe.every(cell => !counts(cell) || covers(others, cell))) kept = others;
	}
	return kept;
}

/** Gives each of these tiles that `find` has a proof for to one offer. */
export function offersOf(
	proofs: Proofs,
	tiles: readonly Cell[],
	find: (cell: Cell) => readonly number[] | undefined,
): Offer[] {
	const found: Shown[] = [];
	for (const cell of tiles) {
		const facts = proofs.doubts(cell) || covers(found, cell) ? undefined : find(cell);
		if (facts) found.push(proofs.shownBy(facts));
	}
	const kept = distinct(found, cell => tiles.includes(cell));
	return kept.map((shown, at) => ({
		...shown,
		cells: shown.safe.filter(cell => tiles.includes(cell) && !covers(kept.slice(0, at), cell)),
	}));
}

/** The offers for these tiles of up to `most` facts, easiest first, a few at a time. */
export function* shortOffers(proofs: Proofs, tiles: readonly Cell[], most: number): Generator<Offer[]> {
	let left = tiles;
	for (let length = shortestLeap; length <= most; length++) {
		for (const ceiling of proofs.ceilings) {
			// What one fact proves comes first, or a proof with a fact to spare would take its tiles.
			for (const size of length === shortestLeap ? [1, length] : [length]) {
				const offers = offersOf(proofs, left, cell => proofs.within(cell, size, ceiling));
				left = left.filter(cell => !offers.some(({cells}) => cells.includes(cell)));
				yield offers;
			}
		}
	}
}
