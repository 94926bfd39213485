import {isCleared, type Run} from '../../../../run/model/run.js';
import {followedBy, raising, type Step, told} from '../../../../run/model/turn.js';
import type {Scene} from '../../../../run/ruleset/piece.js';
import {hasCrown, isSpent, withSpent} from '../effects.js';
import {shards} from '../model/state.js';
import {numbers} from '../numbers.js';
import {priceOf, type Ware} from './ware.js';

const all = numbers.shards.length;

/** By floor, as they stand for this hero now. */
export function shardPrices(scene: Scene): number[] {
	return numbers.shards.map(price => priceOf(scene, 'shard', false, price));
}

export function hasFloorShard(run: Run): boolean {
	return isSpent(run, 'shard');
}

function crowned(run: Run): Step {
	const {crown: points} = numbers.points;
	const words = 'The five shards close around the amulet. The crown is yours!';
	return hasCrown(run) ? raising(told({...run, score: run.score + points}, words), {type: 'crown', points}) : told(run);
}

function takeShard(run: Run): Step {
	const count = shards.of(run) + 1;
	const step = told(shards.set(withSpent(run, 'shard'), count), `You hold ${count} of the ${all} shards.`);
	return followedBy(raising(step, {type: 'shard', shards: count}), crowned);
}

/** Each den down to the amulet's sells one, once its guardian has fallen. */
export function denWares(scene: Scene): Ware[] {
	const {run} = scene;
	const gold = shardPrices(scene)[run.depth - 1];
	if (gold === undefined || !isCleared(run, run.room.at) || hasFloorShard(run)) return [];
	const isInReach = shards.of(run) === run.depth - 1;
	const text = isInReach ? `With all ${all}, the amulet is the crown.` : 'A keepsake: a shard above was left behind.';
	return [{kind: 'shard', id: 'shard', name: `Shard ${run.depth}`, text, gold, hearts: 0, give: takeShard}];
}
