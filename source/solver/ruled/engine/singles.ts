import type {Cell} from '../../../board/grid.js';
import {bitCount} from '../../../board/rules/shape.js';
import {type Deduction, fresh, idle, type Knowledge} from './knowledge.js';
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
export function keeping(knowledge: Knowledge, fact: number, values: number): number[] | undefined {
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

// Set by `newsOf`: the values that the fact leaves to its unknown.
let values = 0;

/** What a local fact forces on undecided tiles. Nothing, where no layout fits it. */
function newsOf(knowledge: Knowledge, fact: number): number {
	const tables = knowledge.tables[fact]!;
	const known = knowledge.known[fact]!;
	const domain = knowledge.domainOf(fact);
	let answer = broken;
	values = 0;
	for (let value = 0; domain >> value !== 0; value++) {
		const forced = (domain >> value) & 1 ? tables[value]!.forced(known, knowledge.traps[fact]!) : broken;
		if (forced !== broken) values |= 1 << value;
		answer &= forced;
	}
	values ||= domain;
	return answer === broken ? 0 : newsIn(answer, known);
}

function deductionOf(knowledge: Knowledge, fact: number, news: number, domains?: number[]): Deduction {
	const deduction = {facts: [fact], safe: [] as Cell[], traps: [] as Cell[], domains};
	collect(knowledge.frame.tiles[fact]!, news, deduction.safe, deduction.traps);
	return deduction;
}

/** All that one fact shows. */
export function fromOne(knowledge: Knowledge, fact: number): Deduction | undefined {
	if (fact === knowledge.frame.count) return fromCount(knowledge);
	const news = newsOf(knowledge, fact);
	const domains = keeping(knowledge, fact, values);
	return news !== 0 || domains ? deductionOf(knowledge, fact, news, domains) : undefined;
}

// For each fact that shows something in one round: its number, its news, and the values that it leaves or else 0.
const showings: number[] = [];

/**
 * Tries each changed fact on the same knowledge, so that short chains are found first. False if nothing came of it.
 * Under `onlySettles`, an unknown is narrowed to one value or not at all.
 */
export function plainRound(knowledge: Knowledge, onlySettles = false): boolean {
	const {pending, states} = knowledge;
	let length = 0;
	knowledge.steps += pending.length + 3;
	for (let at = 0; at < pending.length; at++) {
		const fact = pending[at]!;
		const news = newsOf(knowledge, fact);
		states[fact] = news !== 0 || knowledge.isLive(fact) ? fresh : idle;
		const narrows = values !== knowledge.domainOf(fact) && (!onlySettles || bitCount(values) === 1);
		if (news === 0 && !narrows) continue;
		showings[length++] = fact;
		showings[length++] = news;
		showings[length++] = narrows ? values : 0;
	}
	if (pending.length > 0) knowledge.pending = [];
	const counted = fromCount(knowledge);
	for (let at = 0; at < length; at += 3) {
		const fact = showings[at]!;
		const left = showings[at + 2]!;
		let news = showings[at + 1]!;
		// A dealer makes millions of these moves, and keeps no log of them.
		if (knowledge.log || left !== 0) {
			knowledge.apply(deductionOf(knowledge, fact, news, left === 0 ? undefined : keeping(knowledge, fact, left)));
			continue;
		}
		for (const tiles = knowledge.frame.tiles[fact]!; news !== 0; news &= news - 1) {
			const bit = lowestBit(news);
			knowledge.find(tiles[bit % trapShift]!, bit < trapShift ? 0 : 1);
		}
	}
	if (counted) knowledge.apply(counted);
	return length > 0 || counted !== undefined;
}

export function closePlain(knowledge: Knowledge): void {
	while (plainRound(knowledge));
}
