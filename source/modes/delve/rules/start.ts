import {defaultDungeonSettings, floorSizeRange} from '../../../run/settings.js';
import {InputError} from '../../../text/input-error.js';
import {listed} from '../../../text/phrases.js';
import {quoted} from '../../../text/printable.js';
import {requireInRange} from '../../../text/range.js';
import {termsOf} from './build.js';
import {landsBelow} from './cards.js';
import type {Ruleset} from './ruleset.js';
import type {Scene} from './scene.js';
import type {Delve} from './state.js';
import {swear} from './trade.js';
import {enter, floorOf} from './travel.js';
import type {DelveTurn} from './turn.js';

export type DelveOptions = {
	readonly seed: string;
	/** The seed by default. */
	readonly id?: string | undefined;
	readonly hero?: string | undefined;
	readonly rank?: number | undefined;
	readonly pacts?: readonly string[] | undefined;
	readonly floorSize?: number | undefined;
	readonly daily?: string | undefined;
	/** The seed was chosen, so the run is kept out of the rankings. */
	readonly practice?: boolean | undefined;
	/** The plain digs are left to the player. */
	readonly byHand?: boolean | undefined;
};

function known(noun: string, id: string, things: readonly {readonly id: string}[]): string {
	const ids = things.map(thing => thing.id);
	const wanted = id.trim().toLowerCase();
	if (ids.includes(wanted)) return wanted;
	throw new InputError(`There is no ${noun} ${quoted(id, 24)}; choose ${listed(ids, 'or')}.`);
}

/** A run at the door of its first room. Throws an InputError, with the choices, for what there cannot be. */
export function threshold(rules: Ruleset, options: DelveOptions): Scene {
	const {seed, id = seed, rank = 0, daily, floorSize = defaultDungeonSettings.floorSize} = options;
	requireInRange('The rank', rank, {least: 0, most: rules.ranks.length});
	requireInRange('The floor size', floorSize, floorSizeRange);
	const hero = known('hero', options.hero ?? rules.heroes[0]?.id ?? '', rules.heroes);
	const pacts = (options.pacts ?? []).map(pact => known('pact', pact, rules.pacts));
	const build = {hero, rank, pacts: [], relics: [], tomes: []};
	const counts = {fights: 0, felled: 0, moves: 0, earned: 0, hints: 0, guesses: 0, traps: 0, parries: 0};
	const start: Omit<Delve, 'floor'> = {
		mode: 'delve',
		revision: rules.revision,
		...{id, seed, daily, floorSize, ...build},
		isPractice: options.practice ?? false,
		isByHand: options.byHand ?? false,
		status: 'alive',
		hearts: termsOf(rules, build).hearts,
		...{depth: 1, gold: 0, shards: 0, hasAmulet: false, picks: 0, picked: 0, lands: [], met: []},
		tally: {...counts, lengths: rules.numbers.blows.map(() => 0)},
	};
	const scene: Scene = {rules, run: {...start, floor: floorOf({rules, run: start})}, events: []};
	scene.run.lands = landsBelow(scene);
	for (const pact of rules.pacts) if (pacts.includes(pact.id)) swear(scene, pact);
	return scene;
}

/** A new delve inside its first room, with the events of its entry. */
export function start(rules: Ruleset, options: DelveOptions): DelveTurn {
	const scene = threshold(rules, options);
	enter(scene, scene.run.floor.at);
	return {run: scene.run, events: scene.events};
}
