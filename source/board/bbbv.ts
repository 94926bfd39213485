import {type Field, minesOf, neighboursOf} from './field.js';
import {areaOf, type Cell} from './grid.js';

export type Difficulty = {
	/** 3BV: the digs that the board needs without chords. */
	readonly bbbv: number;
	readonly openings: number;
};

/** The pieces of 3BV. An opening has its zeros and the numbers around them, and two may share a number. */
type Pieces = {readonly openings: readonly (readonly Cell[])[]; readonly loneNumbers: readonly Cell[]};

export function piecesOf(field: Field): Pieces {
	const area = areaOf(field);
	const isNumber = new Uint8Array(area);
	for (const mine of minesOf(field)) {
		for (const cell of neighboursOf(field, mine)) isNumber[cell] = 1;
	}

	/** The last opening that reached each cell, from 1. */
	const reached = new Uint32Array(area);
	const openings: Cell[][] = [];
	for (let first = 0; first < area; first++) {
		if (field.tiles[first] !== '.' || isNumber[first] || reached[first]) continue;
		const cells = [first];
		reached[first] = openings.push(cells);
		for (const cell of cells) {
			if (isNumber[cell]) continue;
			for (const other of neighboursOf(field, cell)) {
				if (reached[other] !== openings.length) cells.push(other);
				reached[other] = openings.length;
			}
		}
	}

	const loneNumbers: Cell[] = [];
	for (let cell = 0; cell < area; cell++) if (field.tiles[cell] === '.' && !reached[cell]) loneNumbers.push(cell);
	return {openings, loneNumbers};
}

/** Measures the whole field, or only the part whose cells pass `isDone`: an opening counts once all of it does. */
export function difficultyOf(field: Field, isDone: (cell: Cell) => boolean = () => true): Difficulty {
	const pieces = piecesOf(field);
	const openings = pieces.openings.filter(cells => cells.every(isDone)).length;
	return {bbbv: openings + pieces.loneNumbers.filter(isDone).length, openings};
}

/** Groups of numbers that touch no opening, joined by sides or corners. */
export function islandsOf(field: Field): number {
	const left = new Set(piecesOf(field).loneNumbers);
	let islands = 0;
	for (const first of left) {
		islands++;
		const cells = [first];
		for (const cell of cells) cells.push(...neighboursOf(field, cell).filter(other => left.delete(other)));
	}
	return islands;
}
