import {type Field, minesOf, neighboursOf} from './field.js';
import {areaOf, type Cell} from './grid.js';

export type Difficulty = {
	/** 3BV: the fewest digs that clear the board. */
	readonly bbbv: number;
	readonly openings: number;
};

/** Measures the whole field, or only the part whose cells pass `isDone`. */
export function difficultyOf(field: Field, isDone: (cell: Cell) => boolean = () => true): Difficulty {
	const area = areaOf(field);
	const isNumber = new Uint8Array(area);
	for (const mine of minesOf(field)) {
		for (const cell of neighboursOf(field, mine)) isNumber[cell] = 1;
	}

	const reached = new Uint8Array(area);
	let openings = 0;
	for (let first = 0; first < area; first++) {
		if (field.tiles[first] !== '.' || isNumber[first] || reached[first]) continue;
		if (isDone(first)) openings++;
		reached[first] = 1;
		const pending = [first];
		for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
			for (const other of neighboursOf(field, cell)) {
				if (!reached[other] && !isNumber[other]) pending.push(other);
				reached[other] = 1;
			}
		}
	}

	let loneNumbers = 0;
	for (let cell = 0; cell < area; cell++) {
		if (field.tiles[cell] === '.' && !reached[cell] && isDone(cell)) loneNumbers++;
	}
	return {bbbv: openings + loneNumbers, openings};
}
