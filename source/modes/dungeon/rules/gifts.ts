import {randomFrom, sample} from '../../../board/random.js';
import type {Run} from '../../../run/model/run.js';
import type {Boon, Ruleset} from '../../../run/ruleset/ruleset.js';
import {numbers} from './numbers.js';

const offersInChoice = 3;

export const boons: readonly Boon[] = [
	{
		id: 'heart',
		name: 'Heart',
		description: 'One more heart to lose in a fight.',
		isOfUse: run => run.hearts < numbers.mostOfEach,
		grant: run => ({...run, hearts: Math.min(numbers.mostOfEach, run.hearts + 1)}),
	},
	{
		id: 'slot',
		name: 'Charge slot',
		description: 'Room for one more charge, and all of them filled.',
		isOfUse: run => run.maxCharges < numbers.mostOfEach,
		grant: run => {
			const maxCharges = Math.min(numbers.mostOfEach, run.maxCharges + 1);
			return {...run, maxCharges, charges: maxCharges};
		},
	},
];

/** Two abilities and a boon, in an order that the room fixes, passing over whatever is of no use to the rogue. */
export function drawGifts(ruleset: Ruleset, run: Run, choices: number): string[] {
	const random = randomFrom(run.seed, 'gifts', run.depth, run.room.at, choices);
	const unheld = sample(random, ruleset.abilities).filter(({id}) => !run.abilities.includes(id));
	const boon = sample(random, ruleset.boons).find(({isOfUse}) => isOfUse(run));
	const gifts = boon ? [...unheld.slice(0, offersInChoice - 1), boon] : unheld.slice(0, offersInChoice);
	return gifts.map(gift => gift.id);
}
