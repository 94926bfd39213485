import type {Cell} from '../../board/grid.js';
import {type Findings, noFindings} from '../../board/rules/sight.js';
import type {Fact, Proof, Step} from '../../solver/ruled/proof.js';
import {bitsOf, type Case, drawnFrom, given, hiddenIn, isEmpty, unknownOf} from './case.js';
import {drawnWith, type Share} from './shares.js';

// The solver says which facts prove a step. This finds a way through them that a person can follow.

type Move =
	/** One fact, after what the others say of the tiles that they share with it. */
	| {readonly by: 'fact'; readonly main: Fact; readonly others: readonly Fact[]}
	/** A supposition, and the moves that lead from it to a contradiction. */
	| {readonly by: 'supposing'; readonly supposed: Findings; readonly moves: readonly Move[]}
	/** A step of the solver's for which no shorter way was found. */
	| {readonly by: 'trial'; readonly step: Step};

/** A move as it was made. `news` is undefined where it ends in a contradiction. */
export type Point = {
	readonly move: Move;
	readonly before: Case;
	readonly news: Findings | undefined;
	readonly shares: readonly Share[];
	readonly inner: readonly Point[];
};

type Budget = {left: number};

const triesPerStep = 1500;
const mostNesting = 2;

function oppositeOf(state: Case, {safe, traps, secrets}: Findings): Findings {
	const others = secrets.map(({unknown, values}) => ({
		unknown,
		values: bitsOf(state.domains[unknown] as number).filter(value => !values.includes(value)),
	}));
	return {safe: traps, traps: safe, secrets: others};
}

/** Undefined where the move shows nothing. */
function made(before: Case, move: Move): Point | undefined {
	const point = {move, before, shares: [], inner: []};
	if (move.by === 'trial') return {...point, news: move.step};
	if (move.by === 'supposing') {
		const inner = followed(given(before, move.supposed), move.moves);
		return endsBadly(inner) ? {...point, inner, news: oppositeOf(before, move.supposed)} : undefined;
	}
	const drawn =
		move.others.length > 0 ? drawnWith(before, move.main, move.others) : {news: drawnFrom(before, move.main)};
	return drawn && !(drawn.news && isEmpty(drawn.news)) ? {...point, ...drawn} : undefined;
}

function followed(start: Case, moves: readonly Move[]): Point[] {
	const points: Point[] = [];
	let state = start;
	for (const move of moves) {
		const point = made(state, move);
		if (point) points.push(point);
		if (point && !point.news) break;
		if (point?.news) state = given(state, point.news);
	}
	return points;
}

function endsBadly(points: readonly Point[]): boolean {
	return points.length > 0 && points.at(-1)?.news === undefined;
}

/** Drops, last first, each move that the goal can do without. */
function trimmed(start: Case, moves: readonly Move[], isDone: (points: Point[]) => boolean): readonly Move[] {
	return moves.reduceRight((kept, move) => {
		const fewer = kept.filter(other => other !== move);
		return isDone(followed(start, fewer)) ? fewer : kept;
	}, moves);
}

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

/** A move of the fewest facts that shows anything, and among those a contradiction if there is one. */
function directPoint(state: Case, facts: readonly Fact[], budget: Budget): Point | undefined {
	for (let size = 0; size < Math.min(facts.length, 4) && budget.left > 0; size++) {
		const points = (size === 0 ? withPieces(state, facts) : facts).flatMap(main => {
			const hidden = hiddenIn(state, main.tiles);
			const near = facts.filter(fact => fact !== main && fact.tiles.filter(cell => hidden.includes(cell)).length > 1);
			return subsetsOf(near, size).flatMap(others => {
				budget.left -= main.kind === 'piece' && size === 0 ? 0 : 1 + 2 * size;
				return made(state, {by: 'fact', main, others}) ?? [];
			});
		});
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

function supposing(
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

/** The first of a step's findings that is wanted and is not known yet. */
function nextGoal(state: Case, step: Step, isWanted: (cell: Cell) => boolean): Findings | undefined {
	const [safe] = hiddenIn(state, step.safe).filter(isWanted);
	if (safe !== undefined) return {...noFindings, safe: [safe]};
	const [trap] = hiddenIn(state, step.traps).filter(isWanted);
	if (trap !== undefined) return {...noFindings, traps: [trap]};
	const own = step.facts.map(fact => unknownOf(state, fact)?.unknown);
	const ownFirst = step.secrets.toSorted((a, b) => Number(own.includes(b.unknown)) - Number(own.includes(a.unknown)));
	const secret = ownFirst.find(({unknown, values}) =>
		bitsOf(state.domains[unknown] as number).some(value => !values.includes(value)),
	);
	return secret && {...noFindings, secrets: [secret]};
}

/** Moves that show what a step shows. */
function movesFor(start: Case, step: Step, isWanted: (cell: Cell) => boolean): Move[] {
	const budget = {left: triesPerStep};
	const moves: Move[] = [];
	let state = start;
	for (let goal = nextGoal(state, step, isWanted); goal; goal = nextGoal(state, step, isWanted)) {
		const move =
			directPoint(state, step.facts, budget)?.move ??
			supposing(state, oppositeOf(state, goal), step.facts, mostNesting, budget);
		const news = move && made(state, move)?.news;
		if (!move || !news) return [{by: 'trial', step}];
		moves.push(move);
		state = given(state, news);
	}
	return moves;
}

/** The facts that a point uses, with those of the points inside it. */
export function factsOf({move, inner}: Point): readonly Fact[] {
	if (move.by === 'supposing') return inner.flatMap(factsOf);
	return move.by === 'trial' ? move.step.facts : [...move.others, move.main];
}

/** A proof, as points that each take one small thought. */
export function argumentFor(start: Case, {cell, steps}: Proof): Point[] {
	let state = start;
	const moves = steps.flatMap((step, index) => {
		const later = steps.slice(index + 1).flatMap(({facts}) => facts.flatMap(({tiles}) => tiles));
		const own = movesFor(state, step, tile => tile === cell || later.includes(tile));
		for (const {news = noFindings} of followed(state, own)) state = given(state, news);
		return own;
	});
	const settles = ({news}: Point): boolean => !!news && [...news.safe, ...news.traps].includes(cell);
	// A trial is taken on trust, so there is no telling which of the moves before it are spare.
	if (moves.some(({by}) => by === 'trial')) return followed(start, moves);
	return followed(
		start,
		trimmed(start, moves, points => points.some(settles)),
	);
}
