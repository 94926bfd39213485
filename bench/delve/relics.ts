import type {DelveBot} from '../../source/modes/delve/rules/bots/bot.js';
import {clever} from '../../source/modes/delve/rules/bots/clever.js';
import type {Reader} from '../../source/modes/delve/rules/bots/reading.js';
import {relics} from '../../source/modes/delve/rules/index.js';
import {mean, printTable} from '../measure.js';
import {fallible} from './fallible.js';
import {type Played, playerOf} from './playing.js';

type Pair = readonly [without: Played, having: Played];

/** It takes no further relic and no pact, so that two runs differ by the one relic alone. */
function abstaining(bot: DelveBot): DelveBot {
	return outlook => {
		const {sight} = outlook;
		if (sight.offers.length > 0) return {type: 'act', verb: 'pass'};
		const wares = sight.wares.filter(({kind, id}) => kind !== 'relic' && kind !== 'pact' && id !== 'offering');
		return bot({...outlook, sight: {...sight, wares, sales: []}});
	};
}

function changeIn(pairs: readonly Pair[], measure: (played: Played) => number): string {
	const changes = pairs.map(([without, having]) => measure(having) - measure(without));
	const average = mean(changes);
	const error = Math.sqrt(mean(changes.map(change => (change - average) ** 2)) / Math.max(1, changes.length - 1));
	return `${average >= 0 ? '+' : ''}${average.toFixed(1)} ± ${error.toFixed(1)}`;
}

function differs([without, having]: Pair): boolean {
	const outcome = ({earned, purse, rooms, shards, digs}: Played): string =>
		JSON.stringify([earned, purse, rooms, shards, digs]);
	return outcome(without) !== outcome(having);
}

/** A bot that never errs cannot show what protects a life, nor one that takes no relic what widens the choice. */
function botFor({beforeHarm, adjust}: (typeof relics)[number]): 'clever' | 'third' | 'choosing' {
	if (beforeHarm ?? adjust?.wounds) return 'third';
	return adjust?.relicsOffered ? 'choosing' : 'clever';
}

export async function run(full: boolean): Promise<void> {
	const seeds = full ? 200 : 12;
	const pairs = new Map(relics.map(({id}) => [id, [] as Pair[]]));
	for (let index = 0; index < seeds; index++) {
		const seed = `relics/${index}`;
		const play = playerOf(seed);
		const sure = (read: Reader): DelveBot => abstaining(clever({read, limit: 'deep'}));
		const erring = (read: Reader): DelveBot => abstaining(fallible(seed, read));
		const choosing = (read: Reader): DelveBot => clever({read, limit: 'deep'});
		const bots = {clever: sure, third: erring, choosing};
		const baselines = {clever: play(sure), third: play(erring), choosing: play(choosing)};
		for (const relic of relics) {
			const name = botFor(relic);
			pairs.get(relic.id)?.push([baselines[name], play(bots[name], {relic: relic.id})]);
		}
	}
	printTable(
		`Each relic alone, against the same ${seeds} seeds without it`,
		['Relic', 'Bot', 'Runs changed', 'Gold earned', 'Rooms'],
		relics.map(relic => {
			const own = pairs.get(relic.id) ?? [];
			const changes = [changeIn(own, ({earned}) => earned), changeIn(own, ({rooms}) => rooms)];
			return [relic.name, botFor(relic), String(own.filter(differs).length), ...changes];
		}),
	);
}
