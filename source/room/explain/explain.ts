import {cellName} from '../../board/coordinates.js';
import type {Cell} from '../../board/grid.js';
import type {Findings, Sight} from '../../board/rules/sight.js';
import type {Fact, Proof, ProofStep} from '../../solver/ruled/proof.js';
import {listed} from '../../text/phrases.js';
import {argumentFor} from './argue.js';
import {type Case, caseOf, isEmpty, unknownOf} from './case.js';
import {compared} from './compare.js';
import {claimOf, nameOf, sentence, statementOf} from './phrases.js';
import {factsOf, type Point, valueDenied, within} from './points.js';
import {thoughtText, trialText} from './speak.js';

/** A proof, with the sight that it starts from. Plain data, from which its words are made when they are wanted. */
export type Reason = {readonly sight: Sight; readonly proof: Proof};

export type ProofLine = {
	readonly text: string;
	/** How many suppositions the line stands under. */
	readonly depth: number;
	/** What to light up while it is read. */
	readonly facts: readonly Fact[];
};

const mostNames = 4;
/** With the word for a dig before it, a line this long fills 80 columns. */
const longestLine = 68;

/** The last of the steps that take the most facts. */
function cruxOf({steps}: Proof): ProofStep | undefined {
	const most = Math.max(...steps.map(({facts}) => facts.length));
	return steps.findLast(({facts}) => facts.length === most);
}

function factNames(state: Case, {facts}: ProofStep, isBrief = facts.length > 1): string {
	const names = facts.map(fact => nameOf(state, fact, isBrief));
	if (names.length > mostNames) return `${names.slice(0, 2).join(', ')} and ${names.length - 2} more facts`;
	return listed(names);
}

/** Where to look, without the move. */
export function leadFor({sight, proof}: Reason): string {
	const state = caseOf(sight);
	const [first] = proof.steps;
	const crux = cruxOf(proof);
	if (!first || !crux) return 'A tile is marked safe already.';
	const names = `${factNames(state, crux)}${crux.facts.length > 1 ? ' together' : ''}`;
	if (proof.steps.length === 1) return `Look at ${names}.`;
	return crux === first
		? `Start with ${names}.`
		: `Start with ${factNames(state, first, true)}, and work on to ${names}.`;
}

/** What a step shows that the steps after it use. */
function gainOf(state: Case, step: ProofStep, later: readonly ProofStep[]): string {
	const read = later.flatMap(({facts}) => facts.flatMap(({tiles}) => tiles));
	const [safe = [], traps = []] = [step.safe, step.traps].map(cells =>
		cells.filter(cell => read.includes(cell)).slice(0, 2),
	);
	if (traps.length > 0) return claimOf(state, {traps});
	if (safe.length > 0) return claimOf(state, {safe});
	const unknowns = later.flatMap(({facts}) => facts.map(fact => unknownOf(state, fact)?.unknown));
	const secret = step.secrets.find(({unknown}) => unknowns.includes(unknown));
	return claimOf(state, {secrets: secret ? [secret] : step.secrets.slice(0, 1)});
}

function summaryOf(state: Case, {steps}: Proof, crux: ProofStep, claim: string): string {
	const shows = (step: ProofStep, what: string): string =>
		`${factNames(state, step, true)} ${step.facts.length > 1 ? 'together show' : 'shows'} that ${what}`;
	const [fact, otherFact] = crux.facts;
	if (steps.length === 1 && fact && !otherFact && fact.kind !== 'law')
		return `${sentence(statementOf(state, fact))} So ${claim}.`;
	const [last = crux, lastButOne] = steps.toReversed();
	const told = otherFact || fact?.kind === 'law' ? crux : (lastButOne ?? crux);
	// A later step leans on those before it, so its facts must not be said to show anything by themselves.
	if (told !== steps[0])
		return `${sentence(`${claim}, by a chain of steps`)} The key is ${factNames(state, crux, true)}.`;
	if (told === last) return sentence(shows(last, claim));
	const first = sentence(shows(told, gainOf(state, told, steps.slice(steps.indexOf(told) + 1))));
	return `${first} ${otherFact ? `From there, ${claim}` : `Then ${shows(last, claim)}`}.`;
}

/** The move and the heart of its reason, in one line. */
export function shortProof({sight, proof}: Reason): string {
	const {cell, settled} = proof;
	const crux = cruxOf(proof);
	const state = caseOf(sight);
	if (!crux) return `${cellName(sight, cell)} is marked as ${state.tiles[cell] === 1 ? 'a trap' : 'safe'} for certain.`;
	const claim = claimOf(state, settled.traps.includes(cell) ? {traps: [cell]} : {safe: [cell]});
	const summary = summaryOf(state, proof, crux, claim);
	return summary.length <= longestLine ? summary : `${claim}: see ${factNames(state, crux, true)}.`;
}

/** Leaves out the findings that nothing later reads. */
function wanted(news: Findings, read: readonly Cell[]): Findings {
	const isRead = (cell: Cell): boolean => read.includes(cell);
	// A sum that names some of its traps and not the rest would seem to be miscounted.
	const some = {...news, safe: news.safe.filter(isRead), traps: news.traps.some(isRead) ? news.traps : []};
	return isEmpty(some) ? news : some;
}

function linesOf(points: readonly Point[], depth: number, goal: readonly Cell[]): ProofLine[] {
	return points.flatMap((point, index): ProofLine[] => {
		const {move, before: state, shares, inner} = point;
		const later = points.slice(index + 1).flatMap(each => factsOf(each).flatMap(({tiles}) => tiles));
		const news = point.news && wanted(point.news, [...goal, ...later]);
		const facts = factsOf(point);
		if (move.by === 'fact') {
			const texts = thoughtText({state, fact: move.main, shares}, news);
			return texts.map((text, at) => ({text, depth, facts: facts.slice(0, at + 1)}));
		}
		if (move.by === 'comparing') return [{text: compared(state, ...move.clues)?.text ?? '', depth, facts}];
		if (move.by === 'trial') return [{text: trialText(state, facts, news ?? move.step), depth, facts}];
		const denied = valueDenied(state, move.supposed);
		const unknowns = move.supposed.secrets.map(({unknown}) => unknown);
		const claim =
			denied === undefined
				? claimOf(state, news ?? {})
				: state.frame.secret?.statesOneOf(state.sight, unknowns, denied);
		return [
			{text: `Suppose that ${claimOf(state, within(state, move.supposed))}.`, depth, facts: []},
			...linesOf(inner, depth + 1, []),
			{text: `So ${claim}.`, depth, facts},
		];
	});
}

/** Every step of the proof, in order. It searches for the clearest way, so ask for it only when it is to be read. */
export function fullProof(reason: Reason): ProofLine[] {
	const {sight, proof} = reason;
	if (proof.steps.length === 0) return [{text: shortProof(reason), depth: 0, facts: []}];
	return linesOf(argumentFor(caseOf(sight), proof), 0, [proof.cell]);
}
