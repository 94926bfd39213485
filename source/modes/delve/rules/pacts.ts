import {isCleared} from '../../../run/model/run.js';
import {type RunMove, raising, type Step, told} from '../../../run/model/turn.js';
import type {Hooks, Scene} from '../../../run/ruleset/piece.js';
import {harder, withRule, withSecondRule} from './deal/mixing.js';
import {earn, find} from './effects.js';
import type {Pact} from './model/pieces.js';
import {gold} from './model/state.js';
import {numbers} from './numbers.js';
import {percent, times} from './words.js';

const {mist, babel, toil, thorns, dusk, thrift, stillness, iron, debt} = numbers.pacts;
/** Wider than any floor. */
const endlessSpan = 100;

function pact(name: string, handicap: string, reward: string, hooks: Hooks & Pick<Pact, 'harden'>): Pact {
	return {id: name.toLowerCase(), name, handicap, reward, description: `${handicap}; ${reward}.`, ...hooks};
}

function whenSworn(own: string, grant: (scene: Scene) => Step): NonNullable<Hooks['on']> {
	return {sworn: (scene, {id}) => (id === own ? grant(scene) : undefined)};
}

const isAct = (move: RunMove, verb: string): boolean => move.type === 'act' && move.verb === verb;

export const pacts: readonly Pact[] = [
	pact('Mist', 'Fog lies in every room of traps', `leaps pay ${mist} more`, {
		harden: card => withRule(card, 'fog'),
		adjust: {leap: (_, base) => base + mist},
	}),
	pact('Babel', 'Halls with one rule gain a second', `prizes of gold ${times(babel)}`, {
		harden: (card, {site, isGuardian}) => (isGuardian ? card : withSecondRule(card, site)),
		adjust: {gold: (_, amount, {source}) => (source === 'rooms' ? amount * babel : amount)},
	}),
	pact('Toil', 'No Tidy', `the multiplier climbs ${toil} higher`, {
		refuses: (_, move) => (isAct(move, 'tidy') ? 'The pact of Toil forbids Tidy.' : undefined),
		adjust: {topMultiplier: (_, top) => top + toil},
	}),
	pact('Thorns', 'Rooms are denser', `deep digs pay ${thorns} more`, {
		harden: card => ({...card, isDense: true}),
		adjust: {leap: (_, base, {grade}) => (grade === 'deep' ? base + thorns : base)},
	}),
	pact('Ordeal', 'Every room is one grade harder', 'the multiplier starts at x2', {
		harden: harder,
		adjust: {multiplier: (_, multiplier) => multiplier + 1},
	}),
	pact('Dusk', `A new torch lasts ${dusk.torch} room less`, `you earn ${percent(dusk.goldFactor - 1)} more`, {
		adjust: {torch: (_, rooms) => rooms - dusk.torch, gold: (_, amount) => amount * dusk.goldFactor},
	}),
	pact('Famine', 'No room or guardian gives a heart', 'choose a relic now', {
		adjust: {healing: () => 0},
		on: whenSworn('famine', ({run}) => raising(told(run), {type: 'offered'})),
	}),
	pact('Pride', 'No hints, and Probes only in a vault', 'one more relic slot', {
		refuses({run}, move) {
			if (isAct(move, 'hint')) return 'The pact of Pride forbids hints.';
			const isProbe = move.type === 'use' && move.slot === 0 && run.room.runes.length === 0;
			return isProbe ? 'The pact of Pride forbids a Probe outside a vault.' : undefined;
		},
		adjust: {relicSlots: (_, slots) => slots + 1},
	}),
	pact('Thrift', 'Shops sell you nothing', `shards cost ${percent(1 - thrift)} less`, {
		refuses: ({kind}, move) =>
			kind.singleWithin !== undefined && isAct(move, 'buy') ? 'The pact of Thrift forbids you to buy here.' : undefined,
		adjust: {cost: (_, cost, {ware}) => (ware === 'shard' ? cost * thrift : cost)},
	}),
	pact('Stillness', 'No draught tells of the stairs', `a new torch lasts ${stillness} room more`, {
		adjust: {draught: () => endlessSpan, torch: (_, rooms) => rooms + stillness},
	}),
	pact('Iron', 'Only a vault can be left unfinished', `each room pays ${iron} gold`, {
		refuses: ({run}, move) =>
			move.type === 'go' && !isCleared(run, run.room.at) && run.room.runes.length === 0
				? 'The pact of Iron holds you until this room is cleared.'
				: undefined,
		on: {cleared: scene => find(scene, iron, {source: 'rooms', from: 'the pact of Iron'})},
	}),
	pact('Debt', `Each descent takes ${percent(debt.share)} of your gold`, `take ${debt.gold} gold now`, {
		on: {
			...whenSworn('debt', scene => earn(scene, debt.gold, {source: 'bargains', from: 'the pact of Debt'})),
			descending({run}) {
				const due = Math.ceil(gold.of(run) * debt.share);
				return due > 0 ? told(gold.set(run, gold.of(run) - due), `Your debt takes ${due} gold.`) : undefined;
			},
		},
	}),
];
