import {type Findings, type Narrowed, noFindings} from '../../board/rules/sight.js';
import type {Fact, ProofStep} from '../../solver/ruled/proof.js';
import {bitsOf, type Case, type Clue, drawnFrom, given, isEmpty} from './case.js';
import {compared} from './compare.js';
import {drawnWith, type Share} from './shares.js';

export type Move =
	/** One fact, after what the others say of the tiles that they share with it. */
	| {readonly by: 'fact'; readonly main: Fact; readonly others: readonly Fact[]}
	/** Two clues that show letters, set against each other. */
	| {readonly by: 'comparing'; readonly clues: readonly [Clue, Clue]}
	/** A supposition, and the moves that lead from it to a contradiction. */
	| {readonly by: 'supposing'; readonly supposed: Findings; readonly moves: readonly Move[]}
	/** A step of the solver's for which no shorter way was found. */
	| {readonly by: 'trial'; readonly step: ProofStep};

/** A move as it was made. `news` is undefined where it ends in a contradiction. */
export type Point = {
	readonly move: Move;
	readonly before: Case;
	readonly news: Findings | undefined;
	readonly shares: readonly Share[];
	readonly inner: readonly Point[];
};

function allValues({frame}: Case): number[] {
	return bitsOf((1 << (frame.secret?.values ?? 0)) - 1);
}

/** That none of these unknowns has a value, said of those that still might. */
export function without(state: Case, unknowns: readonly number[], value: number): Narrowed[] {
	const holders = [...new Set(unknowns)].filter(unknown => ((state.domains[unknown] as number) >> value) & 1);
	return holders.map(unknown => ({unknown, values: allValues(state).filter(other => other !== value)}));
}

/** Where it is supposed that none of several unknowns has some value: that value. */
export function valueDenied(state: Case, {secrets: [first, second]}: Findings): number | undefined {
	return first && second && allValues(state).find(value => !first.values.includes(value));
}

/** A supposition, with only the values that its unknowns may still have. */
export function within({domains}: Case, supposed: Findings): Findings {
	const secrets = supposed.secrets.map(({unknown, values}) => ({
		unknown,
		values: values.filter(value => ((domains[unknown] as number) >> value) & 1),
	}));
	return {...supposed, secrets};
}

/** Whether a supposition is still an open question. When moves are dropped, the ones after them meet another case. */
function isOpen(state: Case, supposed: Findings): boolean {
	const areHidden = [...supposed.safe, ...supposed.traps].every(cell => state.tiles[cell] === -1);
	const hasValues = ({secrets}: Findings): boolean =>
		within(state, {...supposed, secrets}).secrets.every(({values}) => values.length > 0);
	return areHidden && hasValues(supposed) && hasValues(oppositeOf(state, supposed));
}

/** What follows once a supposition has failed. */
export function oppositeOf(state: Case, supposed: Findings): Findings {
	const {safe, traps, secrets} = supposed;
	const denied = valueDenied(state, supposed);
	if (denied !== undefined) {
		const rest = [...state.domains.keys()].filter(other => !secrets.some(({unknown}) => unknown === other));
		return {...noFindings, secrets: without(state, rest, denied)};
	}
	const others = secrets.map(({unknown, values}) => ({
		unknown,
		values: bitsOf(state.domains[unknown] as number).filter(value => !values.includes(value)),
	}));
	return {safe: traps, traps: safe, secrets: others};
}

/** Undefined where the move shows nothing. */
export function made(before: Case, move: Move): Point | undefined {
	const point = {move, before, shares: [], inner: []};
	if (move.by === 'trial') return {...point, news: move.step};
	if (move.by === 'comparing') {
		const comparison = compared(before, ...move.clues);
		return comparison && !(comparison.news && isEmpty(comparison.news)) ? {...point, news: comparison.news} : undefined;
	}
	if (move.by === 'supposing') {
		if (!isOpen(before, move.supposed)) return undefined;
		const inner = followed(given(before, move.supposed), move.moves);
		return endsBadly(inner) ? {...point, inner, news: oppositeOf(before, move.supposed)} : undefined;
	}
	const drawn =
		move.others.length > 0 ? drawnWith(before, move.main, move.others) : {news: drawnFrom(before, move.main)};
	return drawn && !(drawn.news && isEmpty(drawn.news)) ? {...point, ...drawn} : undefined;
}

export function followed(start: Case, moves: readonly Move[]): Point[] {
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

export function endsBadly(points: readonly Point[]): boolean {
	return points.length > 0 && points.at(-1)?.news === undefined;
}

/** Drops, last first, each move that the goal can do without. */
export function trimmed(start: Case, moves: readonly Move[], isDone: (points: Point[]) => boolean): readonly Move[] {
	return moves.reduceRight((kept, move) => {
		const fewer = kept.filter(other => other !== move);
		return isDone(followed(start, fewer)) ? fewer : kept;
	}, moves);
}

/** The facts that a point uses, with those of the points inside it. */
export function factsOf({move, inner}: Point): readonly Fact[] {
	if (move.by === 'supposing') return inner.flatMap(factsOf);
	if (move.by === 'comparing') return move.clues;
	return move.by === 'trial' ? move.step.facts : [...move.others, move.main];
}
