import {type Field, weightAt} from '../../../board/field.js';
import {areaOf, type Cell, cellsOf} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import {webOfField} from '../../../solver/sums/deduce/player.js';
import {cellsOfClue} from '../../../solver/sums/deduce/web.js';

export const [hidden, open, flagged] = [0, 1, 2];
const none = -1;

/** A board that is cleared with every mine known, for the sake of counting clicks. */
export class Clearing {
	readonly state: Uint8Array;
	/** Cells whose neighbourhood has changed, for the caller to take. */
	readonly changed = new Set<Cell>();
	/** Only the pieces of 3BV under these cells count. */
	wanted: ReadonlySet<Cell> | undefined;
	readonly #field: Field;
	readonly #around: (cell: Cell) => Int32Array;
	readonly #numbers: Uint8Array;
	/** The piece of 3BV that a click on each cell clears: an opening, named by its first cell, or the cell itself. */
	readonly #pieces: Int32Array;

	constructor(field: Field) {
		const web = webOfField(field);
		const cells = cellsOf(field);
		this.#field = field;
		this.#around = cell => cellsOfClue(web, cell);
		this.state = new Uint8Array(areaOf(field));
		this.#numbers = Uint8Array.from(cells, cell =>
			this.#around(cell).reduce((sum, other) => sum + weightAt(field, other), 0),
		);
		this.#pieces = Int32Array.from(cells, cell => (this.#isMine(cell) ? none : cell));
		for (const first of cells) {
			if (!this.#isZero(first) || this.#pieces[first] !== first) continue;
			const area = new Set([first]);
			for (const cell of area) {
				this.#pieces[cell] = this.#isZero(cell) ? first : none;
				if (this.#isZero(cell)) for (const other of this.#around(cell)) area.add(other);
			}
		}
	}

	isPiece(cell: Cell): boolean {
		return this.state[cell] === hidden && this.#pieces[cell] !== none && (this.wanted?.has(cell) ?? true);
	}

	/** The 3BV that flagging round a number and chording it would clear, less the clicks that this takes. */
	premiumOf(cell: Cell): number {
		if (this.#isMine(cell) || this.#isZero(cell)) return none;
		const pieces: number[] = [];
		let clicks = this.state[cell] === hidden && !this.isPiece(cell) ? 2 : 1;
		for (const other of this.#around(cell)) {
			if (this.#isMine(other) && this.state[other] === hidden) clicks++;
			else if (this.isPiece(other) && !pieces.includes(this.#pieces[other]!)) pieces.push(this.#pieces[other]!);
		}
		return pieces.length - clicks;
	}

	dig(first: Cell): void {
		const pending = [first];
		for (const cell of pending) {
			if (this.state[cell] !== hidden) continue;
			this.#set(cell, open);
			if (this.#isZero(cell)) pending.push(...this.#around(cell));
		}
	}

	/** Opens a number if need be, flags round it and chords it. Returns the clicks. */
	chord(cell: Cell): Move[] {
		const clicks: Move[] = this.state[cell] === hidden ? [{type: 'dig', cell}] : [];
		this.dig(cell);
		for (const other of this.#around(cell)) {
			if (!this.#isMine(other)) this.dig(other);
			else if (this.state[other] === hidden) {
				this.#set(other, flagged);
				clicks.push({type: 'flag', cell: other});
			}
		}
		return [...clicks, {type: 'chord', cell}];
	}

	#set(cell: Cell, state: number): void {
		this.state[cell] = state;
		this.changed.add(cell);
		for (const other of this.#around(cell)) this.changed.add(other);
	}

	#isMine(cell: Cell): boolean {
		return weightAt(this.#field, cell) > 0;
	}

	#isZero(cell: Cell): boolean {
		return this.#numbers[cell] === 0 && !this.#isMine(cell);
	}
}

function firstGreatest(values: Int8Array): number {
	let best = 0;
	for (let index = 1; index < values.length; index++) if (values[index]! > values[best]!) best = index;
	return best;
}

/**
 * Greedy ZiNi: about the fewest clicks that clear a board, with flags and chords. It chords the number of the greatest
 * premium for as long as one breaks even, and otherwise digs the first piece of 3BV. Ties go to the first cell by columns.
 */
export function ziniOf(field: Field): number {
	const {width, height} = field;
	const clearing = new Clearing(field);
	// Cells are ranked by columns.
	const cellOf = (rank: number): Cell => (rank % height) * width + Math.floor(rank / height);
	const premiums = Int8Array.from(cellsOf(field), rank => clearing.premiumOf(cellOf(rank)));
	const columnOf = (x: number): Int8Array => premiums.subarray(x * height, (x + 1) * height);
	// With the best of each column at hand, a click on a huge board does not look at every cell.
	const bestOfColumns = Int8Array.from({length: width}, (_, x) => Math.max(...columnOf(x)));
	let clicks = 0;
	for (let next = 0; next < premiums.length; ) {
		const x = firstGreatest(bestOfColumns);
		if (bestOfColumns[x]! >= 0) clicks += clearing.chord(firstGreatest(columnOf(x)) * width + x).length;
		else if (clearing.isPiece(cellOf(next))) {
			clearing.dig(cellOf(next));
			clicks++;
		}
		const columns = new Set<number>();
		for (const cell of clearing.changed) {
			premiums[(cell % width) * height + Math.floor(cell / width)] = clearing.premiumOf(cell);
			columns.add(cell % width);
		}
		for (const column of columns) bestOfColumns[column] = columnOf(column)[firstGreatest(columnOf(column))]!;
		clearing.changed.clear();
		while (next < premiums.length && !clearing.isPiece(cellOf(next))) next++;
	}
	return clicks;
}
