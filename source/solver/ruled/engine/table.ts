import type {Case, Law, Voice} from '../../../board/rules/rule.js';
import {bitCount} from '../../../board/rules/shape.js';

/**
 * The layouts that one fact allows on its tiles, of which there are at most 16. Arguments are masks: the tiles that are
 * decided, and the traps among those.
 */
export type Table = {
	readonly rows: readonly Case[];
	/** A hash of the rows, the same at every launch. */
	readonly print: number;
	/** The tiles that are safe in every layout left, and 16 bits higher those that are traps; or `broken`. */
	forced(known: number, traps: number): number;
	/** Whether every layout left is allowed, so that the fact has no more to say. */
	isSpent(known: number, traps: number): boolean;
	/** How many of the undecided tiles must have this value, 1 for a trap or 0. */
	fewest(known: number, traps: number, value: number): number;
};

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

/** Remembers every answer of a small table, and the latest answers of a large one. */
class RowTable implements Table {
	readonly print: number;
	private readonly all: number;
	/** In a large table, the question that each slot answers. */
	private readonly questions: Int32Array | undefined;
	private readonly answers: Int32Array;
	/** The fewest safe tiles, four bits higher the fewest traps, and `spentBit`. */
	private readonly needs: Uint16Array;

	constructor(
		size: number,
		readonly rows: readonly Case[],
	) {
		const isSmall = size <= mostListedTiles && rows.every(({read}) => read === (1 << size) - 1);
		this.print = rows.reduce((print, {read, traps}) => mixed(print, read | (traps << trapShift)), size);
		this.all = (1 << size) - 1;
		this.answers = new Int32Array(isSmall ? 3 ** size : 1 << cacheBits);
		this.needs = new Uint16Array(this.answers.length);
		this.questions = isSmall ? undefined : new Int32Array(1 << cacheBits);
	}

	forced(known: number, traps: number): number {
		return this.answers[this.slotOf(known, traps)]! ^ flipped;
	}

	isSpent(known: number, traps: number): boolean {
		return this.needs[this.slotOf(known, traps)]! >= spentBit;
	}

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
		const free = this.all & ~known;
		let answer = broken;
		let [layouts, fewestSafe, fewestTraps] = [0, 15, 15];
		for (const row of this.rows) {
			if (((row.traps ^ traps) & row.read & known) !== 0) continue;
			const ones = row.traps | traps;
			answer &= ((row.read | known) & ~ones) | (ones << trapShift);
			fewestSafe = Math.min(fewestSafe, bitCount(free & row.read & ~row.traps));
			fewestTraps = Math.min(fewestTraps, bitCount(free & row.traps));
			layouts += 1 << bitCount(free & ~row.read);
		}
		this.answers[slot] = answer ^ flipped;
		this.needs[slot] = fewestSafe | (fewestTraps << 4) | (layouts === 1 << bitCount(free) ? spentBit : 0);
	}
}

const tables = new Map<string, Table>();

function tableOf(key: string, size: number, rows: () => readonly Case[]): Table {
	const table = tables.get(key) ?? new RowTable(size, rows());
	tables.set(key, table);
	return table;
}

function everyLayout(size: number): Case[] {
	return Array.from({length: 1 << size}, (_, traps) => ({read: (1 << size) - 1, traps}));
}

/** The layouts that have one of these measures; all of them where `measures` is undefined. */
export function clueTable(voice: Voice, form: readonly number[], measures: readonly number[] | undefined): Table {
	return tableOf(`${voice.id} ${form} ${measures}`, form.length, () => {
		if (!measures) return [{read: 0, traps: 0}];
		const cases = voice.cases?.(form) ?? everyLayout(form.length);
		return cases.filter(({traps}) => measures.includes(voice.measure(form, traps)));
	});
}

export function pieceTable(law: Law, size: number, form: number): Table {
	const rows = (): Case[] => everyLayout(size).filter(({traps}) => law.allows(traps, size, form));
	return tableOf(`${law.id} ${size} ${form}`, size, rows);
}

export function totalTable(size: number, total: number): Table {
	return tableOf(`= ${size} ${total}`, size, () => everyLayout(size).filter(({traps}) => bitCount(traps) === total));
}

export function lowestBit(mask: number): number {
	return 31 - Math.clz32(mask & -mask);
}

/** Stirs a number into a hash. */
export function mixed(hash: number, number: number): number {
	const product = Math.imul(hash ^ number, 0x9e3779b1);
	return product ^ (product >>> 15);
}
