import {cellName} from '../../board/coordinates.js';
import type {Cell} from '../../board/grid.js';
import type {Findings, Sight} from '../../board/rules/sight.js';
import {listed} from '../../board/text.js';
import type {Fact, Proof, Step} from '../../solver/ruled/proof.js';
import {argumentFor, factsOf, type Point} from './argue.js';
import {type Case, caseOf, given, isEmpty} from './case.js';
import {claimOf, nameOf, sentence, statementOf} from './phrases.js';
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

const mostNames = 3;

/** The last of the steps that take the most facts, and the case in which it is made. */
function cruxOf({sight, proof}: Reason): {readonly step: Step | undefined; readonly state: Case} {
	const most = Math.max(...proof.steps.map(({facts}) => facts.length));
	const index = proof.steps.findLastIndex(({facts}) => facts.length === most);
	return {step: proof.steps[index], state: proof.steps.slice(0, index).reduce(given, caseOf(sight))};
}

function factNames(state: Case, facts: readonly Fact[]): string {
	const names = [...new Set(facts.map(fact => nameOf(state, fact, facts.length > 1)))];
	return names.length > mostNames ? `the ${facts.length} lit facts` : listed(names);
}

/** Where to look, without the move. */
export function leadFor(reason: Reason): string {
	const {step, state} = cruxOf(reason);
	if (!step) return 'A tile is marked safe already.';
	const {steps} = reason.proof;
	const names = `${factNames(state, step.facts)}${step.facts.length > 1 ? ' together' : ''}`;
	if (steps.length === 1) return `Look at ${names}.`;
	return step === steps[0] ? `Start with ${names}.` : `Work out what is lit, then look at ${names}.`;
}

/** The move and the heart of its reason, in one line. */
export function shortProof(reason: Reason): string {
	const {sight, proof} = reason;
	const {cell, steps, settled} = proof;
	const {step, state} = cruxOf(reason);
	if (!step) return `${cellName(sight, cell)} is marked for certain.`;
	const claim = claimOf(state, settled.traps.includes(cell) ? {traps: [cell]} : {safe: [cell]});
	const [only] = step.facts;
	if (only && step.facts.length === 1 && only.kind !== 'law') {
		return sentence(`${statementOf(state, only)}: ${steps.length > 1 ? 'with the rest that is lit, ' : ''}${claim}`);
	}
	const subject = `by ${factNames(state, step.facts)}`;
	if (step === steps.at(-1)) return sentence(`${subject}, ${claim}`);
	const later = steps.slice(steps.indexOf(step) + 1).flatMap(({facts}) => facts.flatMap(({tiles}) => tiles));
	const [trap, safe] = [step.traps, step.safe].map(cells => cells.find(tile => later.includes(tile)));
	const found =
		trap === undefined ? (safe === undefined ? {secrets: step.secrets.slice(0, 1)} : {safe: [safe]}) : {traps: [trap]};
	return sentence(`${subject}, ${claimOf(state, found)}, and then ${claim}`);
}

/** Only the findings that something later reads. */
function wanted(news: Findings, read: readonly Cell[]): Findings {
	const isRead = (cell: Cell): boolean => read.includes(cell);
	const some = {...news, safe: news.safe.filter(isRead), traps: news.traps.filter(isRead)};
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
		if (move.by === 'trial') return [{text: trialText(state, facts, news ?? move.step), depth, facts}];
		return [
			{text: `Suppose that ${claimOf(state, move.supposed)}.`, depth, facts: []},
			...linesOf(inner, depth + 1, []),
			{text: `So ${claimOf(state, news ?? {})}.`, depth, facts},
		];
	});
}

/** Every step of the proof, in order. It searches for the clearest way, so ask for it only when it is to be read. */
export function fullProof(reason: Reason): ProofLine[] {
	const {sight, proof} = reason;
	if (proof.steps.length === 0) return [{text: shortProof(reason), depth: 0, facts: []}];
	return linesOf(argumentFor(caseOf(sight), proof), 0, [proof.cell]);
}
