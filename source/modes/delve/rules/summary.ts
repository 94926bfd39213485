import type {Reason} from '../../../room/explain/explain.js';
import {deathProofIn} from '../../../room/hint.js';
import type {DigCounts} from '../../../room/play.js';
import type {Run} from '../../../run/model/run.js';
import type {DeathProof} from '../../../run/model/seen.js';
import {defaultDungeonSettings} from '../../../run/settings.js';
import {deathProofOf} from '../../../run/sight/ending.js';
import {counted} from '../../../text/phrases.js';
import type {DelveGrave} from '../tallies.js';

type Outcome = DelveGrave['outcome'];

import {biomes} from './biomes.js';
import {heroOf, pactsOf, rankOf} from './build.js';
import {hasCrown} from './effects.js';
import {type GoldSource, goldSources} from './model/events.js';
import {type BestLeap, isPractice, ledger, puzzles, shards} from './model/state.js';
import {numbers} from './numbers.js';
import {delve} from './ruleset.js';
import {type BuildSight, buildSightOf} from './sight/build.js';

export type DelveSummary = BuildSight & {
	readonly outcome: Outcome;
	/** Such as "Killed by a trap in a hall on floor 3." */
	readonly epitaph: string;
	readonly depth: number;
	readonly rooms: number;
	readonly score: number;
	readonly shards: number;
	readonly earned: number;
	/** The largest first, and only those that paid. */
	readonly goldBySource: readonly {readonly source: GoldSource; readonly gold: number}[];
	readonly digs: DigCounts;
	readonly longestStreak: number;
	readonly bestLeap?: BestLeap | undefined;
	/** The names of the biomes down to the amulet. */
	readonly path: readonly string[];
	/** `reason` is for `fullProof`. */
	readonly deathProof?: (DeathProof & {readonly reason?: Reason | undefined}) | undefined;
	/** That of a ranked run is withheld until the run has ended. */
	readonly seed?: string | undefined;
	readonly isPractice: boolean;
	/** It names no seed, biome, guardian or relic, so it spoils nothing of a daily delve. */
	readonly share: string;
};

export function outcomeOf(run: Run): Outcome {
	return hasCrown(run) ? 'crown' : run.hasAmulet ? 'amulet' : 'none';
}

export function goldEarnedIn(run: Run): number {
	return Object.values(ledger.of(run).earned).reduce((sum, gold) => sum + gold, 0);
}

function epitaphOf(run: Run): string {
	const {status, cause, depth, hasAmulet} = run;
	const fate = {alive: 'Still delving', dead: `Killed by ${cause}`, abandoned: hasAmulet ? 'Retired' : 'Gave up'}[
		status
	];
	return `${fate} on floor ${depth}${hasAmulet ? `, with the ${outcomeOf(run)}` : ''}.`;
}

function shareLine(run: Run): string {
	const {digs, longestStreak} = ledger.of(run);
	const held = shards.of(run);
	const sworn = pactsOf(run).length;
	const kind = run.daily ? `daily delve ${run.daily}` : isPractice.of(run) ? 'delve (practice)' : 'delve';
	const who = `${heroOf(run).name}, rank ${rankOf(run)}${sworn > 0 ? `, ${counted(sworn, 'pact')}` : ''}`;
	const reach = `${run.hasAmulet ? `the ${outcomeOf(run)}, ` : ''}floor ${run.depth}`;
	const gems = `[${'*'.repeat(held).padEnd(numbers.shards.length, '.')}]`;
	const feats = `${goldEarnedIn(run)} gold, ${counted(digs.leap + digs.deep, 'leap')}, ${longestStreak} in a row`;
	return `Minedelve ${kind}: ${who}: ${reach} ${gems} ${feats}`;
}

function proofOfDeath(run: Run): DelveSummary['deathProof'] {
	const proof = run.status === 'dead' ? deathProofOf(delve, run) : undefined;
	const lost = puzzles.of(run.room).find(({play}) => play.status === 'lost');
	return proof && {...proof, reason: lost && deathProofIn(lost.play)?.reason};
}

export function delveSummaryOf(run: Run): DelveSummary {
	const {earned, digs, longestStreak, best, path} = ledger.of(run);
	const goldBySource = goldSources.map(source => ({source, gold: earned[source] ?? 0})).filter(({gold}) => gold > 0);
	return {
		...buildSightOf(run),
		outcome: outcomeOf(run),
		epitaph: epitaphOf(run),
		depth: run.depth,
		rooms: run.roomsCleared,
		score: run.score,
		shards: shards.of(run),
		earned: goldEarnedIn(run),
		goldBySource: goldBySource.sort((a, b) => b.gold - a.gold),
		digs,
		longestStreak,
		bestLeap: best,
		path: path.flatMap(id => biomes.find(biome => biome.id === id)?.name ?? []),
		deathProof: proofOfDeath(run),
		seed: run.status !== 'alive' || isPractice.of(run) ? run.seed : undefined,
		isPractice: isPractice.of(run),
		share: shareLine(run),
	};
}

/** What the records keep of a run that has ended. */
export function graveOf(run: Run, date: string): DelveGrave {
	const {hero, rank, pacts, relics} = buildSightOf(run);
	const {seed, depth, score, roomsCleared: rooms, cause = '', daily} = run;
	return {
		...{date, seed, depth, rooms, score, cause, rank},
		...(daily !== undefined && {daily}),
		...(run.floorSize !== defaultDungeonSettings.floorSize && {floorSize: run.floorSize}),
		hero: hero.id,
		pacts: pacts.map(({id}) => id),
		relics: relics.map(({id}) => id),
		outcome: outcomeOf(run),
		shards: shards.of(run),
		gold: goldEarnedIn(run),
		practice: isPractice.of(run),
	};
}
