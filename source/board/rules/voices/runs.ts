import {counted, listed} from '../../../text/phrases.js';
import type {Voice} from '../rule.js';
import {needsRing, readRing, runsOf} from './ring.js';

const lengthsIn = (digits: number): number[] => (digits === 0 ? [] : Array.from(String(digits), Number));

function spoken(digits: number): string {
	const lengths = lengthsIn(digits);
	if (lengths.length === 0) return 'no run';
	return `${lengths.length === 1 ? 'one run' : 'runs'} of ${listed(lengths.map(String))}`;
}

/** What can be said of many sets of runs at once, from the easiest to check. */
const traits: readonly (readonly [of: (lengths: number[]) => number, say: (bound: string, n: number) => string])[] = [
	[lengths => lengths.reduce((sum, each) => sum + each, 0), (bound, n) => `${bound} ${counted(n, 'trap')}`],
	[lengths => Math.max(0, ...lengths), (bound, n) => `a longest run of ${bound} ${n}`],
	[lengths => lengths.length, (bound, n) => `${bound} ${counted(n, 'run')}`],
];

function misses(measures: readonly number[], shown: number): string {
	if (measures.length <= 2) return `it would have ${measures.map(spoken).join(', or ')}`;
	for (const [of, say] of traits) {
		const amounts = measures.map(measure => of(lengthsIn(measure)));
		const [least, most, wanted] = [Math.min(...amounts), Math.max(...amounts), of(lengthsIn(shown))];
		if (least > wanted) return `it would have ${say('at least', least)}`;
		if (most < wanted) return `it would have ${say('at most', most)}`;
	}
	return `${spoken(shown)} would not fit round it`;
}

export const runs: Voice = {
	id: 'runs',
	part: 'voice',
	name: 'Battlements',
	line: 'Each digit is one run of traps.',
	gist: 'A digit is a run',
	text: 'Go once round the tiles that touch a clue: it shows a digit for the length of each unbroken run of traps that you pass. The smallest is written first, wherever it lies. A safe tile, rock or the edge ends a run.',
	density: 0.4,
	isWide: true,
	clash: needsRing,
	read: readRing,
	measure: (form, traps) =>
		runsOf(form, traps)
			.sort((a, b) => a - b)
			.reduce((digits, length) => digits * 10 + length, 0),
	speech: {says: shown => `shows ${spoken(shown)}`, would: amount => `it would show ${amount}`, misses},
	example: {
		rows: ['* * .', '* 13 .', '. . *'],
		text: 'Going round B2, A2, A1 and B1 are a run of three, and C3 is a run of one. So it shows 1 and 3.',
	},
};
