import {type Board, covers} from '../../../board/board.js';
import {neighboursOf, weightAt} from '../../../board/field.js';
import {type Cell, cellsOf} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import {Stepper} from '../../../game/stepper.js';
import {Player, webOfField} from '../../../solver/sums/deduce/player.js';
import {matchesOn} from '../../../solver/sums/patterns/find.js';
import type {Match} from '../../../solver/sums/patterns/pattern.js';
import {type ReducedBoard, readingOf} from '../../../solver/sums/patterns/reduced-board.js';

/**
 * Follows a game with what single numbers prove, and what the player has been seen to work out. That settles most moves
 * at a cost that does not grow with the board.
 */
export class Follower {
	readonly #field: Board['field'];
	readonly #stepper: Stepper;
	readonly #player: Player;

	constructor(board: Board) {
		const {field, cover} = board;
		this.#field = field;
		this.#stepper = new Stepper(board);
		this.#player = new Player(webOfField(field));
		this.#player.reset();
		const cells = cellsOf(field);
		for (const cell of cells) this.#player.weights[cell] = weightAt(field, cell);
		this.#open(cells.filter(cell => cover[cell] === covers.open));
	}

	get board(): Board {
		return this.#stepper.board;
	}

	get isUntouched(): boolean {
		return this.#player.opened.length === 0;
	}

	/** The numbers as they stand now. */
	get reading(): ReducedBoard {
		const {isOpen, prover} = this.#player;
		const shownAt = (cell: Cell): number | undefined =>
			isOpen[cell] ? neighboursOf(this.#field, cell).filter(other => this.isMine(other)).length : undefined;
		return readingOf(this.#field, shownAt, prover);
	}

	isMine(cell: Cell): boolean {
		return this.#player.weights[cell] === 1;
	}

	isKnown(cell: Cell): boolean {
		const {low, high} = this.#player.prover;
		return low[cell] === high[cell];
	}

	/** The cells that a move opens or flags, before any flood. */
	targetsOf(move: Move): Cell[] {
		if (move.type === 'dig') return [move.cell];
		if (move.type === 'flag') return this.#stepper.coverAt(move.cell) === covers.hidden ? [move.cell] : [];
		if (move.type === 'mark') return move.mark === covers.flag ? [move.cell] : [];
		const unsettled: string[] = [covers.hidden, covers.question];
		return neighboursOf(this.#field, move.cell).filter(cell => unsettled.includes(this.#stepper.coverAt(cell)));
	}

	matchOn(cell: Cell): Match | undefined {
		return matchesOn(this.reading, cell)[0];
	}

	/** Takes cells that have been proven as known from now on. */
	learn(cells: readonly Cell[]): void {
		const {prover, weights} = this.#player;
		for (const cell of cells) prover.narrow(cell, weights[cell]!, weights[cell]!);
		prover.applySingles();
	}

	make(move: Move): void {
		const opening = covers.open.charCodeAt(0);
		this.#open(this.#stepper.make(move).flatMap(([cell, , after]) => (after === opening ? cell : [])));
	}

	#open(cells: readonly Cell[]): void {
		for (const cell of cells) this.#player.dig(cell);
		this.#player.prover.applySingles();
	}
}
