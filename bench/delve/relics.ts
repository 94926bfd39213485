/**
 * Each relic beside an empty slot. A pair of runs has the same seed, hero, longest proof and two other relics, takes no more, and cannot
 * die, so both meet all five floors. What is compared is the hearts that they lose.
 */
import {pick, randomFrom, sample} from '../../source/board/random.js';
import {botTurns} from '../../source/modes/delve/bots/bot.js';
import {clever} from '../../source/modes/delve/bots/clever.js';
import {type Ruleset, startDelve} from '../../source/modes/delve/rules/index.js';
import {mean, printTable} from '../measure.js';

type Player = {readonly hero: string; readonly clues: number};
type Cost = {readonly hearts: number; readonly moves: number};
/** By relic, what it saved on each seed. */
export type Savings = Map<string, Cost[]>;

/** Foes grow only as far as three relics can follow. */
const health = [150, 170, 190, 210, 230];
/** Every fight begins with so many hearts lacking. */
const lacking = 1;
/** A fight counts for no more, since a mortal would have died in it. */
const worst: Cost = {hearts: 5, moves: 20};

function costOf(seed: string, {hero, clues}: Player, ids: readonly string[], usual: Ruleset): Cost {
	const {numbers} = usual;
	const hearts = 99;
	const rules = {...usual, numbers: {...numbers, health, terms: {...numbers.terms, hearts}}};
	const bot = clever({rules, clues, refusesRelics: true});
	let run = {...startDelve({seed, hero}, rules), relics: ids.map(id => ({id, count: 0}))};
	const cost = {hearts: 0, moves: 0};
	for (let fights = 0; run.tally.fights > fights; ) {
		fights = run.tally.fights;
		run = {...run, hearts: hearts - lacking};
		const before = run;
		let lost = 0;
		for (const turn of botTurns(run, bot, numbers.amuletDepth, rules)) {
			if (run.fight && !run.fight.isWon) lost += run.hearts - turn.run.hearts;
			run = turn.run;
			if (run.tally.fights > fights) break;
		}
		cost.hearts += Math.min(worst.hearts, lost);
		cost.moves += Math.min(worst.moves, run.tally.moves - before.tally.moves);
	}
	return cost;
}

export function addSavings(savings: Savings, seed: string, rules: Ruleset, tried = rules.relics): void {
	const random = randomFrom(seed, 'companions');
	const player = {hero: pick(random, rules.heroes).id, clues: pick(random, [3, 4, 5, 6])};
	const others = sample(random, rules.relics).flatMap(({id, family}) => (family === 'bond' ? [] : id));
	const without = new Map<string, Cost>();
	for (const {id} of tried) {
		const pair = others.filter(other => other !== id).slice(0, 2);
		const empty = without.get(`${pair}`) ?? costOf(seed, player, pair, rules);
		without.set(`${pair}`, empty);
		const {hearts, moves} = costOf(seed, player, [...pair, id], rules);
		savings.set(id, [...(savings.get(id) ?? []), {hearts: empty.hearts - hearts, moves: empty.moves - moves}]);
	}
}

function withError(samples: readonly number[]): string {
	const middle = mean(samples);
	const error = Math.sqrt(mean(samples.map(each => (each - middle) ** 2)) / (samples.length - 1));
	return `${middle.toFixed(1)} ± ${error.toFixed(1)}`;
}

export function printSavings(savings: Savings): void {
	const saved = (costs: readonly Cost[]): number => mean(costs.map(({hearts}) => hearts));
	const rows = [...savings]
		.sort((a, b) => saved(b[1]) - saved(a[1]))
		.map(([id, costs]) => [
			id,
			String(costs.length),
			...(['hearts', 'moves'] as const).map(key => withError(costs.map(cost => cost[key]))),
		]);
	printTable('What a relic saves in five floors, with its standard error', ['Relic', 'Pairs', 'Hearts', 'Moves'], rows);
}
