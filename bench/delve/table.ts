/** Whether the delve is a game: who wins it, and what there is to choose. */
import {type Ruleset, ruleset} from '../../source/modes/delve/rules/index.js';
import {mean, percentile, printTable} from '../measure.js';
import {hasWon, type Played, play, type Setup, shareOf} from './playing.js';

const {heroes, pacts, ranks} = ruleset;
const ofFour = (name: string): string => `clever --clues 4, ${name}`;

/** The last row walks through every hero, rank and pact, for the promise that none needs a guess. */
export function setupsFor(index: number): Record<string, Setup> {
	const mixed = {
		...{hero: heroes[index % heroes.length]?.id, rank: index % (ranks.length + 1), isCareless: index % 7 < 3},
		pacts: [pacts[index % pacts.length]?.id ?? ''],
	};
	return {
		careless: {isCareless: true},
		'clever --clues 2': {clues: 2},
		...Object.fromEntries(heroes.map(({id, name}) => [ofFour(name), {clues: 4, hero: id}])),
		clever: {},
		'clever --no-relics': {refusesRelics: true},
		'clever --rank 10': {rank: ranks.length},
		'both, any hero, rank and pact': mixed,
	};
}

export type Table = Map<string, Played[]>;

export function addRuns(table: Table, seed: string, rules: Ruleset, setups: Record<string, Setup>): void {
	for (const [name, setup] of Object.entries(setups)) {
		table.set(name, [...(table.get(name) ?? []), play(seed, {...setup, rules})]);
	}
}

export function printOutcomes(table: Table): void {
	const head = ['Bot', 'Runs', 'Traps and guesses', 'Passes floor 1', 'Amulet', 'Crown', 'Down to 2 hearts'];
	const rows = [...table].map(([name, runs]) => {
		const wins = runs.filter(hasWon).map(({run}) => run.tally);
		const moves = wins.map(tally => tally.moves);
		const fights = runs.flatMap(each => each.fights);
		const halls = fights.filter(({kind}) => kind === 'hall');
		return [
			...[name, runs.length, runs.reduce((sum, {run}) => sum + run.tally.traps + run.tally.guesses, 0)].map(String),
			shareOf(runs, ({run}) => run.depth > 1),
			shareOf(runs, hasWon),
			shareOf(runs, ({run}) => run.shards >= ruleset.numbers.amuletDepth),
			shareOf(runs, ({fewestHearts}) => fewestHearts <= 2),
			shareOf(fights, ({wasPressed}) => wasPressed),
			shareOf(fights, ({wasTorn}) => wasTorn),
			mean(halls.map(hall => hall.moves)).toFixed(1),
			wins.length > 0 ? mean(wins.map(tally => tally.fights)).toFixed(1) : '-',
			wins.length > 0 ? `${mean(moves).toFixed(0)}, ${percentile(moves, 0.9)}` : '-',
		];
	});
	printTable(
		'The delve, to the amulet',
		[...head, 'Pressed', 'Torn', 'Moves a hall', 'Fights a win', 'Moves a win: mean, 90th'],
		rows,
	);
}

export function printChoices(table: Table): void {
	const runs = heroes.flatMap(({name}) => table.get(ofFour(name)) ?? []);
	const wins = runs.filter(hasWon);
	const all = runs.flatMap(({positions}) => positions);
	const last = wins.flatMap(({positions}) => positions.filter(({depth}) => depth === ruleset.numbers.amuletDepth));
	const row = (name: string, positions: typeof all, test: (position: (typeof all)[number]) => boolean): string[] => [
		...[name, String(positions.length)],
		shareOf(positions, test),
	];
	printTable(
		'The positions of clever --clues 4',
		['Positions', 'Counted', 'Share'],
		[
			row('With two proofs or more', all, ({lengths}) => lengths.length >= 2),
			row(
				'First of a board, with three or more',
				all.filter(({isFirst}) => isFirst),
				({lengths}) => lengths.length >= 3,
			),
			row(
				'On floor 1, with a proof of two clues',
				all.filter(({depth}) => depth === 1),
				({lengths}) => lengths[0] === 2,
			),
			row(
				'On floor 5 of a win, where the best proof is longer than the easiest',
				last,
				({lengths, clues}) => clues > (lengths[0] ?? 0),
			),
		],
	);
	const heldIn = (id: string) => (each: Played) => each.run.relics.some(held => held.id === id);
	const commonest = ruleset.relics.toSorted(
		(a, b) => wins.filter(heldIn(b.id)).length - wins.filter(heldIn(a.id)).length,
	);
	const rows = commonest.slice(0, 5).map(({id, name}) => [name, shareOf(wins, heldIn(id))]);
	printTable(`The commonest relics in its ${wins.length} wins`, ['Relic', 'Wins'], rows);
}
