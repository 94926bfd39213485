import type {Cell} from '../../../board/grid.js';
import {bitCount} from '../../../board/rules/shape.js';
import {type Overlap, overlapOf} from './frame.js';
import {type Deduction, fresh, type Knowledge, quiet, undecided} from './knowledge.js';
import {closePlain, collect, keeping, newsIn} from './singles.js';
import {broken, lowestBit, rowOf, type Table, trapShift} from './table.js';

// The two tables being joined, what is still forced in each, and whether any layout has fitted both. This loop is the
// dealer's hottest, so it allocates nothing.
let first: Table;
let second: Table;
let theirs: readonly number[];
let firstNews = 0;
let secondNews = 0;
let fits = false;

/** Tries each layout of the shared tiles in `left`, which are those from `at` on. */
function join(left: number, at: number, known: number, traps: number, otherKnown: number, otherTraps: number): void {
	const answer = first.forced(known, traps);
	if (answer === broken) return;
	const otherAnswer = second.forced(otherKnown, otherTraps);
	if (otherAnswer === broken) return;
	let rest = left;
	let next = at;
	for (; rest & -rest & known; next++) rest &= rest - 1;
	if (rest === 0) {
		firstNews &= answer;
		secondNews &= otherAnswer;
		fits = true;
		return;
	}
	const mine = rest & -rest;
	const other = theirs[next]!;
	for (let trap = 0; trap >= -1; trap--) {
		// No layout from here can undo what is forced here.
		if (fits && ((firstNews & ~answer) | (secondNews & ~otherAnswer)) === 0) return;
		join(rest ^ mine, next + 1, known | mine, traps | (mine & trap), otherKnown | other, otherTraps | (other & trap));
	}
}

function freeIn({frame, known}: Knowledge, fact: number): number {
	return ((1 << frame.tiles[fact]!.length) - 1) & ~known[fact]!;
}

/** Under `seeksSafe` it gives up once no tile can be safe, which spares trying most values of the unknowns. */
function fromOverlap(knowledge: Knowledge, fact: number, overlap: Overlap, seeksSafe = false): Deduction | undefined {
	const {frame, known, traps, tables, unknowns} = knowledge;
	const other = overlap.fact;
	const domain = knowledge.domainOf(fact);
	const otherDomain = knowledge.domainOf(other);
	const hasTwo = unknowns[fact]! >= 0 && unknowns[other]! >= 0;
	const isSame = hasTwo && unknowns[fact] === unknowns[other];
	const exclusive = hasTwo && !isSame ? frame.exclusive : 0;
	firstNews = freeIn(knowledge, fact) * (1 + (1 << trapShift));
	secondNews = freeIn(knowledge, other) * (1 + (1 << trapShift));
	theirs = overlap.theirs;
	let values = 0;
	let otherValues = 0;
	// The values that one of the two unknowns has in every case, and so no third can have.
	let taken = exclusive;
	for (let left = domain; left !== 0; left &= left - 1) {
		const bit = left & -left;
		first = tables[fact]![lowestBit(bit)]!;
		for (let right = isSame ? bit : otherDomain & ~(bit & exclusive); right !== 0; right &= right - 1) {
			const otherBit = right & -right;
			const both = bit | otherBit;
			if ((firstNews | secondNews | (bit & ~values) | (otherBit & ~otherValues) | (taken & ~both)) === 0) continue;
			knowledge.steps += 2 + bitCount(overlap.mask & ~known[fact]!);
			second = tables[other]![lowestBit(otherBit)]!;
			fits = false;
			join(overlap.mask, 0, known[fact]!, traps[fact]!, known[other]!, traps[other]!);
			if (!fits) continue;
			values |= bit;
			otherValues |= otherBit;
			taken &= both;
			if (seeksSafe && (firstNews | secondNews) << trapShift === 0) return undefined;
		}
	}
	if (values === 0) return undefined;

	let domains = keeping(knowledge, fact, values) ?? keeping(knowledge, other, otherValues);
	if (domains && unknowns[other]! >= 0) domains[unknowns[other]!] = otherValues;
	for (let unknown = 0; taken !== 0 && unknown < knowledge.domains.length; unknown++) {
		if (unknown === unknowns[fact] || unknown === unknowns[other] || !(knowledge.domains[unknown]! & taken)) continue;
		domains ??= knowledge.domains.slice();
		domains[unknown]! &= ~taken;
	}
	if ((firstNews | secondNews) === 0 && !domains) return undefined;
	const deduction = {facts: [fact, other], safe: [] as Cell[], traps: [] as Cell[], domains};
	collect(frame.tiles[fact]!, firstNews, deduction.safe, deduction.traps);
	collect(frame.tiles[other]!, secondNews, deduction.safe, deduction.traps);
	return deduction;
}

