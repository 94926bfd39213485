import type {Cell} from '../../../board/grid.js';
import type {Deduction, Knowledge} from './knowledge.js';
import {broken, lowestBit, trapShift} from './table.js';

/** Of a table's answer, the part about tiles that are not decided yet. */
export function newsIn(answer: number, known: number): number {
	return answer & ~(known | (known << trapShift));
}

/** Adds the tiles that a table's answer forces to the two lists. */
export function collect(tiles: readonly Cell[], news: number, safe: Cell[], traps: Cell[]): void {
	for (let left = news; left !== 0; left &= left - 1) {
		const bit = lowestBit(left);
		const list = bit < trapShift ? safe : traps;
		if (!list.includes(tiles[bit % trapShift]!)) list.push(tiles[bit % trapShift]!);
	}
}

/** The domains as they would be if a fact's unknown kept only these values; undefined if it has no others. */
export function keeping(knowledge: Knowledge, fact: number, values: number): Int32Array | undefined {
	if (values === knowledge.domainOf(fact)) return undefined;
	const domains = knowledge.domains.slice();
	domains[knowledge.unknowns[fact]!] = values;
	return domains;
}

function fromCount(knowledge: Knowledge): Deduction | undefined {
	const {tilesLeft, trapsLeft, frame} = knowledge;
	if (tilesLeft === 0 || (trapsLeft > 0 && trapsLeft < tilesLeft)) return undefined;
	const rest = knowledge.undecidedTiles();
	return {facts: [frame.count], safe: trapsLeft === 0 ? rest : [], traps: trapsLeft === 0 ? [] : rest};
}

/** All that one fact shows. Nothing, where no layout fits it. */
export function fromOne(knowledge: Knowledge, fact: number): Deduction | undefined {
	if (fact === knowledge.frame.count) return fromCount(knowledge);
	const tables = knowledge.tables[fact]!;
	const known = knowledge.known[fact]!;
	const domain = knowledge.domainOf(fact);
	let answer = broken;
	let values = 0;
	for (let left = domain; left !== 0; left &= left - 1) {
		const forced = tables[lowestBit(left)]!.forced(known, knowledge.traps[fact]!);
		if (forced !== broken) values |= left & -left;
		answer &= forced;
	}
	const news = newsIn(answer, known);
	if (values === 0 || (news === 0 && values === domain)) return undefined;
	const safe: Cell[] = [];
	const traps: Cell[] = [];
	collect(knowledge.frame.tiles[fact]!, news, safe, traps);
	return {facts: [fact], safe, traps, domains: keeping(knowledge, fact, values)};
}

/** Tries each changed fact on the same knowledge, so that short chains are found first. False if nothing came of it. */
export function plainRound(knowledge: Knowledge): boolean {
	const {pending, isPending} = knowledge;
	const deductions: Deduction[] = [];
	knowledge.pending = [];
	knowledge.steps += pending.length + 3;
	for (const fact of pending) {
		isPending[fact] = 0;
		const deduction = fromOne(knowledge, fact);
		if (deduction) deductions.push(deduction);
	}
	const counted = fromCount(knowledge);
	if (counted) deductions.push(counted);
	for (const deduction of deductions) knowledge.apply(deduction);
	return deductions.length > 0;
}

export function closePlain(knowledge: Knowledge): void {
	while (plainRound(knowledge));
}
