import {allRules} from '../../source/board/rules/list.js';

/** What a room of the path is dealt to. Leaps and their lengths are those of its course. */
export type Order = {
	readonly rules: string;
	readonly grade: number;
	readonly side: number;
	readonly leaps: readonly [least: number, most: number];
	readonly longest: readonly [least: number, most: number];
	/** Rows, with "#" for rock. */
	readonly outline?: string | undefined;
	/** Without one, the best trait that its chapter has not had. */
	readonly trait?: string;
	/** It begins with one opening, as a classic board does. */
	readonly isClassic?: boolean;
};

const rungs = [
	{grade: 2, side: 5, leaps: [2, 3], longest: [2, 2]},
	{grade: 2, side: 6, leaps: [3, 5], longest: [2, 3]},
	{grade: 3, side: 7, leaps: [4, 7], longest: [3, 4]},
	{grade: 4, side: 8, leaps: [6, 12], longest: [4, 5]},
	{grade: 5, side: 8, leaps: [8, 18], longest: [4, 6]},
] as const;

/** The fourth room of a chapter has a shape, where its rules allow rock. */
const outlines = [
	'##...##/#.....#/......./......./......./#.....#/##...##',
	'......./......./......./...#.../......./......./.......',
	'......./.#...#./......./......./......./.#...#./.......',
	'....###/.....##/......#/......./#....../##...../###....',
	'......./......./......./#.....#/##...##/#.....#/.......',
	'#..#..#/......./......./......./#.....#/##...##/###.###',
];

const rung = (rules: string, height: number): Order => ({rules, ...(rungs[height] as (typeof rungs)[number])});

function classic(trait: string, side: number, leaps: Order['leaps'], longest: number, grade = 1): Order {
	return {rules: 'plain', grade, side, leaps, longest: [longest, longest], trait, isClassic: true};
}

const climbing = (from: number, ...sets: string[]): (Order | undefined)[] => [
	undefined,
	...sets.map((rules, at) => rung(rules, Math.min(rungs.length - 1, from + at))),
];

/** By chapter. A room that is left out begins with steps, and was composed to fit them. */
// biome-ignore format: a table reads best with a chapter to a line.
export const orders: Readonly<Record<string, readonly (Order | undefined)[]>> = {
	dig: [undefined, classic('plain', 5, [0, 0], 1), classic('plain', 6, [0, 0], 1), classic('walled', 5, [0, 0], 1), classic('plain', 7, [0, 0], 1)],
	leap: [classic('1-1', 5, [2, 2], 2), classic('1-2', 5, [1, 2], 2), classic('1-2-1', 5, [1, 2], 2), classic('1-2-2-1', 6, [2, 3], 2), classic('reduced', 6, [3, 4], 2, 2)],
	deep: [classic('three', 5, [1, 2], 3, 2), classic('count', 5, [2, 3], 3, 2), {...rung('plain', 1), grade: 3, longest: [3, 3], trait: 'deep'}, {...rung('plain', 2), trait: 'deep'}, {...rung('plain', 3), side: 7, trait: 'deep'}],
	...Object.fromEntries(allRules.filter(({part}) => part !== 'none').map(({id}, at) => [id, [
		undefined, rung(id, 0), rung(id, 1),
		{...rung(id, 2), outline: ['wraps', 'even', 'outside', 'hex'].includes(id) ? undefined : outlines[at % outlines.length]},
		{...rung(id, 3), ...(['serpent', 'joined', 'outside', 'mimic', 'cipher'].includes(id) && {side: 7})},
	]])),
	'laws-and-lies': climbing(0, 'heavy+pairs', 'balance+crowded', 'liar+pairs', 'groups+no-three'),
	'far-voices': climbing(0, 'hex+liar', 'knight+heavy', 'hex+runs', 'wraps+balance'),
	'half-light': climbing(0, 'pairs+fog', 'sight+totals', 'knight+crowded+fog', 'liar+fog+totals'),
	'old-secrets': climbing(0, 'mimic+pairs', 'hex+cipher', 'mimic+totals', 'cipher+crowded'),
	'last-door': climbing(2, 'sight+serpent', 'mixed+even', 'knight+liar+pairs', 'runs+no-three+fog'),
};
