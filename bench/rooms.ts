import type {Cell} from '../source/board/grid.js';
import {pick, randomFrom, sample} from '../source/board/random.js';
import {allCombinations} from '../source/board/rules/combine.js';
import type {RuledRoom} from '../source/board/rules/room.js';
import {mergeFindings, noFindings, sightOf} from '../source/board/rules/sight.js';
import {dailyRoom, minutesFor} from '../source/modes/rooms/daily.js';
import {gradeRoom, seededRoom} from '../source/room/graded.js';
import {orderFor} from '../source/room/grades.js';
import {type Dealt, dealRoom} from '../source/solver/ruled/deal/deal.js';
import {easiestDig, gradeDig} from '../source/solver/ruled/prove.js';
import {ifSettled} from '../source/solver/ruled/too-hard.js';
import {figure, mean, median, percentile, printTable, timed} from './measure.js';

const grades = [1, 2, 3, 4, 5];
const sampledCombinations = 100;

type Played = {
	readonly hints: number[];
	readonly gradings: number[];
	/** For a player who follows the hints: the longest run of plain digs, as a share of the safe tiles. */
	readonly tidied: number;
};

type Trial = Played & {
	readonly dealt: Dealt;
	readonly dealing: number;
	/** Whether `gradeRoom` gives it the grade that was ordered. */
	readonly isOfGrade: boolean;
	/** The baseline: the same dealer with no steps to spend, which only lights a random layout. */
	readonly untuned: Dealt;
	readonly untunedDealing: number;
};

/** Clears a room by hints. At each leap it grades that dig, and also a safe tile at random, which is often a guess. */
function play(room: RuledRoom): Played {
	const random = randomFrom('bench', room.tiles);
	const [hints, gradings]: [number[], number[]] = [[], []];
	const open = new Set(room.open);
	const hidden = (): Cell[] => [...room.shown.keys()].filter(cell => room.tiles[cell] === '.' && !open.has(cell));
	let known = noFindings;
	let [run, longestRun] = [0, 0];
	while (hidden().length > 0) {
		const sight = sightOf(room, open, known);
		const hint = timed(() => easiestDig(sight), hints);
		if (!hint) throw new Error(`A room of ${room.rules.join('+')} needs a guess: ${room.tiles}`);
		if (hint.grade === 'plain') longestRun = Math.max(longestRun, ++run);
		else {
			for (const cell of [hint.cell, pick(random, hidden())])
				timed(() => ifSettled(() => gradeDig(sight, cell)), gradings);
			[known, run] = [mergeFindings(known, hint.settled), 0];
		}
		open.add(hint.cell);
	}
	return {hints, gradings, tidied: longestRun / open.size};
}

function trial(rules: readonly string[], grade: number, seed: number): Trial {
	const times: number[] = [];
	const dealt = timed(() => seededRoom(rules, grade, `bench ${seed}`), times);
	const bare = {...orderFor(rules, grade), steps: 0, mostSteps: 0};
	const untuned = timed(() => dealRoom(bare, randomFrom('untuned', ...rules, grade, seed)), times);
	const graded = gradeRoom(dealt.room);
	const [dealing, untunedDealing] = times as [number, number];
	return {
		dealt,
		dealing,
		isOfGrade: graded.isFair && graded.grade === grade,
		untuned,
		untunedDealing,
		...play(dealt.room),
	};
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
		figure(median(trials.map(({dealt}) => dealt.steps / 1000))),
		share(trials, ({dealt}) => dealt.meetsOrder),
		share(trials, ({isOfGrade}) => isOfGrade),
		share(trials, ({dealt}) => dealt.needsItsRules),
		share(trials, ({tidied}) => tidied <= 0.4),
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
		middle(({dealt}) => dealt.effort),
	];
	return `${shape.join('/')}, ${share(trials, ({dealt}) => dealt.meetsOrder)}, ${middle(({dealing}) => dealing).toFixed(0)} ms`;
}

/** A year of one weekday's rooms, counted from a Monday. */
function dailyRow(weekday: string, day: number): string[] {
	const dealing: number[] = [];
	const minutes = Array.from({length: 52}, (_, week) => {
		const date = new Date(Date.UTC(2028, 0, 3 + day + 7 * week)).toISOString().slice(0, 10);
		return minutesFor(timed(() => dailyRoom({date, id: ''}), dealing).play);
	});
	const spread = (samples: number[]): string =>
		[0, 0.1, 0.5, 0.9, 1].map(at => figure(percentile(samples, at))).join(' / ');
	return [weekday, spread(minutes), spread(dealing)];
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

	const bySingle = singles.map(rules => grades.map(grade => trialsOf(rules, grade, full ? 25 : 4)));
	const byGrade = grades.map(grade => mixed.flatMap(rules => trialsOf(rules, grade, full ? 4 : 1)));
	printTable(
		'Rooms with rules: times in ms, as median / 99th percentile / worst',
		[
			'Rooms',
			'Dealing',
			'Thousand steps',
			'Meet the order',
			'Of the grade',
			'Need their rules',
			'No Tidy over 40%',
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
			summary('All', [...bySingle.flat(2), ...byGrade.flat()]),
		],
	);
	printTable(
		'By rule: median lights/leaps/effort, share that meet the order, median dealing',
		['Rule', ...grades.map(grade => `Grade ${grade}`)],
		[
			...singles.map((ids, at) => [`\`${ids}\``, ...(bySingle[at] ?? []).map(profile)]),
			['Combined', ...byGrade.map(profile)],
		],
	);
	printTable(
		'The room of the day: least / 10th percentile / median / 90th / most',
		['Day', 'Minutes', 'Dealing, ms'],
		['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'].map(dailyRow),
	);
}
