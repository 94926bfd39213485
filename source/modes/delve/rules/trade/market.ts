import {followedBy, raising, type Step, told} from '../../../../run/model/turn.js';
import type {Piece, Scene} from '../../../../run/ruleset/piece.js';
import {relicsAmong} from '../build.js';
import {bleed, earn, lackOfHearts, withoutHeld} from '../effects.js';
import {gold} from '../model/state.js';
import {numbers} from '../numbers.js';
import {shop, shrine} from '../rooms/kinds.js';
import {makeRoom} from './relic-choice.js';
import {denWares} from './shards.js';
import {shopWares, stocked} from './shop.js';
import {shrineWares} from './shrine.js';
import type {Ware} from './ware.js';

export function isShop({kind}: Scene): boolean {
	return kind.id === shop.id;
}

export function waresIn(scene: Scene): Ware[] {
	if (isShop(scene)) return shopWares(scene);
	if (scene.kind.id === shrine.id) return shrineWares(scene);
	return scene.kind.isExit ? denWares(scene) : [];
}

export function obstacleToBuying({run}: Scene, ware: Ware): string | undefined {
	const lack = ware.gold > gold.of(run) ? `That costs ${ware.gold} gold, and you have ${gold.of(run)}.` : undefined;
	return ware.obstacle ?? lack ?? lackOfHearts(run, ware.hearts);
}

function buy(scene: Scene, [index = -1, replace]: readonly number[]): Step | string {
	const wares = waresIn(scene);
	const ware = wares[index];
	if (!ware) return wares.length > 0 ? `Choose from 1 to ${wares.length}.` : 'Nothing is on offer here.';
	const ready = obstacleToBuying(scene, ware) ?? (ware.kind === 'relic' ? makeRoom(scene, replace) : told(scene.run));
	if (typeof ready === 'string') return ready;
	const paid = followedBy(ready, run => bleed(gold.set(run, gold.of(run) - ware.gold), ware.hearts));
	const {kind, name, hearts} = ware;
	return followedBy(raising(paid, {type: 'bought', ware: kind, name, gold: ware.gold, hearts}), ware.give);
}

/** A relic sells for less than any shop asks, so trading gains nothing. */
function sell(scene: Scene, [index = -1]: readonly number[]): Step | string {
	if (!isShop(scene)) return 'Only a shop buys relics.';
	const relic = relicsAmong(scene.run.held)[index];
	if (!relic) return 'You have no relic in that slot.';
	return earn({...scene, run: withoutHeld(scene.run, relic.id)}, numbers.shop.sale, {
		source: 'sales',
		from: `selling ${relic.name}`,
	});
}

export const market: Piece = {
	id: 'market',
	name: 'Trade',
	description: 'Shops, shrines and fallen guardians have things to give.',
	on: {entered: (scene, {isFirstVisit}) => (isFirstVisit && isShop(scene) ? told(stocked(scene.run, 0)) : undefined)},
	actions: [
		{
			verb: 'buy',
			options: scene =>
				waresIn(scene).map((ware, index) => ({
					label: ware.name,
					move: {type: 'act', verb: 'buy', values: [index]},
					obstacle: obstacleToBuying(scene, ware),
				})),
			play: buy,
		},
		{verb: 'sell', options: () => [], play: sell},
	],
};
