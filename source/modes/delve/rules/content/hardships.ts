import type {Pact, Piece} from '../ruleset.js';
import {distanceOf, isOnEdge, lastLength, times} from './terms.js';

function pact(id: string, name: string, text: string, own: Omit<Pact, 'id' | 'name' | 'text'>): Pact {
	return {id, name, text, ...own};
}

export const pacts: readonly Pact[] = [
	pact('mist', 'Mist', 'Every board has the Fog rule; a leap of 4 clues or more strikes x1.5.', {
		terms: {fog: 1},
		length: n => n >= 4 && times(1.5),
	}),
	pact('babel', 'Babel', 'A board with one rule gains a second; take 50 gold now, and foes pay twice as much.', {
		terms: {secondRule: 1, bounty: 1},
		gives: {gold: 50},
	}),
	pact('toil', 'Toil', 'A leap of 2 clues strikes half; a longer one x1.5.', {
		length: n => times(n === 2 ? 0.5 : 1.5),
	}),
	pact('thorns', 'Thorns', 'A bite takes one more heart; a blow that parries strikes x2.5.', {
		terms: {bite: 1},
		onParry: times(2.5),
	}),
	pact('ordeal', 'Ordeal', 'Each common foe after the first is tougher; each leaves a relic.', {
		terms: {champions: 1},
	}),
	pact('dusk', 'Dusk', 'The board tells only its shortest leap; a longer one strikes x1.3.', {
		terms: {hiddenOffers: 1},
		length: (n, {shortest}) => n > shortest && times(1.3),
	}),
	pact(
		'famine',
		'Famine',
		'A foe heals 10% after each blow that takes under a quarter of its health; choose two relics now.',
		{
			heals: ({damage}, {full}) => (damage < full / 4 ? 10 : 0),
			gives: {picks: 2},
		},
	),
	pact('pride', 'Pride', 'A leap shorter than your last strikes half; one more slot, and choose a relic now.', {
		terms: {slots: 1},
		gives: {picks: 1},
		length: (n, stance) => n < (lastLength(stance) ?? 0) && times(0.5),
	}),
	pact('thrift', 'Thrift', 'A leap that proves 2 safe tiles or more strikes half; foes have 35% less health.', {
		terms: {health: -0.35},
		proof: ({safe}) => safe.length > 1 && times(0.5),
	}),
	pact('stillness', 'Stillness', 'No ability can be used; a foe that has acted once waits a move longer each time.', {
		terms: {noPowers: 1, laterWait: 1},
	}),
	pact('iron', 'Iron', 'A blow on the edge of the board strikes half; three more hearts.', {
		terms: {hearts: 3},
		tile: (cell, stance) => isOnEdge(cell, stance) && times(0.5),
	}),
	pact('debt', 'Debt', 'Each foe first acts a move sooner; take 120 gold now.', {
		terms: {firstWait: -1},
		gives: {gold: 120},
	}),
];

function rank(id: string, text: string, own: Omit<Piece, 'id' | 'name' | 'text'>): Piece {
	return {id, name: `Rank ${id}`, text, ...own};
}

export const ranks: readonly Piece[] = [
	rank('1', "No gentle start: a floor has all of its biome's rules, and its guardian's own.", {terms: {allRules: 1}}),
	rank('2', 'A blow on a tile that touches your last strikes half.', {
		tile: (cell, stance) => distanceOf(cell, stance) === 1 && times(0.5),
	}),
	rank('3', 'A blow that parries strikes half.', {onParry: times(0.5)}),
	rank('4', 'Guardians have 50% more health.', {terms: {guardianHealth: 0.5}}),
	rank('5', 'A leap as long as your last strikes a quarter less.', {
		length: (n, stance) => n === lastLength(stance) && times(0.75),
	}),
	rank('6', 'From floor 3, a board with one rule gains a second.', {terms: {deepSecondRule: 1}}),
	rank('7', 'Your first blow on each board strikes half.', {
		always: ({struck}) => struck.length === 0 && times(0.5),
	}),
	rank('8', 'You have one heart less.', {terms: {hearts: -1}}),
	rank('9', 'You have one relic slot fewer.', {terms: {slots: -1}}),
	rank('10', 'Each foe first acts a move sooner.', {terms: {firstWait: -1}}),
];
