/** How the clever bot spends. */
import type {Act, RunMove} from '../../../../run/model/turn.js';
import {numbers} from '../numbers.js';
import type {DelveSight, WareSight} from '../sight/sight.js';
import {bestOf} from './reading.js';
import {worthOf} from './worth.js';

type Gift = {readonly id: string; readonly move: Act; readonly needsSlot: boolean};

/** A relic has to promise this many times its price, since gold in hand is sure. */
const margin = 1.2;
/** In gold: what a heart fetches in a lair, and what the best of three relics brings a floor. */
const heartWorth = 8;
const choiceWorth = 15;

function floorsLeft({depth}: DelveSight): number {
	return Math.max(0, numbers.run.amuletDepth - depth);
}

function weakestRelic({relics}: DelveSight): {slot: number; worth: number} {
	const worths = relics.map(worthOf);
	const worth = Math.min(...worths);
	return {slot: worths.indexOf(worth), worth};
}

function gainFrom(sight: DelveSight, gift: Gift): number {
	return worthOf(gift) - (gift.needsSlot ? weakestRelic(sight).worth : 0);
}

function moveFor(sight: DelveSight, {move, needsSlot}: Gift): RunMove {
	return needsSlot ? {...move, values: [...(move.values ?? []), weakestRelic(sight).slot]} : move;
}

export function choosing(sight: DelveSight): RunMove | undefined {
	const best = bestOf(sight.offers, offer => gainFrom(sight, offer));
	if (!best) return undefined;
	return gainFrom(sight, best) >= 0 ? moveFor(sight, best) : {type: 'act', verb: 'pass'};
}

function profitOf(sight: DelveSight, ware: WareSight, hasRoomsLeft: boolean): number {
	const floors = floorsLeft(sight) + Math.min(1, sight.torch.left / sight.torch.full);
	const price = margin * ware.gold + heartWorth * ware.hearts;
	// A room's pay is judged by the run so far.
	const perRoom = sight.score / (sight.depth * sight.torch.full);
	if (ware.kind === 'relic') return gainFrom(sight, ware) * floors - price;
	if (ware.kind === 'pact') return worthOf(ware) * floors;
	if (ware.kind === 'oil') return hasRoomsLeft && sight.torch.left === 0 ? numbers.prizes.oil * perRoom - price : 0;
	if (ware.id === 'offering') return choiceWorth * floors - price;
	return ware.id === 'blood-money' ? numbers.shrine.bloodGold - price : 0;
}

/** Buys what will earn more than it costs, out of the gold that this floor's shard does not need. */
export function buying(sight: DelveSight, hasRoomsLeft: boolean): RunMove | undefined {
	const {gold, shards, depth, torch} = sight;
	const owed = shards.isCrownInReach && shards.held < depth ? (shards.prices[depth - 1] ?? 0) : 0;
	const spare = gold - owed * (1 - Math.min(1, torch.left / torch.full) / 2);
	const wares = sight.wares.filter(
		({obstacle, kind, gold: price}) => obstacle === undefined && (price === 0 || kind === 'oil' || price <= spare),
	);
	const best = bestOf(wares, ware => profitOf(sight, ware, hasRoomsLeft));
	return best && profitOf(sight, best, hasRoomsLeft) > 0 ? moveFor(sight, best) : undefined;
}

/** On the last floor, relics are sold if that makes up the price of the crown. */
export function selling({sales, gold, shards, depth, torch}: DelveSight): RunMove | undefined {
	const lack = (shards.prices[depth - 1] ?? 0) - gold;
	const isLastChance = depth === numbers.run.amuletDepth && torch.left === 0 && shards.held === depth - 1;
	const proceeds = sales.reduce((sum, sale) => sum + sale.gold, 0);
	return isLastChance && lack > 0 && lack <= proceeds ? bestOf(sales, sale => -worthOf(sale))?.move : undefined;
}
