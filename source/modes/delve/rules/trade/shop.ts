import type {Run} from '../../../../run/model/run.js';
import {told} from '../../../../run/model/turn.js';
import type {Scene} from '../../../../run/ruleset/piece.js';
import {counted} from '../../../../text/phrases.js';
import {drawRelics, relicsAmong} from '../build.js';
import {isSpent, withCharges, withFloor, withHearts, withOil, withSpent} from '../effects.js';
import type {WareKind} from '../model/events.js';
import {floorState} from '../model/state.js';
import {numbers} from '../numbers.js';
import {gainRelic} from './relic-choice.js';
import {priceOf, type Ware} from './ware.js';

const {shop, prizes} = numbers;

export function stocked(run: Run, rerolls: number): Run {
	return withFloor(run, {rerolls, stock: drawRelics(run, shop.relics, 'shop', rerolls)});
}

/** The shop has one of each thing, so nothing can be bought over and over. */
function single(scene: Scene, kind: WareKind, price: number, ware: Omit<Ware, 'kind' | 'gold' | 'hearts'>): Ware {
	const key = `sold ${ware.id}`;
	const isSold = isSpent(scene.run, key);
	return {
		...ware,
		kind,
		gold: priceOf(scene, kind, true, price),
		hearts: 0,
		isSold,
		obstacle: isSold ? 'That is sold.' : ware.obstacle,
		give: run => ware.give(withSpent(run, key)),
	};
}

export function shopWares(scene: Scene): Ware[] {
	const {run} = scene;
	const {stock, rerolls} = floorState.of(run);
	const relics = relicsAmong(stock).map(relic =>
		single(scene, 'relic', shop.relic + shop.relicPerFloor * (run.depth - 1), {
			id: relic.id,
			name: relic.name,
			text: relic.description,
			give: paid => gainRelic(paid, relic),
		}),
	);
	return [
		...relics,
		single(scene, 'heart', shop.heart, {
			id: 'heart',
			name: 'Heart',
			text: 'One more heart.',
			obstacle: run.hearts >= numbers.run.mostOfEach ? 'You can hold no more hearts.' : undefined,
			give: paid => told(withHearts(paid, 1), 'You gain a heart.'),
		}),
		single(scene, 'charge', shop.charge, {
			id: 'charge',
			name: 'Charges',
			text: 'Fills your charges.',
			obstacle: run.charges >= run.maxCharges ? 'Your charges are full.' : undefined,
			give: paid => told(withCharges(paid, paid.maxCharges), 'Your charges are filled.'),
		}),
		single(scene, 'oil', shop.oilPerFloor * run.depth, {
			id: 'oil',
			name: 'Oil',
			text: `The torch lasts ${counted(prizes.oil, 'room')} more, on this floor.`,
			give: paid => told(withOil(paid, prizes.oil), 'Your torch burns brighter.'),
		}),
		{
			kind: 'reroll',
			id: 'reroll',
			name: 'Reroll',
			text: 'Other relics come on sale.',
			gold: priceOf(scene, 'reroll', true, shop.reroll * (rerolls + 1)),
			hearts: 0,
			give: paid => told(stocked(paid, rerolls + 1), 'The keeper lays out other relics.'),
		},
	];
}
