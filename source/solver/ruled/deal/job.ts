import type {Cell, Size} from '../../../board/grid.js';
import type {Random} from '../../../board/random.js';
import {type Rules, rulesOf} from '../../../board/rules/combine.js';
import type {Truth} from '../../../board/rules/rule.js';
import type {Barren} from '../engine/barren.js';
import {type Frame, frameOf} from '../engine/frame.js';
import type {Budget} from '../search/short-proof.js';

/** What every order says, be it for a room or for a duel's board. */
export type Plot = {
	readonly rules: readonly string[];
	readonly size: Size;
	readonly rock?: readonly Cell[];
	/** Scales the share of floor under traps that suits the rules. */
	readonly densityFactor?: number;
};

/** What a dealer carries from one layout to the next. */
export type Means = {readonly budget: Budget; readonly barren?: Barren};

/** What stays the same while one layout is laid and varied. */
export type Job = Means & {
	readonly frame: Frame;
	readonly random: Random;
	/** About this many traps. */
	readonly trapCount: number;
	readonly disguise: (truths: readonly Truth[]) => number[];
};

const usualDensity = 0.3;
const mostDensity = 0.6;

function densityOf({law, voice, reach, showsTotals}: Rules): number {
	const density = law?.density ?? voice.density ?? reach.density ?? usualDensity;
	// Totals of 0 and 1 give too much away.
	return showsTotals ? density * 1.2 : density;
}

export function jobOf({rules: ids, size, rock, densityFactor = 1}: Plot, random: Random, {budget, barren}: Means): Job {
	const rules = rulesOf(ids);
	const {width, height} = size;
	const tiles = Array.from({length: width * height}, (_, cell) => (rock?.includes(cell) ? '#' : '.')).join('');
	const frame = frameOf({width, height, tiles, rules: rules.ids});
	const density = Math.min(mostDensity, densityOf(rules) * densityFactor);
	return {
		budget,
		barren,
		frame,
		random,
		trapCount: Math.max(2, Math.round(frame.floor.length * density)),
		disguise: rules.voice.disguise?.(frame.shape, random) ?? (truths => truths.map(({measure}) => measure)),
	};
}