/** Whether the count allows all that a fact does, and leaves the other tiles open. Far quicker than to try the two. */
function isAmple(knowledge: Knowledge, fact: number): boolean {
	const {tables, known, traps, tilesLeft, trapsLeft} = knowledge;
	const free = bitCount(freeIn(knowledge, fact));
	const safeLeft = tilesLeft - trapsLeft;
	for (let left = knowledge.domainOf(fact); left !== 0; left &= left - 1) {
		const table = tables[fact]![lowestBit(left)]!;
		const fewestSafe = table.fewest(known[fact]!, traps[fact]!, 0);
		const fewestTraps = table.fewest(known[fact]!, traps[fact]!, 1);
		if (fewestSafe >= Math.min(safeLeft, free + 1) || fewestTraps >= trapsLeft) return false;
		if (free - fewestSafe > trapsLeft || free - fewestTraps > safeLeft) return false;
	}
	return true;
}

/** A local fact with the count of traps. Of the tiles outside the fact, all are alike. */
function withCount(knowledge: Knowledge, fact: number): Deduction | undefined {
	const {frame, tilesLeft, trapsLeft} = knowledge;
	const known = knowledge.known[fact]!;
	const clash = rowOf(known, known & ~knowledge.traps[fact]!);
	const free = freeIn(knowledge, fact);
	const outside = tilesLeft - bitCount(free);
	let answer = broken;
	let values = 0;
	let fewestOutside = outside;
	let mostOutside = 0;
	for (let left = knowledge.domainOf(fact); left !== 0; left &= left - 1) {
		const {rows} = knowledge.tables[fact]![lowestBit(left)]!;
		for (let at = 0; at < rows.length; at++) {
			const row = rows[at]!;
			if (row & clash) continue;
			const unread = free & ~(row | (row >>> trapShift));
			const rest = trapsLeft - bitCount((row >>> trapShift) & free);
			const least = Math.max(0, rest - outside);
			const most = Math.min(bitCount(unread), rest);
			if (least > most) continue;
			answer &= row | (most === 0 ? unread : 0) | (least === bitCount(unread) ? unread << trapShift : 0);
			values |= left & -left;
			fewestOutside = Math.min(fewestOutside, rest - most);
			mostOutside = Math.max(mostOutside, rest - least);
		}
	}
	if (values === 0) return undefined;
	const tiles = frame.tiles[fact]!;
	const domains = keeping(knowledge, fact, values);
	if (!domains && newsIn(answer, known) === 0 && mostOutside > 0 && fewestOutside < outside) return undefined;
	const deduction = {facts: [fact, frame.count], safe: [] as Cell[], traps: [] as Cell[], domains};
	collect(tiles, newsIn(answer, known), deduction.safe, deduction.traps);
	if (mostOutside === 0 || fewestOutside === outside) {
		const others = frame.floor.filter(cell => knowledge.values[cell] === undecided && !tiles.includes(cell));
		(mostOutside === 0 ? deduction.safe : deduction.traps).push(...others);
	}
	return domains || deduction.safe.length + deduction.traps.length > 0 ? deduction : undefined;
}

