import {weightAt} from '../../../board/field.js';
import {areaOf, type Cell, cellAt, eightAround} from '../../../board/grid.js';
import {type Layout, layMines} from '../../../board/lay.js';
import type {Random} from '../../../board/random.js';
import {patientSteps} from '../deduce/chains.js';
import {Player, webOfField} from '../deduce/player.js';
import {unknownsOf} from '../deduce/unknowns.js';
import {countLayouts} from '../odds/count.js';
import {completeChances} from '../odds/odds.js';
import {chooseGuess} from './guess.js';
import {type Survey, safestOf, type Topology} from './survey.js';

export type FirstDig = 'safe' | 'opening';

const mostOpenInOpening = 9;

/** A corner is likeliest to open an area; where that is promised, a cell further in opens a larger one. */
function firstCellOf(layout: Layout, first: FirstDig): Cell {
	if (first === 'safe') return 0;
	const inset = areaOf(layout) > 400 ? 3 : 2;
	return cellAt(layout, Math.min(inset, (layout.width - 1) >> 1), Math.min(inset, (layout.height - 1) >> 1));
}

/** Plays classic games as the hints would: by logic where it can, and by the best guess where it cannot. */
export class Bot {
	private readonly layout: Layout;
	private readonly shape: Topology;
	private readonly first: FirstDig;
	private readonly guess: (survey: Survey) => Cell;
	private readonly player: Player;
	/** The first few positions come up again and again, and their guesses are worked out once. */
	private readonly openings = new Map<string, Cell>();

	constructor(layout: Layout, first: FirstDig, guess: (survey: Survey) => Cell = chooseGuess) {
		this.guess = guess;
		this.layout = layout;
		this.first = first;
		this.shape = {width: layout.width, height: layout.height, neighbours: eightAround};
		this.player = new Player(webOfField(this.shape));
	}

	/** Deals a game and plays it. */
	wins(random: Random): boolean {
		const {layout, player} = this;
		const {weights} = player;
		const start = firstCellOf(layout, this.first);
		const field = layMines(layout, start, random, this.first);
		for (let cell = 0; cell < weights.length; cell++) weights[cell] = weightAt(field, cell);
		player.reset();
		player.dig(start);
		for (player.advance(); player.opened.length < weights.length - layout.mines; player.advance()) {
			const cell = this.deduceOrGuess();
			if (cell === undefined) continue;
			if (weights[cell]) return false;
			player.dig(cell);
		}
		return true;
	}

	/** Tells the prover whatever counting makes certain. Only if that is nothing does it return a cell, as a guess. */
	private deduceOrGuess(): Cell | undefined {
		const {prover, opened} = this.player;
		const unknowns = unknownsOf(prover, [0, this.layout.mines]);
		const count = countLayouts(unknowns, {steps: patientSteps})!;
		const chances = completeChances(unknowns, count);
		const undecided = unknowns.frontier.concat(unknowns.untouched);
		const certain = undecided.filter(cell => chances[cell] === 0 || chances[cell] === 1);
		for (const cell of certain) prover.narrow(cell, chances[cell]!, chances[cell]!);
		if (certain.length > 0) return undefined;
		if (!count.isExact) return safestOf(undecided, chances);
		const survey = {shape: this.shape, unknowns, count};
		if (opened.length > mostOpenInOpening) return this.guess(survey);
		const key = JSON.stringify([opened, unknowns.sums]);
		if (!this.openings.has(key)) this.openings.set(key, this.guess(survey));
		return this.openings.get(key);
	}
}
