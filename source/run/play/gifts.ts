import {counted} from '../../text/phrases.js';
import type {Choice, Run} from '../model/run.js';
import {followedBy, meeting, raising, refused, type Step, told} from '../model/turn.js';
import {introductionOf} from '../ruleset/ability.js';
import {abilityById, type Ruleset} from '../ruleset/ruleset.js';

export type Offer = {
	readonly name: string;
	readonly description: string;
	/** In charges, for an ability. */
	readonly cost?: number;
	/** Every slot is full: the move has to name one to replace, from 1 up. */
	readonly needsSlot: boolean;
};

/** What the waiting choice offers; nothing where none waits. */
export function offersOf(ruleset: Ruleset, run: Run): Offer[] {
	return (run.choice?.offers ?? []).map(id => {
		const boon = ruleset.boons.find(other => other.id === id);
		if (boon) return {name: boon.name, description: boon.description, needsSlot: false};
		const {name, description, cost} = abilityById(ruleset, id);
		return {name, description, cost, needsSlot: run.abilities.length >= ruleset.numbers.abilitySlots};
	});
}

export function choiceIn(ruleset: Ruleset, run: Run, choices: number): Choice | undefined {
	const offers = choices > 0 ? ruleset.drawGifts(ruleset, run, choices) : [];
	return offers.length > 0 ? {offers, more: choices - 1} : undefined;
}

function nextChoice(ruleset: Ruleset, run: Run): Step {
	const choice = choiceIn(ruleset, run, run.choice?.more ?? 0);
	return choice ? told({...run, choice}, 'Another gift waits.') : told({...run, choice});
}

function learn(ruleset: Ruleset, run: Run, id: string, replace: number | undefined): Step {
	const {abilitySlots} = ruleset.numbers;
	const ability = abilityById(ruleset, id);
	const isFull = run.abilities.length >= abilitySlots;
	const given = isFull && replace !== 0 ? run.abilities[replace ?? -1] : undefined;
	if (isFull && given === undefined) {
		return refused(run, `You carry ${abilitySlots} abilities: give up one in slots 2 to ${abilitySlots}.`);
	}
	const abilities = given ? run.abilities.map(other => (other === given ? id : other)) : [...run.abilities, id];
	const message = `You learn ${ability.name}${given ? `, and forget ${abilityById(ruleset, given).name}` : ''}.`;
	return followedBy(told({...run, abilities}, message), next => meeting(next, id, [introductionOf(ability)]));
}

export function chooseGift(ruleset: Ruleset, run: Run, offer: number, replace: number | undefined): Step {
	const offers = run.choice?.offers ?? [];
	const id = offers[offer];
	if (id === undefined) return refused(run, `Choose one of the ${counted(offers.length, 'gift')}.`);
	const boon = ruleset.boons.find(other => other.id === id);
	const step = boon
		? told(boon.grant(run), `You gain a ${boon.name.toLowerCase()}.`)
		: learn(ruleset, run, id, replace);
	return step.refusal ? step : followedBy(raising(step, {type: 'gained', gift: id}), next => nextChoice(ruleset, next));
}

export function declineGift(ruleset: Ruleset, run: Run): Step {
	return followedBy(told(run, 'You leave the gifts where they lie.'), next => nextChoice(ruleset, next));
}
