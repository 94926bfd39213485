import {plainClue} from '../../../board/clue.js';
import type {Field} from '../../../board/field.js';
import {areaOf, type Cell, cellsAround, cellsOf} from '../../../board/grid.js';
import {linesOf} from '../position.js';
import {Prover} from './prover.js';
import {type Web, webOf} from './web.js';

type Outline = Omit<Field, 'tiles'>;

/** Dealing solves hundreds of boards of one outline in a row, and weaving the web would be a third of the work. */
let latest: {readonly outline: Outline; readonly web: Web} | undefined;

/** A clue for each cell, numbered like it, and after those the totals of the rows and columns. */
export function webOfField(outline: Outline): Web {
	const keys = ['width', 'height', 'neighbours', 'totals'] as const;
	if (latest && keys.every(key => latest!.outline[key] === outline[key])) return latest.web;
	const around = cellsOf(outline).map(cell => cellsAround(outline, cell, outline.neighbours));
	const lines = outline.totals ? linesOf(outline).map(line => line.cells) : [];
	latest = {outline, web: webOf(areaOf(outline), around.concat(lines))};
	return latest.web;
}

function weightIn(weights: Uint8Array, cell: Cell): number {
	return weights[cell]!;
}

/** Plays a board whose weights are known. The prover learns only what each dig shows. */
export class Player {
	readonly prover: Prover;
	/** The truth, by cell, for the caller to fill in. */
	readonly weights: Uint8Array;
	readonly isFogged: Uint8Array;
	readonly isOpen: Uint8Array;
	/** The open cells, oldest first. */
	readonly opened: Cell[] = [];

	constructor(web: Web) {
		this.prover = new Prover(web);
		this.weights = new Uint8Array(web.area);
		this.isFogged = new Uint8Array(web.area);
		this.isOpen = new Uint8Array(web.area);
	}

	/** Covers a classic board again. */
	reset(): void {
		this.prover.reset(1);
		this.isOpen.fill(0);
		this.opened.length = 0;
	}

	/** A slain monster stays in the sums, at its known weight, which tells the prover the same. */
	showClue(clue: number): void {
		const {cells, firstCell} = this.prover.web;
		this.prover.show(clue, plainClue(this.weights, weightIn, cells, firstCell[clue]!, firstCell[clue + 1]!));
	}

	dig(cell: Cell): void {
		if (this.isOpen[cell]) return;
		this.isOpen[cell] = 1;
		this.opened.push(cell);
		this.prover.narrow(cell, this.weights[cell]!, this.weights[cell]!);
		if (!this.isFogged[cell]) this.showClue(cell);
	}

	/** Plays until single clues, and pairs unless they are ruled out, prove nothing more. */
	advance(usesPairs = true): void {
		const {prover} = this;
		do {
			while (prover.safe.length > 0) this.dig(prover.safe.pop()!);
			prover.applySingles();
		} while (prover.safe.length > 0 || (usesPairs && prover.applyPair()));
	}
}
