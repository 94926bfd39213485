import type {Run} from '../../../../run/model/run.js';
import {raising, type Step, told} from '../../../../run/model/turn.js';
import type {Piece, Scene} from '../../../../run/ruleset/piece.js';
import {counted} from '../../../../text/phrases.js';
import {find, lightIn, tallyOf, withCharges, withHearts, withOil, withTally} from '../effects.js';
import {goals} from '../encounters/traps.js';
import type {Card, PrizeType} from '../model/pieces.js';
import {floorState, roomCard} from '../model/state.js';
import {numbers} from '../numbers.js';

const {goldPerGrade, oil} = numbers.prizes;
const chestDigs = 'chest';

export function chestGold(run: Run): number {
	const {gold, perDig, least} = numbers.chest;
	return Math.max(least, gold - perDig * tallyOf(run, chestDigs));
}

/** A second rule counts as a grade. */
function goldOn({grade, rules}: Card): number {
	return goldPerGrade * (grade + rules.length - 1);
}

function healed({run, ask}: Scene, isGuardian: boolean): Step {
	const after = withHearts(run, ask('healing', {isGuardian}, 1));
	return told(after, ...(after.hearts > run.hearts ? ['You gain a heart.'] : []));
}

type Prize = {readonly words: (card: Card) => string; readonly give: (scene: Scene, card: Card) => Step};

const prizes: Record<PrizeType, Prize> = {
	gold: {
		words: card => `${goldOn(card)} gold`,
		give: (scene, card) => find(scene, goldOn(card), {source: 'rooms', from: 'the room'}),
	},
	chest: {
		words: () => `up to ${numbers.chest.gold} gold`,
		give: scene => find(scene, chestGold(scene.run), {source: 'chests', from: 'the chest'}),
	},
	oil: {words: () => 'oil', give: ({run}) => told(withOil(run, oil), `You find oil for ${counted(oil, 'room')}.`)},
	charge: {words: () => 'charges', give: ({run}) => told(withCharges(run, run.maxCharges), 'Your charges are filled.')},
	heart: {words: () => 'a heart', give: scene => healed(scene, false)},
	relic: {words: () => 'a relic', give: ({run}) => raising(told(run), {type: 'offered'})},
	guardian: {
		words: () => 'the stairs',
		give: scene => raising(healed({...scene, run: withCharges(scene.run, 1)}, true), {type: 'offered'}),
	},
};

/** As it reads on a door. */
export function prizeWords(card: Card): string {
	return prizes[card.prize].words(card);
}

function award(scene: Scene): Step | undefined {
	const {run} = scene;
	const card = roomCard.of(run.room);
	if (!card) return undefined;
	// In the dark only gold can be saved, by a relic; but a guardian's gifts are never lost.
	const isLost = !floorState.of(run).lit.includes(run.room.at) && !['gold', 'chest', 'guardian'].includes(card.prize);
	return isLost ? told(run, 'Its prize is lost in the dark.') : prizes[card.prize].give(scene, card);
}

function digForChest({run}: Scene, digs: number): Step | undefined {
	return roomCard.of(run.room)?.prize === 'chest' ? told(withTally(run, chestDigs, digs)) : undefined;
}

export const spoils: Piece = {
	id: 'spoils',
	name: 'Spoils',
	description: 'A room gives what its door promised, and a bold kill drops loot.',
	on: {
		cleared: award,
		// Only a chest that is reached by reasoning pays well.
		graded: (scene, {grade}) => digForChest(scene, grade === 'guess' ? numbers.chest.gold : 1),
		used: scene => (goals.besideSeat(scene.run) ? digForChest(scene, numbers.chest.gold) : undefined),
		tidied: (scene, {opened}) => digForChest(scene, opened.length),
		felled: (scene, {cell, above}) =>
			find(scene, above * numbers.lair.lootPerLevel, {source: 'loot', cell, from: 'its loot'}),
	},
	gauges(scene) {
		if (roomCard.of(scene.run.room)?.prize !== 'chest') return [];
		const value = Math.floor(chestGold(scene.run) * lightIn(scene));
		return [{id: 'chest', label: 'Chest', value, most: numbers.chest.gold}];
	},
	adjust: {charges: () => 0},
};
