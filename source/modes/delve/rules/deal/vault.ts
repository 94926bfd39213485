import type {Cell} from '../../../../board/grid.js';
import {sample} from '../../../../board/random.js';
import {rulesOf} from '../../../../board/rules/combine.js';
import type {RuledRoom} from '../../../../board/rules/room.js';
import {noFindings, seen} from '../../../../board/rules/sight.js';
import {lit} from '../../../../room/gifts.js';
import {enterRoom, type RoomPlay, sightIn, withCertain} from '../../../../room/play.js';
import type {DealtRoom, Site} from '../../../../run/model/room.js';
import {flood} from '../../../../solver/ruled/flood.js';
import {findingsOf} from '../../../../solver/ruled/prove.js';
import {ifSettled} from '../../../../solver/ruled/too-hard.js';
import type {Card} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {dealTraps, roomAround, square} from './traps.js';

const decoysTried = 8;
/** Of the floor, so that the choice is made with much of the room in view, and much still to win. */
const doubtAtLock = {least: 0.15, most: 0.75};

/** As far as reasoning of this grade goes. */
function solved(start: RoomPlay, grade: 'leap' | 'deep'): RoomPlay {
	let play = start;
	while (play.status === 'playing') {
		play = withCertain(play, findingsOf(sightIn(play), 'leap'));
		if (play.certain.safe.length === 0 && grade === 'deep')
			play = withCertain(play, ifSettled(() => findingsOf(sightIn(play), grade)) ?? noFindings);
		if (play.certain.safe.length === 0) break;
		play = lit(play, play.certain.safe);
	}
	return play;
}

/** With this light out, the runes: the light itself, and tiles whose probing would still leave the room locked. */
function lockedBy(
	{random}: Site,
	room: RuledRoom,
	key: Cell,
	isFussy: boolean,
): {room: RuledRoom; runes: Cell[]} | undefined {
	const lights = room.lights.filter(light => light !== key);
	const locked = {...room, lights, open: flood(room, lights).toSorted((a, b) => a - b)};
	const stuck = solved(enterRoom(locked), 'deep');
	const doubtful = [...sightIn(stuck).tiles].flatMap((tile, cell) => (tile === seen.hidden ? cell : []));
	const share = doubtful.length / room.tiles.length;
	if (lights.length === 0 || stuck.status === 'won' || !doubtful.includes(key)) return undefined;
	if (isFussy && (share < doubtAtLock.least || share > doubtAtLock.most)) return undefined;
	const decoys: Cell[] = [];
	for (const cell of sample(
		random,
		doubtful.filter(other => other !== key),
		decoysTried,
	)) {
		if (solved(lit(stuck, [cell]), 'leap').status !== 'won') decoys.push(cell);
		if (decoys.length === numbers.deal.vaultRunes - 1)
			return {room: locked, runes: [key, ...decoys].sort((a, b) => a - b)};
	}
	return undefined;
}

/** A law or totals can make a room so generous that it needs no light, and then nothing would lock it. */
export function lockable(card: Card): Card {
	const kept = rulesOf(card.rules).all.filter(
		rule => rule.part !== 'law' && !(rule.part === 'extra' && rule.showsTotals),
	);
	return {...card, rules: rulesOf(kept.map(({id}) => id)).ids};
}

/** A fair room with one light put out, so that all logic sticks until the right rune is probed. */
export function dealVault(site: Site, card: Card): DealtRoom {
	for (let tries = 0; ; tries++) {
		const fair = dealTraps(site, card, {size: square(7), offersLeaps: false, steps: numbers.deal.steps / 8});
		for (const key of sample(site.random, fair.lights)) {
			const vault = lockedBy(site, fair, key, tries < 3);
			if (vault) return {...roomAround(site, card, vault.room), runes: vault.runes};
		}
	}
}
