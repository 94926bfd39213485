import {told} from '../../../../run/model/turn.js';
import {earn, isSpent, lightIn, torchOf, withHearts, withLight, withOil, withSpent, withStreak} from '../effects.js';
import type {Relic} from '../model/pieces.js';
import {row} from '../model/state.js';
import {numbers} from '../numbers.js';
import {percent} from '../words.js';
import {relicsOf} from './relic.js';

const relic = relicsOf('exchange');
const {haggle, leech, alembic, oilPress, magnet, dynamo, chaliceStreak} = numbers.relics;

export const exchangeRelics: readonly Relic[] = [
	relic('Silver tongue', `Your first purchase in each shop costs ${percent(1 - haggle)} less.`, {
		adjust: {cost: ({run}, cost, {isShop}) => (isShop && !isSpent(run, 'haggle') ? cost * haggle : cost)},
		on: {
			bought: ({run, kind}) =>
				kind.singleWithin !== undefined && !isSpent(run, 'haggle') ? told(withSpent(run, 'haggle')) : undefined,
		},
	}),
	relic('Leech', `Each descent turns a heart into ${leech} gold, if you have over 2.`, {
		on: {
			descending(scene) {
				if (scene.run.hearts <= 2) return undefined;
				const step = earn({...scene, run: withHearts(scene.run, -1)}, leech, {
					source: 'relics',
					from: 'the leech, for a heart',
				});
				return {...step, events: [...step.events, {type: 'bled', hearts: 1}]};
			},
		},
	}),
	relic('Alembic', `A fallen guardian pays ${alembic} gold for each charge that you hold.`, {
		on: {
			cleared: scene =>
				scene.kind.isExit
					? earn(scene, scene.run.charges * alembic, {source: 'relics', from: 'the alembic'})
					: undefined,
		},
	}),
	relic('Oil press', `A fallen guardian turns your torch into ${oilPress} gold a room.`, {
		on: {
			cleared(scene) {
				const left = torchOf(scene.run);
				const pressed = {...scene, run: withOil(scene.run, -left)};
				return scene.kind.isExit
					? earn(pressed, left * oilPress, {source: 'relics', from: 'the oil press'})
					: undefined;
			},
		},
	}),
	relic('Loaded die', 'A choice of relics offers 2 more, and a first reroll is free.', {
		adjust: {
			relicsOffered: (_, count) => count + 2,
			cost: ({run}, cost, {ware}) => (ware === 'reroll' && !isSpent(run, 'die') ? 0 : cost),
		},
		on: {
			bought: ({run}, {ware}) => (ware === 'reroll' && !isSpent(run, 'die') ? told(withSpent(run, 'die')) : undefined),
		},
	}),
	relic('Magnet', `Shards cost ${percent(magnet)} less for each heart that you have.`, {
		adjust: {cost: ({run}, cost, {ware}) => (ware === 'shard' ? cost * (1 - magnet * run.hearts) : cost)},
	}),
	relic('Dynamo', `Using an ability or a Probe adds ${dynamo} leaps to your streak.`, {
		on: {used: ({run}) => told(withStreak(run, row.of(run).streak + dynamo))},
	}),
	relic('Chalice', `Once a floor, ${chaliceStreak} leaps in a row in a lit room give a heart.`, {
		on: {
			leap: (scene, {streak}) =>
				streak + 1 >= chaliceStreak && !isSpent(scene.run, 'chalice') && lightIn(scene) > 0
					? told(withHearts(withSpent(scene.run, 'chalice'), 1), 'The chalice gives a heart.')
					: undefined,
		},
	}),
	relic('Blood lamp', 'When the torch is out, a heart lights a room; you keep 2.', {
		on: {
			darkened({run}) {
				if (run.hearts <= 2) return undefined;
				const step = told(withLight(withHearts(run, -1)), 'The blood lamp drinks a heart, and lights the room.');
				return {...step, events: [{type: 'bled', hearts: 1}]};
			},
		},
	}),
];
