import type {Boon} from './ruleset.js';

export const boons: readonly Boon[] = [
	{
		id: 'heart',
		name: 'Heart',
		description: 'One more heart to lose in a fight.',
		isOfUse: (run, {mostOfEach}) => run.hearts < mostOfEach,
		grant: (run, {mostOfEach}) => ({...run, hearts: Math.min(mostOfEach, run.hearts + 1)}),
	},
	{
		id: 'slot',
		name: 'Charge slot',
		description: 'Room for one more charge, and all of them filled.',
		isOfUse: (run, {mostOfEach}) => run.maxCharges < mostOfEach,
		grant: (run, {mostOfEach}) => {
			const maxCharges = Math.min(mostOfEach, run.maxCharges + 1);
			return {...run, maxCharges, charges: maxCharges};
		},
	},
];
