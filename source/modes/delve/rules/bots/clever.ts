import type {Cell} from '../../../../board/grid.js';
import {stepsBetween} from '../../../../run/floors/plan.js';
import type {RunMove} from '../../../../run/model/turn.js';
import type {Glimpse} from '../sight/glimpse.js';
import type {DelveMap} from '../sight/map.js';
import type {DelveSight} from '../sight/sight.js';
import type {DelveBot} from './bot.js';
import {type Eye, leaping} from './leaping.js';
import {bestOf, provable} from './reading.js';
import {buying, choosing, selling} from './trading.js';

/** In gold. */
const prizeWorths: Readonly<Record<string, number>> = {gold: 4, oil: 30, charge: 2, heart: 8, relic: 15, chest: 8};
const perGrade = 5;
const perStepFromStairs = 12;

function newRooms({cells}: DelveMap): Glimpse[] {
	return cells.flatMap(({glimpse, isReachable}) => (isReachable && glimpse && !glimpse.isVisited ? glimpse : []));
}

function roomOfType({cells}: DelveMap, type: Glimpse['type']): Glimpse | undefined {
	return cells.find(({glimpse}) => glimpse?.type === type && glimpse.isVisited)?.glimpse;
}

/** Shops and shrines are free to enter. So is the guardian's den. Then whatever pays best. */
function appealOf({type, at, prize = 'gold', grade}: Glimpse, map: DelveMap, {torch}: DelveSight): number {
	if (type === 'shop' || type === 'shrine') return 1000;
	if (type === 'stairs') return 500;
	const pay = torch.left > 0 ? (prizeWorths[prize] ?? 0) + perGrade * grade - (type === 'lair' ? 10 : 0) : 0;
	if (roomOfType(map, 'stairs')) return pay;
	const steps = map.stairsPlaces.map(place => stepsBetween(map, at, place));
	const remoteness = steps.reduce((sum, each) => sum + each, 0) / steps.length + (type === 'vault' ? 10 : 0);
	return pay - perStepFromStairs * remoteness;
}

/** Looks for the dig that pays best, reads the map, uses all of its torch, and plans its purchases around the shards. */
export function clever(eye: Eye = {read: provable, limit: 'deep'}): DelveBot {
	/** The gold with which it last left the shop. */
	let shopped = {depth: 0, gold: 0};

	const onward = (sight: DelveSight, map: DelveMap): RunMove => {
		const {room, depth, gold, torch, wares, ways, shards} = sight;
		const go = (to: Cell): RunMove => ({type: 'go', room: to});
		const [den, shop] = [roomOfType(map, 'stairs'), roomOfType(map, 'shop')];
		const rooms = newRooms(map).filter(({grade}) => !den || torch.left > 0 || grade === 0);
		const next = bestOf(rooms, glimpse => appealOf(glimpse, map, sight));
		const isShopDue = shop && shop.at !== room.at && (shopped.depth !== depth || shopped.gold < gold);
		if (isShopDue && (torch.left === 0 || !next) && map.cells[shop.at]?.isReachable) return go(shop.at);
		if (next) return go(next.at);
		if (den && den.at !== room.at) return go(den.at);
		const shard = wares.find(({obstacle}) => obstacle === undefined && shards.isCrownInReach);
		return shard?.move ?? (ways[0]?.move as RunMove);
	};

	return outlook => {
		const {sight} = outlook;
		const move = choosing(sight) ?? (sight.room.isCleared ? undefined : leaping(outlook, eye));
		if (move) return move;
		const map = outlook.map();
		const trade =
			sight.room.type === 'stairs' ? undefined : (buying(sight, newRooms(map).length > 0) ?? selling(sight));
		if (sight.room.type === 'shop') shopped = {depth: sight.depth, gold: sight.gold};
		return trade ?? onward(sight, map);
	};
}
