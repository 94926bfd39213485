import type {Site} from '../../../../run/model/room.js';
import {cardOn, gentleCard, hallCard, hardened} from '../deal/cards.js';
import {bareField, bareRoom} from '../deal/floor.js';
import {dealLair} from '../deal/lair.js';
import {dealChest, dealHall, square} from '../deal/traps.js';
import {dealVault, lockable} from '../deal/vault.js';
import {lairRoom} from '../encounters/lair.js';
import {peace} from '../encounters/peace.js';
import {goals, trapRoom} from '../encounters/traps.js';
import type {Card, DelveKind} from '../model/pieces.js';
import {numbers} from '../numbers.js';

const chestCard = (site: Site): Card => gentleCard(site, 'chest');
const vaultCard = (site: Site): Card => lockable(gentleCard(site, 'relic'));
/** Monsters know no rule but their own. */
const lairCard = (site: Site): Card => ({...hardened(cardOn(site, ['plain'], 'gold'), site), rules: ['plain']});

const sideRoom = {firstDepth: 1, isNeverEntrance: true} as const;
const peaceful = {
	...sideRoom,
	isPeaceful: true,
	encounter: peace,
	deal: (site: Site) => bareRoom(site, bareField(square(5))),
};

export const hall: DelveKind = {
	id: 'hall',
	name: 'hall',
	plural: 'halls',
	letter: 'H',
	colour: 'white',
	rule: 'Open every safe tile.',
	introduction: [],
	reward: 'a prize',
	weight: 10,
	firstDepth: 1,
	encounter: trapRoom(goals.everyTile),
	own: {card: hallCard},
	deal: site => dealHall(site, hallCard(site)),
};

export const chest: DelveKind = {
	...sideRoom,
	id: 'chest',
	name: 'chest room',
	plural: 'chest rooms',
	letter: 'C',
	colour: 'yellow',
	rule: 'Open a tile at the side of the chest.',
	introduction: [
		`Open a tile at the chest's side. Each dig, Tidy's too, costs it ${numbers.chest.perDig} gold.`,
		'A guess, or an ability that reaches it, spills nearly all.',
	],
	reward: 'a chest',
	weight: 3,
	neverTouches: ['chest', 'vault'],
	legend: 'A chest room touches no other, and no vault.',
	encounter: trapRoom(goals.besideSeat),
	own: {card: chestCard},
	deal: site => dealChest(site, chestCard(site)),
};

export const vault: DelveKind = {
	...sideRoom,
	id: 'vault',
	name: 'vault',
	plural: 'vaults',
	letter: 'V',
	colour: 'magenta',
	rule: 'Logic runs out: probe the right rune.',
	introduction: ['Logic alone runs out in a vault. One rune unlocks it, and your first Probe of a rune is free.'],
	reward: 'a relic',
	weight: 6,
	isDeadEnd: true,
	opensOnlyOff: ['hall'],
	neverTouches: ['vault'],
	legend: 'A vault has one door, and opens only off a hall.',
	encounter: trapRoom(goals.everyTile),
	own: {card: vaultCard},
	deal: site => dealVault(site, vaultCard(site)),
};

export const lair: DelveKind = {
	...sideRoom,
	id: 'lair',
	name: 'lair',
	plural: 'lairs',
	letter: 'L',
	colour: 'red',
	rule: 'Clues add the levels of monsters.',
	introduction: [
		'Clues add up monster levels. Dig those no stronger than you, and grow.',
		`Each level above yours costs a heart, and drops ${numbers.lair.lootPerLevel} gold.`,
	],
	reward: 'loot',
	weight: 3,
	neverTouches: ['lair', 'shop'],
	legend: 'A lair touches no other, and no shop.',
	monsters: 'unguarded',
	encounter: lairRoom(),
	own: {card: lairCard},
	deal: site => dealLair(site, lairCard(site)),
};

export const shop: DelveKind = {
	...peaceful,
	id: 'shop',
	name: 'shop',
	plural: 'shops',
	letter: '$',
	colour: 'green',
	rule: 'Buy and sell. It burns no torch.',
	introduction: ['Gold spent here must earn more later: the shards grow dear.'],
	reward: 'wares',
	weight: 1,
	singleWithin: 2,
	legend: 'Each floor has one shop, at most two doors from the entrance.',
};

export const shrine: DelveKind = {
	...peaceful,
	id: 'shrine',
	name: 'shrine',
	plural: 'shrines',
	letter: 'S',
	colour: 'cyan',
	rule: 'Strike one bargain, or none.',
	introduction: ['A shrine grants one pact or bargain. A pact lasts for the rest of the run.'],
	reward: 'a bargain',
	weight: 3,
	neverTouches: ['shrine', 'shop'],
	legend: 'A shrine touches no other, and no shop.',
};
