import type {Case, Law, Voice} from '../../../board/rules/rule.js';
import {bitCount} from '../../../board/rules/shape.js';

/** Every tile is both safe and a trap. So the `&` of two answers is what holds in either case. */
export const broken = -1;
export const trapShift = 16;

const mostListedTiles = 9;
const cacheBits = 9;
const spentBit = 1 << 8;
/** No answer is this, so an answer stored with these bits flipped is never 0, and one look tells if it is there. */
const flipped = 1 | (1 << trapShift);

/** Each mask read in base 3. The sum of those of `known` and `traps` numbers a small table's states. */
const ternary = new Int16Array(1 << mostListedTiles);
for (let mask = 1; mask < ternary.length; mask++) ternary[mask] = ternary[mask >> 1]! * 3 + (mask & 1);

/**
 * The layouts that one fact allows on its tiles, of which there are at most 16. Arguments are masks: the tiles that are
 * decided, and the traps among those. It remembers every answer of a small table, and the latest of a large one.
 */
export class Table {
	/** A hash of the rows, the same at every launch. */
	readonly print: number;
	private readonly all: number;
	/** In a large table, the question that each slot answers. */
	private readonly questions: Int32Array | undefined;
	private readonly answers: Int32Array;
	/** The fewest safe tiles, four bits higher the fewest traps, and `spentBit`. */
	private readonly needs: Uint16Array;

	/** A row is written as an answer is, and stands for all layouts that agree with it. */
	constructor(
		size: number,
		readonly rows: readonly number[],
	) {
		const isSmall = size <= mostListedTiles && rows.every(row => bitCount(row) === size);
		this.print = rows.reduce(mixed, size);
		this.all = (1 << size) - 1;
		this.answers = new Int32Array(isSmall ? 3 ** size : 1 << cacheBits);
		this.needs = new Uint16Array(this.answers.length);
		this.questions = isSmall ? undefined : new Int32Array(1 << cacheBits);
	}

	/** The tiles that are safe in every layout left, and 16 bits higher those that are traps; or `broken`. */
	forced(known: number, traps: number): number {
		// Nearly every call ends here, which matters most before the code is compiled.
		const answer = this.questions ? 0 : this.answers[ternary[known]! + ternary[traps]!]!;
		return (answer || this.answers[this.slotOf(known, traps)]!) ^ flipped;
	}

	/** Whether every layout left is allowed, so that the fact has no more to say. */
	isSpent(known: number, traps: number): boolean {
		return this.needs[this.slotOf(known, traps)]! >= spentBit;
	}

	/** How many of the undecided tiles must have this value, 1 for a trap or 0. */
	fewest(known: number, traps: number, value: number): number {
		return (this.needs[this.slotOf(known, traps)]! >> (value * 4)) & 15;
	}

	private slotOf(known: number, traps: number): number {
		if (this.questions) return this.latestSlotOf(this.questions, known, traps);
		const slot = ternary[known]! + ternary[traps]!;
		if (this.answers[slot] === 0) this.scan(known, traps, slot);
		return slot;
	}

	private latestSlotOf(questions: Int32Array, known: number, traps: number): number {
		const question = known | (traps << trapShift);
		const slot = Math.imul(question, 0x9e3779b1) >>> (32 - cacheBits);
		if (questions[slot] !== question || this.answers[slot] === 0) this.scan(known, traps, slot);
		questions[slot] = question;
		return slot;
	}

	private scan(known: number, traps: number, slot: number): void {
		const {rows} = this;
		const free = this.all & ~known;
		const size = bitCount(free);
		const clash = rowOf(known, known & ~traps);
		let answer = broken;
		let layouts = 0;
		let fewestSafe = 15;
		let fewestTraps = 15;
		for (let at = 0; at < rows.length; at++) {
			const row = rows[at]!;
			if (row & clash) continue;
			const safe = bitCount(row & free);
			const more = bitCount((row >>> trapShift) & free);
			answer &= row;
			if (safe < fewestSafe) fewestSafe = safe;
			if (more < fewestTraps) fewestTraps = more;
			layouts += 1 << (size - safe - more);
		}
		this.answers[slot] = (answer | rowOf(known, traps)) ^ flipped;
		this.needs[slot] = fewestSafe | (fewestTraps << 4) | (layouts === 1 << size ? spentBit : 0);
	}
}

/** Says that of the tiles in `read` just these are traps. */
export function rowOf(read: number, traps: number): number {
	return (read & ~traps) | (traps << trapShift);
}

/** Makes each thing once, by its name. */
function memory<Thing>(): (name: string, make: () => Thing) => Thing {
	const things = new Map<string, Thing>();
	return (name, make) => things.get(name) ?? things.set(name, make()).get(name)!;
}

const tables = memory<Table>();
const sortings = memory<Map<number, number[]>>();

/** The rows of these cases, or else of every layout, by what each comes to. */
function sorted(size: number, measureOf: (traps: number) => number, cases?: readonly Case[]): Map<number, number[]> {
	const rows = new Map<number, number[]>();
	for (let at = 0; at < (cases?.length ?? 1 << size); at++) {
		const traps = cases ? cases[at]!.traps : at;
		const measure = measureOf(traps);
		if (!rows.has(measure)) rows.set(measure, []);
		rows.get(measure)!.push(rowOf(cases ? cases[at]!.read : (1 << size) - 1, traps));
	}
	return rows;
}

/** The layouts that have one of these measures; all of them where `measures` is undefined. */
export function clueTable(voice: Voice, form: readonly number[], measures: readonly number[] | undefined): Table {
	const name = `${voice.id} ${form}`;
	return tables(`${name} ${measures}`, () => {
		const rows = sortings(name, () => sorted(form.length, traps => voice.measure(form, traps), voice.cases?.(form)));
		return new Table(form.length, measures?.flatMap(measure => rows.get(measure) ?? []) ?? [0]);
	});
}

export function pieceTable(law: Law, size: number, form: number): Table {
	const rows = (): number[] => sorted(size, traps => Number(law.allows(traps, size, form))).get(1) ?? [];
	return tables(`${law.id} ${size} ${form}`, () => new Table(size, rows()));
}

export function totalTable(size: number, total: number): Table {
	const rows = (): number[] => sortings(`= ${size}`, () => sorted(size, bitCount)).get(total) ?? [];
	return tables(`= ${size} ${total}`, () => new Table(size, rows()));
}

export function lowestBit(mask: number): number {
	return 31 - Math.clz32(mask & -mask);
}

/** Stirs a number into a hash. */
export function mixed(hash: number, number: number): number {
	const product = Math.imul(hash ^ number, 0x9e3779b1);
	return product ^ (product >>> 15);
}
