import type {Board} from '../board/board.js';
import {packLayer, unpackLayer} from '../board/field.js';
import {type Cell, cellAt, distanceBetween, pointOf} from '../board/grid.js';
import {applyMove, type Move} from '../board/moves.js';
import {defaultRules} from './game.js';

/** A cell whose cover a move changed, and the codes of its character before and after. */
export type Change = readonly [cell: Cell, before: number, after: number];

/** Any move but one that floods is settled by the cells this near to it. */
const reach = 2;

/** Makes a long series of moves on one classic board, without copying all of it for each. */
export class Stepper {
	readonly #field: Board['field'];
	readonly #cover: Uint8Array;

	constructor({field, cover}: Board) {
		this.#field = field;
		this.#cover = unpackLayer(cover);
	}

	get board(): Board {
		return {field: this.#field, cover: packLayer(this.#cover)};
	}

	coverAt(cell: Cell): string {
		return String.fromCharCode(this.#cover[cell] as number);
	}

	make(move: Move): Change[] {
		const {cells, board} = this.#partAround(move.cell);
		const cell = cells.indexOf(move.cell);
		const near = applyMove(board, {...move, cell}, defaultRules);
		const floods = near.opened.some(other => distanceBetween(board.field, cell, other) >= reach);
		if (!floods) return this.#set(cells, near.board.cover, true);
		const far = applyMove(this.board, move, defaultRules);
		return this.#set([...cells, ...far.opened], far.board.cover, false);
	}

	/** The cover is of the whole board, or of just these cells. */
	#set(cells: readonly Cell[], cover: string, isOfPart: boolean): Change[] {
		const changes: Change[] = [];
		for (let part = 0; part < cells.length; part++) {
			const cell = cells[part] as Cell;
			const code = cover.charCodeAt(isOfPart ? part : cell);
			if (code !== this.#cover[cell]) changes.push([cell, this.#cover[cell] as number, code]);
			this.#cover[cell] = code;
		}
		return changes;
	}

	#partAround(centre: Cell): {cells: Cell[]; board: Board} {
		const field = this.#field;
		const [x, y] = pointOf(field, centre);
		const [left, top] = [Math.max(0, x - reach), Math.max(0, y - reach)];
		const width = Math.min(field.width, x + reach + 1) - left;
		const height = Math.min(field.height, y + reach + 1) - top;
		const cells: Cell[] = [];
		let [tiles, cover] = ['', ''];
		for (let index = 0; index < width * height; index++) {
			const cell = cellAt(field, left + (index % width), top + Math.floor(index / width));
			cells.push(cell);
			tiles += field.tiles[cell];
			cover += String.fromCharCode(this.#cover[cell] as number);
		}
		return {cells, board: {field: {width, height, tiles, neighbours: field.neighbours}, cover}};
	}
}
