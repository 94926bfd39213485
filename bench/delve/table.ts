import type {DelveBot} from '../../source/modes/delve/rules/bots/bot.js';
import {careless} from '../../source/modes/delve/rules/bots/careless.js';
import {clever} from '../../source/modes/delve/rules/bots/clever.js';
import type {Reader} from '../../source/modes/delve/rules/bots/reading.js';
import {beginnersHero, heroes, pacts, rankRange} from '../../source/modes/delve/rules/index.js';
import {mean, printTable} from '../measure.js';
import {fallible} from './fallible.js';
import {type Played, playerOf, type Setup} from './playing.js';

type Row = {readonly name: string; readonly bot: (read: Reader) => DelveBot; readonly setup: Setup};

const planner = (read: Reader): DelveBot => clever({read, limit: 'deep'});
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
const shareOf = (runs: readonly Played[], test: (run: Played) => boolean): string =>
	percent(mean(runs.map(run => Number(test(run)))));

/** The last row walks through every hero, rank and pact, for the promise that none needs a guess. */
function rowsFor(seed: string, index: number): Row[] {
	const third = (read: Reader): DelveBot => fallible(seed, read);
	const mixed = {
		hero: heroes[index % heroes.length]?.id,
		rank: index % (rankRange.most + 1),
		pacts: [pacts[Math.floor(index / 2) % pacts.length]?.id ?? ''],
	};
	return [
		{name: 'careless', bot: careless, setup: {}},
		...heroes.map(({id, name}) => ({name: `clever, ${name}`, bot: planner, setup: {hero: id}})),
		{name: 'clever, rank 10', bot: planner, setup: {hero: mixed.hero, rank: rankRange.most}},
		{name: 'third', bot: third, setup: {}},
		{name: `third, ${beginnersHero.name}`, bot: third, setup: {hero: beginnersHero.id}},
		...(index % 4 < 2
			? [{name: 'both, any hero, rank and pact', bot: index % 2 ? planner : careless, setup: mixed}]
			: []),
	];
}

function printOutcomes(played: ReadonlyMap<string, readonly Played[]>): void {
	const head = ['Bot', 'Runs', 'Deaths', 'Guesses', 'Amulets', 'Crowns', 'Boards', 'Gold', 'Digs by hand', 'Paying'];
	const rows = [...played].map(([name, runs]) => {
		const average = (measure: (run: Played) => number): number => mean(runs.map(measure));
		const paying = average(({digs}) => digs.leap + digs.deep);
		const digs = paying + average(({digs: {plain, guess}}) => plain + guess);
		return [
			name,
			...[runs.length, runs.filter(run => run.isDead).length].map(String),
			String(runs.reduce((sum, run) => sum + run.digs.guess, 0)),
			shareOf(runs, ({outcome}) => outcome !== 'none'),
			shareOf(runs, ({outcome}) => outcome === 'crown'),
			...[average(run => run.boards), average(run => run.earned), digs].map(figure => figure.toFixed(0)),
			percent(paying / digs),
		];
	});
	printTable('The delve, to the amulet', head, rows);
}

function commonest(lists: readonly (readonly string[])[], most: number): string[][] {
	const counts = new Map<string, number>();
	for (const name of lists.flat()) counts.set(name, (counts.get(name) ?? 0) + 1);
	const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, most);
	return ranked.map(([name, count]) => [name, percent(count / lists.length)]);
}

function printBuilds(crowns: readonly Played[]): void {
	const builds = crowns.map(({relics}) => relics.map(({name}) => name).sort());
	printTable(`The commonest relics in ${crowns.length} crowns`, ['Relic', 'Crowns'], commonest(builds, 8));
	const pairs = builds.map(build =>
		build.flatMap((one, index) => build.slice(index + 1).map(other => `${one} + ${other}`)),
	);
	printTable('The commonest pairs', ['Pair', 'Crowns'], commonest(pairs, 8));
	const sworn = crowns.map(run => run.pacts.map(({name}) => name));
	printTable('The commonest pacts', ['Pact', 'Crowns'], commonest(sworn, 4));
}

function printVariety(runs: readonly Played[]): void {
	const shared = (of: (run: Played) => readonly string[]): string =>
		percent(
			mean(
				runs.slice(1).map((run, index) => {
					const earlier = of(runs[index] as Played);
					return of(run).filter(each => earlier.includes(each)).length / Math.max(1, of(run).length);
				}),
			),
		);
	const row = [shared(run => run.relics.map(({id}) => id)), shared(run => run.metRules), shared(run => run.guardians)];
	printTable('What a run shares with the one before', ['Relics', 'Rules', 'Guardians'], [row]);
}

export function playTable(first: number, count: number): Map<string, Played[]> {
	const played = new Map<string, Played[]>();
	for (let index = first; index < first + count; index++) {
		const seed = `table/${index}`;
		const play = playerOf(seed);
		for (const {name, bot, setup} of rowsFor(seed, index))
			played.set(name, [...(played.get(name) ?? []), play(bot, setup)]);
	}
	return played;
}

export function printPlayed(played: ReadonlyMap<string, readonly Played[]>): void {
	printOutcomes(played);
	const ofHeroes = heroes.map(({name}) => played.get(`clever, ${name}`) ?? []);
	printBuilds(ofHeroes.flat().filter(({outcome}) => outcome === 'crown'));
	printVariety(ofHeroes[0] ?? []);
}

export async function run(full: boolean): Promise<void> {
	printPlayed(playTable(0, full ? 200 : 20));
}
