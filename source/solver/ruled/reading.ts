import type {Cell} from '../../board/grid.js';
import {type Findings, mergeFindings, type Narrowed, noFindings, type Sight, seen} from '../../board/rules/sight.js';
import {frameOf} from './engine/frame.js';
import {Knowledge, undecided} from './engine/knowledge.js';
import type {Proof, ProofStep, ProvenGrade} from './proof.js';

// Between the plain data that callers hold and the solver's own masks.

export function narrowTo(knowledge: Knowledge, secrets: readonly Narrowed[]): void {
	const domains = knowledge.domains.slice();
	for (const {unknown, values} of secrets) domains[unknown]! &= values.reduce((mask, value) => mask | (1 << value), 0);
	knowledge.narrow(domains);
}

export function knowledgeOf(sight: Sight): Knowledge {
	const knowledge = new Knowledge(frameOf(sight), sight.trapCount);
	for (const cell of knowledge.frame.floor) {
		const shown = sight.shown[cell] ?? null;
		if (shown !== null) knowledge.showClue(cell, shown);
		if (sight.tiles[cell] !== seen.hidden) knowledge.decide(cell, sight.tiles[cell] === seen.trap ? 1 : 0);
	}
	[...sight.rowTotals, ...sight.columnTotals].forEach((total, line) => {
		if (total !== null) knowledge.showTotal(line, total);
	});
	narrowTo(knowledge, sight.secrets);
	// The order in which facts are tried decides between equal proofs: clues come before totals and pieces.
	knowledge.pending.sort((a, b) => a - b);
	return knowledge;
}

function narrowedSince(before: number[], after: number[]): Narrowed[] {
	return Array.from(after, (domain, unknown) => ({
		unknown,
		values: Array.from({length: 32 - Math.clz32(domain)}, (_, value) => value).filter(value => (domain >> value) & 1),
	})).filter(({unknown}) => after[unknown] !== before[unknown]);
}

export function findingsSince(start: Knowledge, end: Knowledge): Findings {
	const having = (value: number): Cell[] =>
		start.frame.floor.filter(cell => start.values[cell] === undecided && end.values[cell] === value);
	return {safe: having(0), traps: having(1), secrets: narrowedSince(start.domains, end.domains)};
}

/** `end` has the steps from `start` in its log. */
export function proofOf(start: Knowledge, end: Knowledge, cell: Cell, grade: ProvenGrade): Proof {
	const {frame} = start;
	const entries = end.log ?? [];
	let before = start.domains;
	const steps = entries.map(({facts, safe, traps, domains = before}): ProofStep => {
		const secrets = narrowedSince(before, domains);
		before = domains;
		return {facts: facts.toSorted((a, b) => a - b).map(fact => frame.describe(fact)), safe, traps, secrets};
	});
	const facts = [...new Set(entries.flatMap(entry => entry.facts))].map(fact => frame.describe(fact));
	return {grade, cell, steps, facts, settled: steps.reduce<Findings>(mergeFindings, noFindings)};
}
