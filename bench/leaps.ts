import {pick, randomFrom, sample} from '../source/board/random.js';
import {allCombinations} from '../source/board/rules/combine.js';
import type {RuledRoom} from '../source/board/rules/room.js';
import {seen, sightOf} from '../source/board/rules/sight.js';
import {ruleset} from '../source/modes/delve/rules/content/ruleset.js';
import {dealBoard} from '../source/solver/ruled/leaps/deal.js';
import {type Leap, leapsIn} from '../source/solver/ruled/leaps/leaps.js';
import type {BoardOrder} from '../source/solver/ruled/leaps/order.js';
import {isProvable, withoutClues} from '../source/solver/ruled/leaps/provable.js';
import {ripple} from '../source/solver/ruled/leaps/ripple.js';
import {figure, mean, median, percentile, printTable, timed} from './measure.js';

type Wishes = Omit<BoardOrder, 'rules' | 'size'>;

const {size: _, ...usual} = ruleset.orders.usual;
const gentle: Wishes = {...usual, easiest: 2};
/** The baseline: random traps, lit wherever the way sticks. */
const untuned: Wishes = {...usual, steps: 0, mostSteps: 0};

/** The lengths on offer in each position, by the easiest way and by leaps at random; and the times. */
type Trial = {easiest: number[][]; random: number[][]; dealing: number[]; moving: number[]; fogging: number[]};

function play(room: RuledRoom, choose: (leaps: readonly Leap[]) => Leap, times: number[]): number[][] {
	const positions: number[][] = [];
	let sight = sightOf(room);
	for (let leap: Leap | undefined; ; ) {
		const leaps = timed(() => {
			sight = ripple(room, sight, leap).sight;
			return leapsIn(sight);
		}, times);
		if (leaps.length === 0 && sight.tiles.includes(seen.hidden)) throw new Error(`Unfair: ${JSON.stringify(room)}`);
		if (leaps.length === 0) return positions;
		positions.push(leaps.map(({length}) => length));
		leap = choose(leaps);
	}
}

function trial(wishes: Wishes, rules: readonly string[], seed: number, side = 6 + (seed % 3)): Trial {
	const random = randomFrom('leaps', rules.join('+'), seed);
	const [dealing, moving, fogging]: [number[], number[], number[]] = [[], [], []];
	const room = timed(() => dealBoard({...wishes, rules, size: {width: side, height: side}}, random), dealing);
	const {sight} = ripple(room, sightOf(room));
	timed(() => isProvable(room, withoutClues(sight, [pick(random, room.lights)])), fogging);
	const easiest = play(room, leaps => leaps[0] as Leap, moving);
	return {easiest, random: play(room, leaps => pick(random, leaps), moving), dealing, moving, fogging};
}

function rowOf(name: string, trials: readonly Trial[]): string[] {
	const share = <Item>(items: readonly Item[], holds: (item: Item) => boolean): string =>
		`${Math.round((100 * items.filter(holds).length) / items.length)}%`;
	const bothWays = (holds: (lengths: number[]) => boolean): string =>
		(['easiest', 'random'] as const)
			.map(way =>
				share(
					trials.flatMap(each => each[way]),
					holds,
				),
			)
			.join(' / ');
	const times = (key: 'dealing' | 'moving' | 'fogging'): string => {
		const all = trials.flatMap(each => each[key]);
		return `${figure(median(all))} / ${figure(percentile(all, 0.99))}`;
	};
	return [
		name,
		share(trials, ({easiest}) => (easiest[0]?.length ?? 0) >= 3),
		bothWays(lengths => lengths.length >= 2),
		bothWays(lengths => lengths[0] === 2),
		bothWays(lengths => Math.min(...lengths) <= 3 && Math.max(...lengths) >= 4),
		share(trials, ({easiest}) => easiest.length >= 5),
		figure(mean(trials.map(({easiest}) => easiest.length))),
		times('dealing'),
		times('moving'),
		times('fogging'),
	];
}

export async function run(full: boolean): Promise<void> {
	const combinations = allCombinations();
	const singles = combinations.filter(rules => rules.length === 1);
	const mixed = sample(
		randomFrom('leaps'),
		combinations.filter(rules => rules.length > 1),
		full ? undefined : 60,
	);
	const seeds = (count: number): number[] => Array.from({length: full ? count * 4 : count}, (_, seed) => seed);
	const each = (wishes: Wishes, count: number, side?: number): Trial[][] =>
		singles.map(rules => seeds(count).map(seed => trial(wishes, rules, seed, side)));
	// This also warms the compiler.
	const baseline = each(untuned, 3).flat();
	const byRule = each(usual, 12);
	printTable(
		'Boards for leaps: shares by the easiest way / at random, and ms at the median / 99th percentile',
		[
			'Boards',
			'First has 3',
			'Two proofs',
			'A proof of 2',
			'Short and long',
			'Five leaps',
			'Leaps',
			'Dealing',
			'A move',
			'Fog check',
		],
		[
			rowOf('One rule', byRule.flat()),
			rowOf('Untuned', baseline),
			rowOf('`easiest` 2', each(gentle, 3).flat()),
			rowOf('5x5', each(usual, 2, 5).flat()),
			rowOf('9x9', each(usual, 2, 9).flat()),
			rowOf(
				'Combined',
				mixed.map((rules, seed) => trial(usual, rules, seed)),
			),
			...byRule.map((trials, at) => rowOf(`\`${singles[at]}\``, trials)),
		],
	);
}
