import type {Cell} from '../../board/grid.js';
import {type Findings, noFindings} from '../../board/rules/sight.js';
import type {Fact} from '../../solver/ruled/proof.js';
import {type Case, given, hiddenIn, unknownOf} from './case.js';
import {endsBadly, type Move, made, oppositeOf, type Point, trimmed} from './points.js';

export type Budget = {left: number};

function subsetsOf(facts: readonly Fact[], size: number): Fact[][] {
	if (size === 0) return [[]];
	return facts.flatMap((fact, index) => subsetsOf(facts.slice(index + 1), size - 1).map(rest => [fact, ...rest]));
}

/** The law as a whole takes in its pieces. */
function withPieces({frame}: Case, facts: readonly Fact[]): readonly Fact[] {
	if (!facts.some(({kind}) => kind === 'law')) return facts;
	return [
		...facts,
		...frame.tiles.slice(frame.firstPiece, frame.count).map(tiles => ({kind: 'piece' as const, tiles})),
	];
}

function comparisons(state: Case, facts: readonly Fact[]): Point[] {
	const clues = facts.filter(fact => fact.kind === 'clue');
	return clues.flatMap(first =>
		clues.flatMap(second => (first === second ? [] : (made(state, {by: 'comparing', clues: [first, second]}) ?? []))),
	);
}

/** A move of the fewest facts that shows anything, and among those a contradiction if there is one. */
export function directPoint(state: Case, facts: readonly Fact[], budget: Budget): Point | undefined {
	for (let size = 0; size < Math.min(facts.length, 4) && budget.left > 0; size++) {
		const points = (size === 0 ? withPieces(state, facts) : facts).flatMap(main => {
			const hidden = hiddenIn(state, main.tiles);
			const near = facts.filter(fact => fact !== main && fact.tiles.filter(cell => hidden.includes(cell)).length > 1);
			return subsetsOf(near, size).flatMap(others => {
				budget.left -= main.kind === 'piece' && size === 0 ? 0 : 1 + 2 * size;
				return made(state, {by: 'fact', main, others}) ?? [];
			});
		});
		if (size === 1) points.unshift(...comparisons(state, facts));
		if (points.length > 0) return points.find(({news}) => !news) ?? points[0];
	}
	return undefined;
}

/** What could be supposed next: a value of an unknown, or a trap on a tile that several facts read. */
function suppositions(state: Case, facts: readonly Fact[]): Findings[] {
	const unknowns = new Map(
		facts.flatMap(fact => unknownOf(state, fact) ?? []).map(each => [each.unknown, each.values]),
	);
	const secrets = [...unknowns].flatMap(([unknown, values]) =>
		values.length > 1 ? values.map(value => ({...noFindings, secrets: [{unknown, values: [value]}]})) : [],
	);
	const read = facts.flatMap(({tiles}) => hiddenIn(state, tiles));
	const readers = (cell: Cell): number => read.filter(other => other === cell).length;
	const tiles = [...new Set(read)].filter(cell => readers(cell) > 1).sort((a, b) => readers(b) - readers(a));
	return [
		...secrets,
		...tiles.flatMap(cell => [
			{...noFindings, traps: [cell]},
			{...noFindings, safe: [cell]},
		]),
	];
}

function lengthOf(moves: readonly Move[]): number {
	return moves.reduce((sum, move) => sum + (move.by === 'supposing' ? 2 + lengthOf(move.moves) : 1), 0);
}

export function supposing(
	state: Case,
	supposed: Findings,
	facts: readonly Fact[],
	nesting: number,
	budget: Budget,
): Move | undefined {
	const start = given(state, supposed);
	const moves = refutation(start, facts, nesting, budget);
	return moves && {by: 'supposing', supposed, moves: trimmed(start, moves, endsBadly)};
}

/** Moves that lead to a contradiction, with suppositions nested no deeper than this. */
function refutation(state: Case, facts: readonly Fact[], nesting: number, budget: Budget): Move[] | undefined {
	const point = directPoint(state, facts, budget);
	if (point) {
		const rest = point.news ? refutation(given(state, point.news), facts, nesting, budget) : [];
		return rest && [point.move, ...rest];
	}
	if (nesting === 0) return undefined;
	const restAfter = (supposed: Findings, depth: number): Move[] | undefined =>
		refutation(given(state, oppositeOf(state, supposed)), facts, depth, budget);
	for (let depth = 0; depth < nesting; depth++) {
		const refuted = suppositions(state, facts).flatMap(supposed => {
			const move = budget.left > 0 ? supposing(state, supposed, facts, depth, budget) : undefined;
			return move ? [{supposed, move, rest: restAfter(supposed, 0)}] : [];
		});
		const effortOf = ({move, rest}: (typeof refuted)[number]): number => lengthOf([move]) + (rest ? lengthOf(rest) : 9);
		const [best] = refuted.sort((a, b) => effortOf(a) - effortOf(b));
		if (!best) continue;
		const rest = best.rest ?? restAfter(best.supposed, nesting);
		return rest && [best.move, ...rest];
	}
	return undefined;
}
