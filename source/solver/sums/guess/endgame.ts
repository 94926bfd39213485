import type {Cell} from '../../../board/grid.js';
import {type Question, visitLayouts} from '../deduce/search.js';
import {type Survey, safestOf, undecidedAround} from './survey.js';

export const mostLayouts = 1000;
const stepsToList = 50_000;
const stepsToSearch = 1_500_000;
/** Stands for a mine among the numbers that a cell can show. */
const mine = 255;

type Option = {readonly index: number; readonly survivors: number};

/** Plays out every line of an endgame. A state is the list of the layouts that still fit. */
class GameTree {
	steps = stepsToSearch;
	private readonly shown: readonly Uint8Array[];
	private readonly known = new Map<number, number>();
	private readonly stamps: readonly number[];

	/** For each cell, what it shows in each layout. */
	constructor(shown: readonly Uint8Array[], layouts: number) {
		this.shown = shown;
		// Summed, these name a set of layouts. A rare clash could only mar the choice of a guess.
		this.stamps = Array.from({length: layouts}, (_, layout) => stir(layout + 1) * 256 + (stir(-layout) & 255));
	}

	/** The cell that wins the most of these layouts, and how many; no cell where none would tell anything. */
	best(layouts: readonly number[], cells: readonly number[]): {index?: number; wins: number} {
		const options = this.optionsAmong(layouts, cells);
		const telling = options.map(option => option.index);
		let best: {index?: number; wins: number} = {wins: options.length > 0 ? 0 : 1};
		for (const {index, survivors} of options) {
			if (survivors <= best.wins || this.steps < 0) break;
			let wins = survivors;
			for (const part of this.split(layouts, index)) {
				if (part) wins -= part.length - this.winsAmong(part, telling);
				if (wins <= best.wins) break;
			}
			if (wins > best.wins) best = {index, wins};
			// A safe cell costs nothing, so no other can do better.
			if (survivors === layouts.length) break;
		}
		return best;
	}

	private winsAmong(layouts: readonly number[], cells: readonly number[]): number {
		if (layouts.length === 1) return 1;
		let key = 0;
		for (const layout of layouts) key += this.stamps[layout]!;
		const wins = this.known.get(key) ?? this.best(layouts, cells).wins;
		this.known.set(key, wins);
		return wins;
	}

	/** The cells whose number is in doubt, safest first. */
	private optionsAmong(layouts: readonly number[], cells: readonly number[]): Option[] {
		this.steps -= (layouts.length + 8) * cells.length;
		const options: Option[] = [];
		for (const index of cells) {
			const shown = this.shown[index]!;
			let survivors = 0;
			let numbers = 0;
			for (const layout of layouts) {
				if (shown[layout] === mine) continue;
				survivors++;
				numbers |= 1 << shown[layout]!;
			}
			if ((numbers & (numbers - 1)) === 0) continue;
			let place = options.length;
			for (; place > 0 && options[place - 1]!.survivors < survivors; place--) options[place] = options[place - 1]!;
			options[place] = {index, survivors};
		}
		return options;
	}

	private split(layouts: readonly number[], index: number): (number[] | undefined)[] {
		const shown = this.shown[index]!;
		const parts: (number[] | undefined)[] = [];
		for (const layout of layouts) {
			const number = shown[layout]!;
			if (number === mine) continue;
			parts[number] ??= [];
			parts[number].push(layout);
		}
		return parts;
	}
}

function stir(value: number): number {
	const once = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
	const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
	return (twice ^ (twice >>> 13)) >>> 0;
}

/** The dig that wins most often, among cells that touch no other undecided cell; nothing if the search is too long. */
export function perfectGuess(survey: Survey, question: Question): Cell | undefined {
	let cells: readonly Cell[] = [];
	const layouts: number[][] = [];
	const isListed = visitLayouts(survey.unknowns, question, {steps: stepsToList}, (filled, weights) => {
		cells = filled;
		return layouts.push([...weights]) <= mostLayouts;
	});
	if (!isListed) return undefined;

	const shown = cells.map((cell, index) => {
		const around = undecidedAround(survey, cell).map(other => cells.indexOf(other));
		const numbers = new Uint8Array(layouts.length);
		layouts.forEach((weights, layout) => {
			let number = 0;
			for (const other of around) number += weights[other]!;
			numbers[layout] = weights[index] ? mine : number;
		});
		return numbers;
	});
	const tree = new GameTree(shown, layouts.length);
	const {index} = tree.best([...layouts.keys()], [...cells.keys()]);
	if (tree.steps < 0) return undefined;
	return index === undefined ? safestOf(cells, survey.count.chances) : cells[index];
}
