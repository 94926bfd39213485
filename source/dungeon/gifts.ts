import {randomFrom, sample} from '../board/random.js';
import {counted} from '../board/text.js';
import {abilities, abilityById, introductionOf} from './abilities/index.js';
import type {Choice, Run} from './run.js';
import {followedBy, meeting, type RunTurn, refused, told} from './turn.js';

export const abilitySlots = 4;
/** Hearts and charges each stay within one digit. */
export const mostOfEach = 9;
const offersInChoice = 3;

type Boon = {
	readonly id: string;
	readonly name: string;
	readonly description: string;
	readonly isOfUse: (run: Run) => boolean;
	readonly grant: (run: Run) => Run;
};

/** The gifts that are not abilities. */
const boons: readonly Boon[] = [
	{
		id: 'heart',
		name: 'Heart',
		description: 'One more heart to lose in a fight.',
		isOfUse: run => run.hearts < mostOfEach,
		grant: run => ({...run, hearts: Math.min(mostOfEach, run.hearts + 1)}),
	},
	{
		id: 'slot',
		name: 'Charge slot',
		description: 'Room for one more charge, and all of them filled.',
		isOfUse: run => run.maxCharges < mostOfEach,
		grant: run => {
			const maxCharges = Math.min(mostOfEach, run.maxCharges + 1);
			return {...run, maxCharges, charges: maxCharges};
		},
	},
];

export function giftIds(): string[] {
	return [...abilities, ...boons].map(gift => gift.id);
}

export type Offer = {
	readonly name: string;
	readonly description: string;
	/** In charges, for an ability. */
	readonly cost?: number;
	/** Every slot is full: the move has to name one to replace, from 1 up. */
	readonly needsSlot: boolean;
};

/** What the waiting choice offers; nothing where none waits. */
export function offersOf(run: Run): Offer[] {
	return (run.choice?.offers ?? []).map(id => {
		const boon = boons.find(other => other.id === id);
		if (boon) return {name: boon.name, description: boon.description, needsSlot: false};
		const {name, description, cost} = abilityById(id);
		return {name, description, cost, needsSlot: run.abilities.length >= abilitySlots};
	});
}

/** Two abilities and a boon, in an order that the room fixes, passing over whatever is of no use to the rogue. */
export function choiceIn(run: Run, choices: number): Choice | undefined {
	if (choices === 0) return undefined;
	const random = randomFrom(run.seed, 'gifts', run.depth, run.room.at, choices);
	const unheld = sample(random, abilities).filter(({id}) => !run.abilities.includes(id));
	const boon = sample(random, boons).find(({isOfUse}) => isOfUse(run));
	const gifts = boon ? [...unheld.slice(0, offersInChoice - 1), boon] : unheld.slice(0, offersInChoice);
	return {offers: gifts.map(gift => gift.id), more: choices - 1};
}

function nextChoice(run: Run): RunTurn {
	const choice = choiceIn(run, run.choice?.more ?? 0);
	return choice ? told({...run, choice}, 'Another gift waits.') : told({...run, choice});
}

function learn(run: Run, id: string, replace: number | undefined): RunTurn {
	const ability = abilityById(id);
	const isFull = run.abilities.length >= abilitySlots;
	const given = isFull && replace !== 0 ? run.abilities[replace ?? -1] : undefined;
	if (isFull && given === undefined) {
		return refused(run, `You carry ${abilitySlots} abilities: give up one in slots 2 to ${abilitySlots}.`);
	}
	const held = given ? run.abilities.map(other => (other === given ? id : other)) : [...run.abilities, id];
	const message = `You learn ${ability.name}${given ? `, and forget ${abilityById(given).name}` : ''}.`;
	return followedBy(told({...run, abilities: held}, message), next => meeting(next, id, [introductionOf(ability)]));
}

export function chooseGift(run: Run, {offers}: Choice, offer: number, replace: number | undefined): RunTurn {
	const id = offers[offer];
	if (id === undefined) return refused(run, `Choose one of the ${counted(offers.length, 'gift')}.`);
	const boon = boons.find(other => other.id === id);
	const turn = boon ? told(boon.grant(run), `You gain a ${boon.name.toLowerCase()}.`) : learn(run, id, replace);
	return turn.refusal ? turn : followedBy(turn, nextChoice);
}

export function declineGift(run: Run): RunTurn {
	return followedBy(told(run, 'You leave the gifts where they lie.'), nextChoice);
}
