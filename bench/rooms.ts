import type {Cell} from '../source/board/grid.js';
import {pick, randomFrom, sample} from '../source/board/random.js';
import {allCombinations} from '../source/board/rules/combine.js';
import type {RuledRoom} from '../source/board/rules/room.js';
import {mergeFindings, noFindings, sightOf} from '../source/board/rules/sight.js';
import {seededRoom} from '../source/room/graded.js';
import {orderFor} from '../source/room/grades.js';
import {type Dealt, dealRoom} from '../source/solver/ruled/deal/deal.js';
import {easiestDig, gradeDig} from '../source/solver/ruled/prove.js';
import {figure, mean, median, percentile, printTable, timed} from './measure.js';

const grades = [1, 2, 3, 4, 5];
const sampledCombinations = 100;

type Trial = {
	readonly dealt: Dealt;
	readonly dealing: number;
	/** The baseline: the same dealer with no steps to spend, which lights a random layout and puts out spare lights. */
	readonly untuned: Dealt;
	readonly untunedDealing: number;
	readonly hints: number[];
	readonly gradings: number[];
	/** The leaps and deep digs of a player who follows the hints. */
	readonly played: number;
	/** The share of the digs that come before the first of those. */
	readonly opening: number;
};

/** Clears a room by hints. At each move it grades that dig, and also a safe tile at random, which is often a guess. */
function play(room: RuledRoom): Pick<Trial, 'hints' | 'gradings' | 'played' | 'opening'> {
	const random = randomFrom('bench', room.tiles);
	const [hints, gradings]: [number[], number[]] = [[], []];
	const open = new Set(room.open);
	const hidden = (): Cell[] => [...room.shown.keys()].filter(cell => room.tiles[cell] === '.' && !open.has(cell));
	let known = noFindings;
	let played = 0;
	let plainFirst = 0;
	while (hidden().length > 0) {
		const sight = sightOf(room, open, known);
		const hint = timed(() => easiestDig(sight), hints);
		if (!hint) throw new Error(`A room of ${room.rules.join('+')} needs a guess: ${room.tiles}`);
		for (const cell of [hint.cell, pick(random, hidden())]) timed(() => gradeDig(sight, cell), gradings);
		if (hint.grade !== 'plain') [known, played] = [mergeFindings(known, hint.settled), played + 1];
		if (played === 0) plainFirst++;
		open.add(hint.cell);
	}
	return {hints, gradings, played, opening: plainFirst / Math.max(1, hints.length)};
}

function trial(rules: readonly string[], grade: number, seed: number): Trial {
	const times: number[] = [];
	const dealt = timed(() => seededRoom(rules, grade, `bench ${seed}`), times);
	const untuned = timed(
		() => dealRoom({...orderFor(rules, grade), steps: 0, mostSteps: 0}, randomFrom('untuned', ...rules, grade, seed)),
		times,
	);
	return {dealt, untuned, dealing: times[0] as number, untunedDealing: times[1] as number, ...play(dealt.room)};
}

function percent(part: number): string {
	return `${Math.round(100 * part)}%`;
}

function share(trials: readonly Trial[], holds: (trial: Trial) => boolean): string {
	return percent(mean(trials.map(each => Number(holds(each)))));
}

function spread(times: readonly number[]): string {
	return [0.5, 0.99, 1].map(rank => figure(percentile(times, rank))).join(' / ');
}

function summary(name: string, trials: readonly Trial[]): string[] {
	return [
		name,
		spread(trials.map(({dealing}) => dealing)),
		share(trials, ({dealt}) => dealt.meetsOrder),
		share(trials, ({dealt}) => dealt.needsItsRules),
		share(trials, ({dealt}) => dealt.longest > 3),
		share(trials, ({dealt, played}) => dealt.leaps === played),
		percent(mean(trials.map(({opening}) => opening))),
		figure(median(trials.map(({untunedDealing}) => untunedDealing))),
		share(trials, ({untuned}) => untuned.meetsOrder),
		spread(trials.flatMap(({hints}) => hints)),
		spread(trials.flatMap(({gradings}) => gradings)),
	];
}

function profile(trials: readonly Trial[]): string {
	const middle = (valueIn: (trial: Trial) => number): number => median(trials.map(valueIn));
	const shape = [
		middle(({dealt}) => dealt.room.lights.length),
		middle(({dealt}) => dealt.leaps),
		middle(({dealt}) => dealt.longest),
	];
	return `${shape.join('/')}, ${share(trials, ({dealt}) => dealt.meetsOrder)}, ${middle(({dealing}) => dealing).toFixed(0)} ms`;
}

export async function run(full: boolean): Promise<void> {
	const singles = allCombinations().filter(ids => ids.length === 1);
	const mixed = sample(
		randomFrom('bench'),
		allCombinations().filter(ids => ids.length > 1),
		sampledCombinations,
	);
	const trialsOf = (rules: readonly string[], grade: number, seeds: number): Trial[] =>
		Array.from({length: seeds}, (_, seed) => trial(rules, grade, seed));
	// Lets the compiler warm to every rule before anything counts.
	for (const rules of singles) trial(rules, 3, -1);

	const bySingle = singles.map(rules => grades.map(grade => trialsOf(rules, grade, full ? 25 : 7)));
	const byGrade = grades.map(grade => mixed.flatMap(rules => trialsOf(rules, grade, full ? 4 : 1)));
	printTable(
		'Rooms with rules: times in ms, as median / 99th percentile / worst',
		[
			'Rooms',
			'Dealing',
			'Meet the grade',
			'Need their rules',
			'A step of 4+ facts',
			'Play as rated',
			'Before a leap',
			'Untuned: dealing',
			'Untuned: meet',
			'Hint',
			'Grading a dig',
		],
		[
			...grades.map((grade, at) =>
				summary(
					`One rule, grade ${grade}`,
					bySingle.flatMap(row => row[at] ?? []),
				),
			),
			...grades.map((grade, at) => summary(`Combined, grade ${grade}`, byGrade[at] ?? [])),
		],
	);
	printTable(
		'By rule: median lights/forced leaps/longest step, share that meet the grade, median dealing',
		['Rule', ...grades.map(grade => `Grade ${grade}`)],
		[
			...singles.map((ids, at) => [`\`${ids}\``, ...(bySingle[at] ?? []).map(profile)]),
			['Combined', ...byGrade.map(profile)],
		],
	);
}
