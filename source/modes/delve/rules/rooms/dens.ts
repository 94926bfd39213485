import {cellAt, type Point, pointOf} from '../../../../board/grid.js';
import {knight} from '../../../../board/rules/reaches/knight.js';
import type {DealtRoom, Site} from '../../../../run/model/room.js';
import type {Encounter} from '../../../../run/ruleset/encounter.js';
import {landOf} from '../biomes.js';
import {cardOn, hardened} from '../deal/cards.js';
import {dealLair} from '../deal/lair.js';
import {harder} from '../deal/mixing.js';
import {dealHall, dealHeads, dealMaze, dealThrone, square} from '../deal/traps.js';
import {lairRoom} from '../encounters/lair.js';
import {goals, trapRoom} from '../encounters/traps.js';
import type {Card, DelveKind, Guardian} from '../model/pieces.js';

type Arena = {
	readonly deal: (site: Site, card: Card) => DealtRoom;
	readonly encounter: (guardian: Guardian) => Encounter;
	/** How it is won. */
	readonly rule: string;
	readonly isLair?: boolean;
};

function knightMoves(): Point[] {
	const size = square(5);
	return knight.around(size, cellAt(size, 2, 2)).map(cell => [pointOf(size, cell)[0] - 2, pointOf(size, cell)[1] - 2]);
}

const ofTraps = {encounter: () => trapRoom(goals.everyTile), rule: 'Open every safe tile.'};
const ofMonsters = {
	encounter: ({id, letter}: Guardian) => lairRoom({name: id, letter}),
	rule: 'Clues add levels. Slay the guardian.',
	isLair: true,
};

const arenas: Record<Guardian['arena'], Arena> = {
	open: {...ofTraps, deal: (site, card) => dealHall(site, card)},
	pillar: {...ofTraps, deal: dealThrone},
	maze: {...ofTraps, deal: dealMaze},
	heads: {...ofTraps, deal: dealHeads},
	throne: {
		deal: dealThrone,
		encounter: () => trapRoom(goals.aroundSeat),
		rule: 'Open each safe tile around the throne.',
	},
	lair: {...ofMonsters, deal: (site, card) => dealLair(site, card, {chief: 1, neighbours: knightMoves()})},
	hoard: {...ofMonsters, deal: (site, card) => dealLair(site, card, {chief: 2})},
};

/** The room of the stairs, on the floors that this guardian holds. */
export function denOf(guardian: Guardian): DelveKind {
	const {id, name, description, letter, rules, arena: layout, ...hooks} = guardian;
	const {deal, encounter, rule, isLair} = arenas[layout];
	const card = (site: Site): Card => {
		const hard = hardened(harder(cardOn(site, rules, 'guardian')), site, true);
		return isLair ? {...hard, rules} : hard;
	};
	return {
		id,
		name: `${id}'s den`,
		plural: 'dens',
		letter: '>',
		colour: 'red',
		rule,
		introduction: [`${name}: ${description}`],
		reward: 'a relic, a heart and the stairs',
		weight: 1,
		firstDepth: 1,
		isDeadEnd: true,
		isExit: true,
		opensOnlyOff: ['hall', 'lair', 'chest', 'shop'],
		legend: "The guardian's den has one door, and never opens off a shrine.",
		...(isLair && {monsters: 'guarded'}),
		standsOn: floor => landOf(floor).guardian === id,
		encounter: {...encounter(guardian), ...hooks, mayLeave: () => false},
		own: {card, guardian},
		deal: site => deal(site, card(site)),
	};
}
