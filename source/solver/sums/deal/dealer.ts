import {type Field, fieldWithMines} from '../../../board/field.js';
import {type Cell, cellsOf, eightAround, pointOf} from '../../../board/grid.js';
import type {Layout} from '../../../board/lay.js';
import {pick, type Random} from '../../../board/random.js';
import {Player, webOfField} from '../deduce/player.js';
import {cellsOfClue} from '../deduce/web.js';

/** How many random cells are tried before all are listed, in search of one to swap with. */
const mostProbes = 48;
/** How many of the oldest stuck clues are compared, in search of the smallest repair. */
const cluesCompared = 8;
/** How much a repair's size counts against the mines that it would push on to the rest of the board. */
const sizeWeight = 4;

/** A classic board in the making, with an opening at its start, which can be played by logic and repaired. */
export class Dealer {
	/** Work done so far, in cells visited. */
	steps = 0;
	private readonly layout: Layout;
	private readonly start: Cell;
	private readonly random: Random;
	private readonly player: Player;
	private readonly usesPairs: boolean;
	/** The cells that may hold a mine. */
	private readonly free: Cell[];
	/** The clues around each breach in a wall. Filling their cells would only build the wall again. */
	private readonly nearBreach = new Set<number>();
	private oldestStuck = 0;
	/** Mines that repairs have taken from the stuck clues, less those that they have added. */
	private exported = 0;

	constructor(layout: Layout, start: Cell, random: Random, usesPairs: boolean) {
		const web = webOfField({...layout, neighbours: eightAround});
		const around = [...cellsOfClue(web, start)];
		this.layout = layout;
		this.start = start;
		this.random = random;
		this.usesPairs = usesPairs;
		this.player = new Player(web);
		this.free = cellsOf(layout).filter(cell => cell !== start && !around.includes(cell));
	}

	get hasRoom(): boolean {
		return this.layout.mines <= this.free.length;
	}

	get field(): Field {
		const mines = this.free.filter(cell => this.player.weights[cell]);
		return fieldWithMines(this.layout, mines);
	}

	/** Lays the mines afresh, every layout as likely as any other. */
	shuffle(): void {
		const {free, random} = this;
		const {weights} = this.player;
		weights.fill(0);
		for (let laid = 0; laid < this.layout.mines; ) {
			const cell = pick(random, free);
			laid += 1 - weights[cell]!;
			weights[cell] = 1;
		}
		this.exported = 0;
		this.nearBreach.clear();
	}

	/** Plays from the start, and says whether logic wins. */
	prove(): boolean {
		this.steps += this.player.weights.length;
		this.oldestStuck = 0;
		this.player.reset();
		this.player.dig(this.start);
		this.player.advance(this.usesPairs);
		return this.isWon();
	}

	/**
	 * Plays on from where `prove` stuck, moving mines wherever it sticks. Moving those of undecided cells spoils no
	 * earlier deduction, but toward the end others must move too, so only a fresh `prove` settles the matter.
	 */
	repair(): void {
		for (let repairs = 0; repairs < this.free.length; repairs++) {
			const clue = this.stuckClue();
			if (clue === undefined) break;
			this.settle(clue);
			this.player.advance(this.usesPairs);
		}
		if (!this.isWon()) this.breachWalls();
	}

	/** Moves a mine to one step from the edge, where it leaves a cell that no flood fill reaches. */
	shelterCell(): void {
		const {layout, random} = this;
		const {weights} = this.player;
		const mines = this.free.filter(cell => weights[cell]);
		const places = this.free.filter(cell => {
			const [x, y] = pointOf(layout, cell);
			return !weights[cell] && Math.min(x, y, layout.width - 1 - x, layout.height - 1 - y) === 1;
		});
		if (places.length === 0) {
			this.shuffle();
			return;
		}
		weights[pick(random, mines)] = 0;
		weights[pick(random, places)] = 1;
	}

	private isWon(): boolean {
		if (this.stuckClue() !== undefined) return false;
		// What no clue reaches is settled by the mine count, if it is all safe or all mines.
		const undecided = this.free.filter(cell => !this.isDecided(cell));
		this.steps += this.free.length >> 3;
		return undecided.every(cell => this.player.weights[cell] === this.player.weights[undecided[0]!]);
	}

	private isDecided(cell: Cell): boolean {
		return this.player.prover.low[cell] === this.player.prover.high[cell];
	}

	private isUntouched(cell: Cell): boolean {
		const {isOpen, prover} = this.player;
		const {cells, firstCell} = prover.web;
		for (let link = firstCell[cell]!; link < firstCell[cell + 1]!; link++) {
			if (isOpen[cells[link]!]) return false;
		}
		return !this.isDecided(cell);
	}