/** All that two facts show together. The count of traps comes second. */
export function fromTwo(knowledge: Knowledge, fact: number, other: number): Deduction | undefined {
	if (other === knowledge.frame.count) return withCount(knowledge, fact);
	const overlap = knowledge.frame.overlapsOf(fact).find(each => each.fact === other);
	return fromOverlap(knowledge, fact, overlap ?? overlapOf(other, 0, [], []));
}

// For each live fact, during one call of `allPairs`: its print, or 0 until that is needed.
let prints = new Int32Array();

/** Adds what a fact shows with each other live one, but for fresh ones before it, which have been tried with it. */
function pairsWith(knowledge: Knowledge, fact: number, deductions: Deduction[], seeksSafe: boolean): void {
	const {states, unknowns, barren} = knowledge;
	const overlaps = knowledge.frame.overlapsOf(fact);
	const free = ~knowledge.known[fact]!;
	const hasSecret = unknowns[fact]! >= 0;
	const mine = barren ? knowledge.printOf(fact) : 0;
	knowledge.steps += overlaps.length >> 2;
	for (let at = 0; at < overlaps.length; at++) {
		const overlap = overlaps[at]!;
		const other = overlap.fact;
		if (states[other]! < (other < fact ? quiet : fresh)) continue;
		const shared = overlap.mask & free;
		if ((hasSecret && unknowns[other]! >= 0 ? shared : shared & (shared - 1)) === 0) continue;
		if (barren) prints[other] ||= knowledge.printOf(other);
		const print =
			(Math.imul(mine, overlap.myPrint) + Math.imul(prints[other]!, overlap.theirPrint) + Number(seeksSafe)) | 0;
		if (barren?.has(print)) continue;
		const deduction = fromOverlap(knowledge, fact, overlap, seeksSafe);
		if (deduction) deductions.push(deduction);
		else barren?.add(print);
	}
}

/** Every pair of facts that shows something, once single facts show no more. */
export function allPairs(knowledge: Knowledge, seeksSafe = false): Deduction[] {
	const {frame, states} = knowledge;
	const scarcest = Math.min(knowledge.trapsLeft, knowledge.tilesLeft - knowledge.trapsLeft);
	if (prints.length < frame.count) prints = new Int32Array(frame.count);
	prints.fill(0);
	const deductions: Deduction[] = [];
	const quieted: number[] = [];
	knowledge.steps += frame.count >> 2;
	for (let fact = 0; fact < frame.count; fact++) {
		if (states[fact]! < fresh) continue;
		const isScarce = scarcest <= frame.tiles[fact]!.length && scarcest <= bitCount(freeIn(knowledge, fact));
		const counted = isScarce && !isAmple(knowledge, fact) && withCount(knowledge, fact);
		if (counted) deductions.push(counted);
		if (states[fact] === quiet) continue;
		const {length} = deductions;
		pairsWith(knowledge, fact, deductions, seeksSafe);
		if (deductions.length === length) quieted.push(fact);
	}
	for (let at = 0; at < quieted.length; at++) states[quieted[at]!] = quiet;
	return deductions;
}

/** Just the pairs that show a safe tile. */
export function safePairs(knowledge: Knowledge): Deduction[] {
	// What is passed over of a secret must not count as tried.
	const trial = knowledge.frame.secret ? knowledge.copy() : knowledge;
	const pairs = allPairs(trial, trial !== knowledge);
	if (trial !== knowledge) knowledge.steps += trial.steps;
	return pairs.filter(({safe}) => safe.length > 0);
}

/** Draws all that one or two facts at a time can show. */
export function closePairs(knowledge: Knowledge): void {
	for (let isGrowing = true; isGrowing; ) {
		closePlain(knowledge);
		const deductions = allPairs(knowledge);
		for (const deduction of deductions) knowledge.apply(deduction);
		isGrowing = deductions.length > 0;
	}
}
