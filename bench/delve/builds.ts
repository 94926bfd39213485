/** Five ways to win. Each run is offered the relics of its build alone. */
import type {Ruleset} from '../../source/modes/delve/rules/index.js';
import {mean, printTable} from '../measure.js';
import {hasWon, play, shareOf} from './playing.js';
import type {Table} from './table.js';

const builds = {
	Flurry: {hero: 'squire', clues: 4, relics: ['trowel', 'trophy-belt', 'sounder', 'candles', 'last-match']},
	Drum: {hero: 'monk', clues: 4, relics: ['spectacles', 'dynamo', 'thread', 'quill', 'lamp']},
	'Great blow': {hero: 'scholar', clues: 6, relics: ['onyx', 'whetstone', 'anchor', 'prism', 'ember']},
	Trapper: {hero: 'witch', clues: 4, relics: ['snare', 'magnet', 'lodestone', 'chalice', 'quill']},
	Stair: {hero: 'rogue', clues: 4, relics: ['ladder', 'compass', 'atlas', 'tinderbox', 'quill']},
};

export function addBuilds(table: Table, seed: string, rules: Ruleset): void {
	for (const [name, {hero, clues, relics}] of Object.entries(builds)) {
		const own = {...rules, relics: rules.relics.filter(({id}) => relics.includes(id))};
		table.set(name, [...(table.get(name) ?? []), play(seed, {hero, clues, rules: own})]);
	}
}

export function printBuilds(table: Table): void {
	const rows = Object.entries(builds).map(([name, {hero, clues, relics}]) => {
		const runs = table.get(name) ?? [];
		// By then the build is nearly whole.
		const late = runs.flatMap(({positions}) => positions.filter(({depth}) => depth >= 3));
		return [
			...[name, [hero, ...relics].join(', '), String(clues), String(runs.length), shareOf(runs, hasWon)],
			mean(late.map(blow => blow.clues)).toFixed(1),
			...[2, 3].map(length => shareOf(late, blow => blow.clues === length)),
			shareOf(late, blow => blow.clues >= 5),
			shareOf(late, ({traps}) => traps > 0),
			mean(late.map(({traps}) => traps)).toFixed(2),
			shareOf(
				late.filter(({isLonger}) => isLonger !== undefined),
				({isLonger}) => !!isLonger,
			),
		];
	});
	const blows = [
		'Clues a blow',
		'Of 2',
		'Of 3',
		'Of 5 or more',
		'Proves a trap',
		'Traps a blow',
		'Longer than the last',
	];
	printTable('Builds, and their blows from floor 3', ['Build', 'Holds', 'Sees', 'Runs', 'Amulet', ...blows], rows);
}