	/** Small repairs keep the board close to random, and balanced ones keep its mines evenly spread. */
	private costOf(clue: number, weight: number): number {
		const {need, room} = this.player.prover;
		if (weight === 1 && this.nearBreach.has(clue)) return Number.POSITIVE_INFINITY;
		const exported = weight === 0 ? need[clue]! : need[clue]! - room[clue]!;
		return sizeWeight * Math.abs(exported) + Math.abs(this.exported + exported);
	}

	/** Taking an old clue first leaves no pockets behind, to be repaired when there is nothing left to swap with. */
	private stuckClue(): number | undefined {
		const {opened, prover} = this.player;
		while (this.oldestStuck < opened.length && prover.room[opened[this.oldestStuck]!] === 0) this.oldestStuck++;
		let best: number | undefined;
		let leastCost = Number.POSITIVE_INFINITY;
		for (let index = this.oldestStuck, seen = 0; index < opened.length && seen < cluesCompared; index++) {
			const clue = opened[index]!;
			if (prover.room[clue] === 0) continue;
			seen++;
			const cost = Math.min(this.costOf(clue, 0), this.costOf(clue, 1));
			if (cost < leastCost) best = clue;
			leastCost = Math.min(leastCost, cost);
		}
		return best;
	}

	/** Makes the undecided cells of a clue all safe, or all mines. */
	private settle(clue: number): void {
		const {weights, prover} = this.player;
		const lead = this.costOf(clue, 0) - this.costOf(clue, 1);
		const weight = lead === 0 ? this.random.below(2) : Number(lead > 0);
		const cells = [...cellsOfClue(prover.web, clue)].filter(cell => !this.isDecided(cell));
		for (const cell of cells) {
			if (weights[cell] !== weight) this.swapAway(cell, cells);
		}
	}

	/** Takes a mine from the wall of each pocket that shuts safe cells off from every clue. */
	private breachWalls(): void {
		const {weights, prover} = this.player;
		const unvisited = new Set(this.free.filter(cell => !this.isDecided(cell)));
		const breaches = new Set<Cell>();
		for (const first of unvisited) {
			if (weights[first]) continue;
			const pocket = [first];
			const wall: Cell[] = [];
			unvisited.delete(first);
			for (const cell of pocket) {
				for (const other of cellsOfClue(prover.web, cell)) {
					if (unvisited.delete(other)) pocket.push(other);
					else if (prover.low[other]) wall.push(other);
				}
			}
			if (wall.length > 0) breaches.add(pick(this.random, wall));
		}
		for (const mine of breaches) {
			this.swapAway(mine, []);
			for (const clue of cellsOfClue(prover.web, mine)) this.nearBreach.add(clue);
		}
	}

	private swapAway(cell: Cell, kept: readonly Cell[]): void {
		const weight = this.player.weights[cell]!;
		const other = this.cellWithWeight(1 - weight, kept);
		if (other === undefined) return;
		this.exported += weight ? 1 : -1;
		this.relay(cell, 1 - weight);
		this.relay(other, weight);
	}

	/** The less that is known of the cell, the less a change to it can spoil. */
	private cellWithWeight(weight: number, kept: readonly Cell[]): Cell | undefined {
		const {weights} = this.player;
		for (let probe = 0; probe < mostProbes; probe++) {
			const cell = pick(this.random, this.free);
			if (weights[cell] === weight && this.isUntouched(cell)) return cell;
		}
		this.steps += this.free.length >> 3;
		const undecided = this.free.filter(
			cell => !this.isDecided(cell) && weights[cell] === weight && !kept.includes(cell),
		);
		const untouched = undecided.filter(cell => this.isUntouched(cell));
		if (undecided.length > 0) return pick(this.random, untouched.length > 0 ? untouched : undecided);
		const decided = this.free.filter(cell => weights[cell] === weight && !kept.includes(cell));
		return decided.length > 0 ? pick(this.random, decided) : undefined;
	}

	/** Changes what lies in a cell, and lets the game go on as if it had always been so. */
	private relay(cell: Cell, weight: number): void {
		const {player} = this;
		const {prover, isOpen} = player;
		player.weights[cell] = weight;
		if (this.isDecided(cell)) {
			prover.low[cell] = weight;
			prover.high[cell] = weight;
			prover.hide(cell);
			isOpen[cell] = 0;
			if (weight === 0) prover.safe.push(cell);
		}
		for (const other of cellsOfClue(prover.web, cell)) {
			if (isOpen[other]) player.showClue(other);
		}
	}
}
