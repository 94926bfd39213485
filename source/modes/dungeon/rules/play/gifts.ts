import {randomFrom, sample} from '../../../../board/random.js';
import {counted} from '../../../../text/phrases.js';
import type {GiftChoice, Run} from '../model/run.js';
import {followedBy, meeting, refused, type Turn, turnOf} from '../model/turn.js';
import {abilityById, type Ruleset} from '../ruleset.js';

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

/** Two abilities and a boon, in an order that the room fixes, passing over whatever is of no use to the rogue. */
function drawGifts(ruleset: Ruleset, run: Run, choices: number): string[] {
	const {offersInChoice} = ruleset.numbers;
	const random = randomFrom(run.seed, 'gifts', run.depth, run.room.at, choices);
	const unheld = sample(random, ruleset.abilities).filter(({id}) => !run.abilities.includes(id));
	const boon = sample(random, ruleset.boons).find(({isOfUse}) => isOfUse(run, ruleset.numbers));
	const gifts = boon ? [...unheld.slice(0, offersInChoice - 1), boon] : unheld.slice(0, offersInChoice);
	return gifts.map(gift => gift.id);
}

export function choiceIn(ruleset: Ruleset, run: Run, choices: number): GiftChoice | undefined {
	const offers = choices > 0 ? drawGifts(ruleset, run, choices) : [];
	return offers.length > 0 ? {offers, more: choices - 1} : undefined;
}

function nextChoice(ruleset: Ruleset, run: Run): Turn {
	const choice = choiceIn(ruleset, run, run.choice?.more ?? 0);
	return choice ? turnOf({...run, choice}, {type: 'gift-waits'}) : turnOf({...run, choice});
}

function learn(ruleset: Ruleset, run: Run, id: string, replace: number | undefined): Turn {
	const {abilitySlots} = ruleset.numbers;
	const isFull = run.abilities.length >= abilitySlots;
	const given = isFull && replace !== 0 ? run.abilities[replace ?? -1] : undefined;
	if (isFull && given === undefined) {
		return refused(run, `You carry ${abilitySlots} abilities: give up one in slots 2 to ${abilitySlots}.`);
	}
	const abilities = given ? run.abilities.map(other => (other === given ? id : other)) : [...run.abilities, id];
	return followedBy(turnOf({...run, abilities}, {type: 'gained', gift: id, forgotten: given}), next =>
		meeting(next, id),
	);
}

export function chooseGift(ruleset: Ruleset, run: Run, offer: number, replace: number | undefined): Turn {
	const offers = run.choice?.offers ?? [];
	const id = offers[offer];
	if (id === undefined) return refused(run, `Choose one of the ${counted(offers.length, 'gift')}.`);
	const boon = ruleset.boons.find(other => other.id === id);
	const turn = boon
		? turnOf(boon.grant(run, ruleset.numbers), {type: 'gained', gift: id})
		: learn(ruleset, run, id, replace);
	return turn.refusal ? turn : followedBy(turn, next => nextChoice(ruleset, next));
}

export function declineGift(ruleset: Ruleset, run: Run): Turn {
	return followedBy(turnOf(run, {type: 'declined'}), next => nextChoice(ruleset, next));
}
