import type {Cell} from '../../board/grid.js';
import {type Findings, noFindings} from '../../board/rules/sight.js';
import type {Proof, ProofStep} from '../../solver/ruled/proof.js';
import {bitsOf, type Case, given, hiddenIn, unknownOf} from './case.js';
import {followed, type Move, made, oppositeOf, type Point, trimmed, without} from './points.js';
import {directPoint, supposing} from './refute.js';

// The solver says which facts prove a step. This finds a way through them that a person can follow.

const triesPerStep = 3000;
const mostNesting = 3;

/** The denial of the first of a step's findings that is wanted and is not known yet. */
function nextDenial(state: Case, step: ProofStep, isWanted: (cell: Cell) => boolean): Findings | undefined {
	const [safe] = hiddenIn(state, step.safe).filter(isWanted);
	if (safe !== undefined) return {...noFindings, traps: [safe]};
	const [trap] = hiddenIn(state, step.traps).filter(isWanted);
	if (trap !== undefined) return {...noFindings, safe: [trap]};
	const own = step.facts.flatMap(fact => unknownOf(state, fact)?.unknown ?? []);
	for (const secret of step.secrets.toSorted(
		(a, b) => Number(own.includes(b.unknown)) - Number(own.includes(a.unknown)),
	)) {
		const lost = bitsOf(state.domains[secret.unknown] as number).find(value => !secret.values.includes(value));
		if (lost === undefined) continue;
		// An unknown that these facts do not speak of loses a value because one of their own must have it.
		const holders = own.includes(secret.unknown) ? [] : without(state, own, lost);
		return holders.length > 1
			? {...noFindings, secrets: holders}
			: oppositeOf(state, {...noFindings, secrets: [secret]});
	}
	return undefined;
}

/** Moves that show what a step shows. */
function movesFor(start: Case, step: ProofStep, isWanted: (cell: Cell) => boolean): Move[] {
	const budget = {left: triesPerStep};
	const moves: Move[] = [];
	let state = start;
	for (let denial = nextDenial(state, step, isWanted); denial; denial = nextDenial(state, step, isWanted)) {
		const move =
			directPoint(state, step.facts, budget)?.move ?? supposing(state, denial, step.facts, mostNesting, budget);
		const news = move && made(state, move)?.news;
		if (!move || !news) return [{by: 'trial', step}];
		moves.push(move);
		state = given(state, news);
	}
	return moves;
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
