import type {Cell} from '../../../board/grid.js';
import {bitCount} from '../../../board/rules/shape.js';
import {noOverlap, type Overlap} from './frame.js';
import {type Deduction, type Knowledge, undecided} from './knowledge.js';
import {closePlain, collect, keeping, newsIn} from './singles.js';
import {broken, lowestBit, type Table, trapShift} from './table.js';

// What is still forced in each of the two facts being joined. This loop is the dealer's hottest, so it allocates nothing.
let firstNews = 0;
let secondNews = 0;

/** Tries each layout of the shared tiles from `at` on. True if one fits both tables. */
function join(
	overlap: Overlap,
	at: number,
	first: Table,
	known: number,
	traps: number,
	second: Table,
	otherKnown: number,
	otherTraps: number,
): boolean {
	const answer = first.forced(known, traps);
	if (answer === broken) return false;
	const otherAnswer = second.forced(otherKnown, otherTraps);
	if (otherAnswer === broken) return false;
	const {mine, theirs} = overlap;
	let next = at;
	while (next < mine.length && known & mine[next]!) next++;
	if (next === mine.length) {
		firstNews &= answer;
		secondNews &= otherAnswer;
		return true;
	}
	const wider = known | mine[next]!;
	const otherWider = otherKnown | theirs[next]!;
	const fitsTrap = join(
		overlap,
		next,
		first,
		wider,
		traps | mine[next]!,
		second,
		otherWider,
		otherTraps | theirs[next]!,
	);
	if (fitsTrap && (firstNews | secondNews) === 0) return true;
	return join(overlap, next, first, wider, traps, second, otherWider, otherTraps) || fitsTrap;
}

function freeIn({frame, known}: Knowledge, fact: number): number {
	return ((1 << frame.tiles[fact]!.length) - 1) & ~known[fact]!;
}

function fromOverlap(knowledge: Knowledge, fact: number, overlap: Overlap): Deduction | undefined {
	const {frame, known, traps, tables, unknowns} = knowledge;
	const other = overlap.fact;
	const domain = knowledge.domainOf(fact);
	const otherDomain = knowledge.domainOf(other);
	const hasTwo = unknowns[fact]! >= 0 && unknowns[other]! >= 0;
	const isSame = hasTwo && unknowns[fact] === unknowns[other];
	const exclusive = hasTwo && !isSame ? frame.exclusive : 0;
	firstNews = freeIn(knowledge, fact) * (1 + (1 << trapShift));
	secondNews = freeIn(knowledge, other) * (1 + (1 << trapShift));
	let values = 0;
	let otherValues = 0;
	// The values that one of the two unknowns has in every case, and so no third can have.
	let taken = exclusive;
	for (let left = domain; left !== 0; left &= left - 1) {
		const bit = left & -left;
		const table = tables[fact]![lowestBit(bit)]!;
		for (let right = isSame ? bit : otherDomain & ~(bit & exclusive); right !== 0; right &= right - 1) {
			const otherBit = right & -right;
			const both = bit | otherBit;
			if ((firstNews | secondNews | (bit & ~values) | (otherBit & ~otherValues) | (taken & ~both)) === 0) continue;
			knowledge.steps += 2 + bitCount(overlap.mask & ~known[fact]!);
			const otherTable = tables[other]![lowestBit(otherBit)]!;
			if (!join(overlap, 0, table, known[fact]!, traps[fact]!, otherTable, known[other]!, traps[other]!)) continue;
			values |= bit;
			otherValues |= otherBit;
			taken &= both;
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

/** A local fact with the count of traps. Of the tiles outside the fact, all are alike. */
function withCount(knowledge: Knowledge, fact: number): Deduction | undefined {
	const {frame, tilesLeft, trapsLeft} = knowledge;
	const [known, traps, free] = [knowledge.known[fact]!, knowledge.traps[fact]!, freeIn(knowledge, fact)];
	const outside = tilesLeft - bitCount(free);
	let answer = broken;
	let values = 0;
	let [fewestOutside, mostOutside] = [outside, 0];
	for (let left = knowledge.domainOf(fact); left !== 0; left &= left - 1) {
		for (const row of knowledge.tables[fact]![lowestBit(left)]!.rows) {
			if (((row.traps ^ traps) & row.read & known) !== 0) continue;
			const unread = free & ~row.read;
			const rest = trapsLeft - bitCount(row.traps & free);
			const [least, most] = [Math.max(0, rest - outside), Math.min(bitCount(unread), rest)];
			if (least > most) continue;
			const safe = (row.read & ~row.traps) | (most === 0 ? unread : 0);
			answer &= safe | ((row.traps | (least === bitCount(unread) ? unread : 0)) << trapShift);
			values |= left & -left;
			fewestOutside = Math.min(fewestOutside, rest - most);
			mostOutside = Math.max(mostOutside, rest - least);
		}
	}
	if (values === 0) return undefined;
	const tiles = frame.tiles[fact]!;
	const domains = keeping(knowledge, fact, values);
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
	return fromOverlap(knowledge, fact, overlap ?? noOverlap(other));
}

const [unseen, live, spent, done] = [0, 1, 2, 3];
// For each fact, during one call of `allPairs`.
let statuses = new Uint8Array();
let prints = new Int32Array();

function statusOf(knowledge: Knowledge, fact: number): number {
	if (statuses[fact] !== unseen) return statuses[fact]!;
	statuses[fact] = knowledge.isLive(fact) ? live : spent;
	if (knowledge.barren && statuses[fact] === live) prints[fact] = knowledge.printOf(fact);
	return statuses[fact]!;
}

/** Every pair of facts that shows something, once single facts show no more. */
export function allPairs(knowledge: Knowledge): Deduction[] {
	const {frame, isQuiet, known, unknowns, barren} = knowledge;
	const scarcest = Math.min(knowledge.trapsLeft, knowledge.tilesLeft - knowledge.trapsLeft);
	if (statuses.length < frame.count) [statuses, prints] = [new Uint8Array(frame.count), new Int32Array(frame.count)];
	statuses.fill(unseen);
	const deductions: Deduction[] = [];
	knowledge.steps += frame.count >> 2;
	for (let fact = 0; fact < frame.count; fact++) {
		if (!knowledge.tables[fact]) continue;
		const counted =
			scarcest <= bitCount(freeIn(knowledge, fact)) && statusOf(knowledge, fact) === live && withCount(knowledge, fact);
		if (counted) deductions.push(counted);
		if (isQuiet[fact]) continue;
		isQuiet[fact] = 1;
		if (statusOf(knowledge, fact) === spent) continue;
		statuses[fact] = done;
		const overlaps = frame.overlapsOf(fact);
		const free = ~known[fact]!;
		const hasSecret = unknowns[fact]! >= 0;
		knowledge.steps += overlaps.length >> 2;
		for (let at = 0; at < overlaps.length; at++) {
			const overlap = overlaps[at]!;
			const other = overlap.fact;
			const shared = overlap.mask & free;
			const needed = hasSecret && unknowns[other]! >= 0 ? shared : shared & (shared - 1);
			if (needed === 0 || !knowledge.tables[other] || statusOf(knowledge, other) !== live) continue;
			const print = (Math.imul(prints[fact]!, overlap.myPrint) + Math.imul(prints[other]!, overlap.theirPrint)) | 0;
			if (barren?.has(print)) continue;
			const deduction = fromOverlap(knowledge, fact, overlap);
			if (!deduction) barren?.add(print);
			if (!deduction) continue;
			deductions.push(deduction);
			isQuiet[fact] = 0;
		}
	}
	return deductions;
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
