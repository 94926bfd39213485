import {dealKey} from '../deal.js';
import type {Numbers, Ruleset} from '../ruleset.js';
import {biomes} from './biomes.js';
import {foes, guardians} from './foes.js';
import {growingRelics} from './growing-relics.js';
import {pacts, ranks} from './hardships.js';
import {heroes} from './heroes.js';
import {powerRelics} from './power-relics.js';
import {plainRelics} from './relics.js';
import {tomes} from './tomes.js';

const numbers: Numbers = {
	terms: {
		...{hearts: 5, slots: 5, torch: 3, trapHearts: 3, health: 1, guardianHealth: 1, bounty: 1},
		...{bite: 0, firstWait: 0, laterWait: 0},
		...{allRules: 0, secondRule: 0, deepSecondRule: 0, fog: 0, champions: 0, hiddenOffers: 0, noPowers: 0},
	},
	blows: [10, 20, 30, 45, 60],
	hintFactor: 0.5,
	fury: 1,
	opening: 0.5,
	health: [80, 160, 310, 455, 635],
	deeper: 1.6,
	champion: 1.4,
	novice: 0.8,
	grace: 3,
	amuletDepth: 5,
	mixedDepth: 3,
	bounty: {hall: [8, 2], champion: [12, 2], den: [18, 3]},
	prices: {relic: [24, 6], heart: [12, 3], rest: [18, 5], sale: [6, 2]},
	tomePrice: [20, 10],
	counts: {offer: 3, stock: 3, tomes: 2, pacts: 2, rest: 2, pass: 1},
};

const square = (side: number) => ({width: side, height: side});
const usual = {
	size: square(7),
	densityFactor: 1,
	leaps: 5,
	firstOffers: 3,
	offers: 2,
	easiest: 4,
	depth: 4,
	steps: 60_000,
	mostSteps: 800_000,
};

/** The delve as it is played. */
export const ruleset: Ruleset = {
	revision: 2,
	numbers,
	orders: {
		usual,
		gentle: {...usual, size: square(6), densityFactor: 0.85, easiest: 2},
		head: {...usual, size: square(6), leaps: 4},
		first: {
			...usual,
			...{size: square(5), leaps: 3, firstOffers: 1, offers: 1, easiest: 2, depth: 2},
			// A launch waits for this board, so the first that meets the order is taken. Fewer traps meet it sooner.
			densityFactor: 0.85,
			steps: 0,
			mostSteps: 3_000_000,
			patterns: [
				[1, 1],
				[1, 2],
			],
		},
	},
	deal: dealKey,
	// Not totals: beside a law of the whole room, they make a move take seconds.
	seconds: ['knight', 'cross', 'heavy', 'apart', 'pairs', 'no-three', 'crowded'],
	heroes,
	foes,
	guardians,
	biomes,
	relics: [...plainRelics, ...growingRelics, ...powerRelics],
	starters: ['spectacles', 'ladder', 'flint', 'snare', 'plumb-line', 'trowel', 'trophy-belt'],
	tomes,
	pacts,
	ranks,
};
