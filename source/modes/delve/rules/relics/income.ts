import {distanceBetween} from '../../../../board/grid.js';
import {isDark} from '../../../../board/rules/shape.js';
import {told} from '../../../../run/model/turn.js';
import type {Hooks, Scene} from '../../../../run/ruleset/piece.js';
import {isOnEdge} from '../boards.js';
import {earn, find, lightIn, tallyOf, torchOf, withCharges, withTally} from '../effects.js';
import type {Leap} from '../model/events.js';
import type {Relic} from '../model/pieces.js';
import {gold, roomCard} from '../model/state.js';
import {numbers} from '../numbers.js';
import {percent, times} from '../words.js';
import {relicsOf} from './relic.js';

const relic = relicsOf('income');
const {whetstone, onyx, ladder, flint, stilts, trowel, sounder, prism, warHorn, snare, lastMatch} = numbers.relics;
const {interest, trophy, laurel, broomTiles} = numbers.relics;

type Test = (scene: Scene, leap: Leap) => boolean;

function paysMore(more: number, test: Test): Hooks {
	return {adjust: {leap: (scene, base, leap) => (test(scene, leap) ? base + more : base)}};
}

function paysTimes(factor: number, test: Test): Hooks {
	return {adjust: {leapFactor: (scene, sofar, leap) => (test(scene, leap) ? sofar * factor : sofar)}};
}

function stride({board}: Scene, {cell, last}: Leap): number | undefined {
	return last === undefined ? undefined : distanceBetween(board.field, cell, last);
}

export const incomeRelics: readonly Relic[] = [
	relic(
		'Whetstone',
		`A leap on the edge pays ${times(whetstone)}.`,
		paysTimes(whetstone, ({run}, {cell}) => isOnEdge(run, cell)),
	),
	relic(
		'Onyx',
		`A leap on a dark square, as B1 or A2 is, pays ${onyx} more.`,
		paysMore(onyx, ({board}, {cell}) => isDark(board.field, cell)),
	),
	relic('Ladder', `The multiplier climbs ${ladder} higher.`, {adjust: {topMultiplier: (_, top) => top + ladder}}),
	relic('Flint', `The first leap in each room pays ${flint} more.`, {
		...paysMore(flint, ({run}) => tallyOf(run, 'flint') === 0),
		on: {
			graded: ({run}, {grade, isGiven}) =>
				!isGiven && (grade === 'leap' || grade === 'deep') ? told(withTally(run, 'flint')) : undefined,
		},
	}),
	relic(
		'Stilts',
		`A leap ${stilts.distance} or more tiles from the last pays ${stilts.gold} more.`,
		paysMore(stilts.gold, (scene, leap) => (stride(scene, leap) ?? 0) >= stilts.distance),
	),
	relic(
		'Trowel',
		`A leap that touches the last pays ${trowel} more.`,
		paysMore(trowel, (scene, leap) => (stride(scene, leap) ?? 2) < 2),
	),
	relic(
		'Sounder',
		`A deep dig pays ${sounder} more.`,
		paysMore(sounder, (_, {grade}) => grade === 'deep'),
	),
	relic('Prism', `A leap pays ${prism} more under two rules, and ${prism} more from grade 3.`, {
		adjust: {
			leap({run}, base) {
				const {rules = [], grade = 1} = roomCard.of(run.room) ?? {};
				return base + prism * (Number(rules.length > 1) + Number(grade > 2));
			},
		},
	}),
	relic(
		'War horn',
		`A leap in a guardian's den pays ${times(warHorn)}.`,
		paysTimes(warHorn, ({kind}) => kind.isExit === true),
	),
	relic(
		'Snare',
		`A leap whose proof marks a trap pays ${snare} more.`,
		paysMore(snare, (_, {settled}) => settled.traps.length > 0),
	),
	relic(
		'Last match',
		`While the torch is at 0, leaps in a lit room pay ${times(lastMatch)}.`,
		paysTimes(lastMatch, ({run}) => torchOf(run) === 0),
	),
	relic('Lodestone', 'The first deep dig in each lit room gives a charge.', {
		on: {
			leap: (scene, {grade}) =>
				grade === 'deep' && tallyOf(scene.run, 'lodestone') === 0 && lightIn(scene) > 0
					? told(withCharges(withTally(scene.run, 'lodestone'), 1))
					: undefined,
		},
	}),
	relic('Strongbox', `Each descent pays ${percent(interest.share)} of your gold, up to ${interest.most}.`, {
		on: {
			descending: scene =>
				earn(scene, Math.min(interest.most, gold.of(scene.run) * interest.share), {
					source: 'relics',
					from: 'the strongbox',
				}),
		},
	}),
	relic('Trophy belt', `Each monster that is slain pays ${trophy} gold.`, {
		on: {slain: (scene, {count}) => find(scene, count * trophy, {source: 'loot'})},
	}),
	relic('Laurel', `A room that is cleared with at most one Tidy pays ${laurel} gold.`, {
		on: {
			tidied: ({run}) => told(withTally(run, 'laurel')),
			cleared: scene =>
				tallyOf(scene.run, 'laurel') <= 1 ? find(scene, laurel, {source: 'relics', from: 'the laurel'}) : undefined,
		},
	}),
	relic('Broom', `Tidy pays 1 gold for every ${broomTiles} tiles that it opens.`, {
		on: {tidied: (scene, {opened}) => find(scene, opened.length / broomTiles, {source: 'relics', from: 'the broom'})},
	}),
];
