import {weightAt} from '../board/field.js';
import {areaOf, type Cell, cellAt, eightAround} from '../board/grid.js';
import {type Layout, layMines} from '../board/lay.js';
import type {Random} from '../board/random.js';
import {patientSteps} from './chains.js';
import {countLayouts} from './count.js';
import {completeChances} from './odds.js';
import {Player, webOfField} from './player.js';
import {unknownsOf} from './unknowns.js';

export type FirstDig = 'safe' | 'opening';

/** A corner is likeliest to open an area; where that is promised, a cell further in opens a larger one. */
function firstCellOf(layout: Layout, first: FirstDig): Cell {
	if (first === 'safe') return 0;
	const inset = areaOf(layout) > 400 ? 3 : 2;
	return cellAt(layout, Math.min(inset, (layout.width - 1) >> 1), Math.min(inset, (layout.height - 1) >> 1));
}

/** Plays classic games as the hints would: by logic where it can, and by the best guess where it cannot. */
export class Bot {
	private readonly layout: Layout;
	private readonly first: FirstDig;
	private readonly player: Player;

	constructor(layout: Layout, first: FirstDig) {
		this.layout = layout;
		this.first = first;
		this.player = new Player(webOfField({...layout, neighbours: eightAround}));
	}

	/** Deals a game and plays it. */
	wins(random: Random): boolean {
		const {layout, player} = this;
		const {prover, weights} = player;
		const start = firstCellOf(layout, this.first);
		const field = layMines(layout, start, random, this.first);
		for (let cell = 0; cell < weights.length; cell++) weights[cell] = weightAt(field, cell);
		player.reset();
		player.dig(start);
		for (player.advance(); player.opened.length < weights.length - layout.mines; player.advance()) {
			const unknowns = unknownsOf(prover, [0, layout.mines]);
			const chances = completeChances(unknowns, countLayouts(unknowns, {steps: patientSteps})!);
			const cell = [...unknowns.frontier, ...unknowns.untouched].reduce((a, b) => (chances[b]! < chances[a]! ? b : a));
			if (weights[cell]) return false;
			player.dig(cell);
		}
		return true;
	}
}
