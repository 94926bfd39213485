import {deathProofIn} from '../../../room/hint.js';
import {sightIn} from '../../../room/play.js';
import {viewOfRoom} from '../../../room/view.js';
import {counted} from '../../../text/phrases.js';
import {cluesText} from './blow.js';
import {leapsOf, reasonFor} from './board.js';
import {facedIn, type Game} from './scene.js';
import {buildSight, landSight} from './see.js';
import type {DelveSummary, MissedSight} from './sight.js';
import type {Missed} from './state.js';
import {killerText, missedText} from './words.js';

function missedSight(missed: Missed): MissedSight | [] {
	const {play, ...rest} = missed;
	const sight = sightIn(play);
	const leap = leapsOf(sight).find(({cells}) => cells.includes(missed.cell));
	if (!leap) return [];
	const reason = reasonFor(sight, leap, missed.cell);
	return {...rest, board: viewOfRoom(play), facts: leap.facts, reason, text: missedText(sight, missed, leap.length)};
}

export function summaryOf({rules, run}: Game): DelveSummary {
	const {status, depth, shards, hasAmulet, isPractice, killer, tally, fight, daily} = run;
	const {amuletDepth} = rules.numbers;
	const build = buildSight(rules, run);
	const outcome = hasAmulet ? (shards >= amuletDepth ? 'crown' : 'amulet') : 'none';
	const cause = killer === undefined ? '' : killerText(rules, killer);
	const fate = {alive: 'Still delving', dead: `Killed by ${cause}`, abandoned: hasAmulet ? 'Retired' : 'Gave up'}[
		status
	];
	const last = status === 'dead' ? fight : undefined;

	const kind = daily ? `daily delve ${daily}` : isPractice ? 'delve (practice)' : 'delve';
	const who = `${build.hero.name}, rank ${run.rank}${run.pacts.length > 0 ? `, ${counted(run.pacts.length, 'pact')}` : ''}`;
	const reach = `${hasAmulet ? `the ${outcome}, ` : ''}floor ${depth} [${'*'.repeat(shards).padEnd(amuletDepth, '.')}]`;
	const best = tally.best ? `, best blow ${tally.best.damage} by ${cluesText(tally.best.length)}` : '';
	const result = `${kind}: ${who}: ${reach} ${counted(tally.felled, 'foe')} in ${counted(tally.moves, 'move')}${best}`;
	return {
		...{...build, ...tally, depth, shards, isPractice, outcome, cause, score: depth},
		epitaph: `${fate} on floor ${depth}${hasAmulet ? `, with the ${outcome}` : ''}.`,
		path: run.lands.map(land => landSight(rules, land)),
		missed: last?.missed.flatMap(missedSight) ?? [],
		deathProof: last && deathProofIn(facedIn(last).play),
		seed: status !== 'alive' || isPractice ? run.seed : undefined,
		result,
		share: `Minedelve ${result}`,
	};
}
