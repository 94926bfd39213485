/** The wording of events, traits, intents and cards. No code reads it back. */
import {cellName, columnName} from '../../../board/coordinates.js';
import type {Size} from '../../../board/grid.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {fullProof, leadFor, shortProof} from '../../../room/explain/explain.js';
import {capitalised, counted} from '../../../text/phrases.js';
import {cluesText, furyOf} from './blow.js';
import {byId, foeOf, partOf} from './build.js';
import {usesLeft} from './powers.js';
import type {Act, BlowStep, Change, Foe, Ruleset, Stance, Trait} from './ruleset.js';
import {facedIn} from './scene.js';
import type {Card, Mark, Missed} from './state.js';
import type {DelveEvent, DelveTurn} from './turn.js';

export function changeText({op, by}: Change): string {
	return op === 'times' ? `x${by}` : op === 'becomes' ? `allows ${by}` : `${by < 0 ? '' : '+'}${by}`;
}

/** Such as "3 clues 20, Ladder x2 = 40". */
export function sumText(steps: readonly BlowStep[]): string {
	const sum = (step: BlowStep): string =>
		step.op === 'becomes' ? changeText(step) : `${changeText(step)} = ${step.total}`;
	return steps.map((step, at) => `${step.name} ${at === 0 ? step.total : sum(step)}`).join(', ');
}

export function rulesText(ids: readonly string[]): string {
	return rulesOf(ids)
		.all.map(({name}) => name)
		.join(' + ');
}

export function markText(size: Size, {kind, index}: Mark, isBrief = false): string {
	if (kind === 'clue') return `with ${isBrief ? 'clue' : 'the clue at'} ${cellName(size, index)}`;
	if (kind === 'length') return `${isBrief ? 'with' : 'of'} ${cluesText(index)}`;
	return `in ${kind} ${kind === 'row' ? index + 1 : columnName(index)}`;
}

const unmarked = {
	line: 'in the marked line',
	clue: 'that uses the marked clue',
	length: 'of as many clues as it asks for',
};

/** Outside a fight there is no board and no mark; in the codex there is no health either. */
export function traitText(
	trait: Trait,
	at?: Pick<Stance, 'full' | 'stolen'> & Partial<Stance>,
	isBrief = false,
): string {
	const where = at?.board && at.mark ? markText(at.board, at.mark, isBrief) : undefined;
	return (isBrief ? trait.brief : trait.text)
		.replace('@', where ?? unmarked[trait.marks ?? 'line'])
		.replace('#', at ? String(trait.amount?.(at)) : 'a set amount');
}

/** `clue` is the name of the one that it would bury. */
export function actText({kind, amount}: Pick<Act, 'kind' | 'amount'>, clue = 'a clue'): string {
	return {
		bite: amount === 1 ? 'Bites' : `Bites for ${amount}`,
		bury: `Buries ${clue}`,
		steal: `Steals ${amount} gold`,
		heal: `Heals ${amount}`,
		snuff: 'Dims torch',
	}[kind];
}

export function parryText(size: Size, mark: Mark, wait: number): string {
	return `Parry it ${wait === 1 ? 'now' : 'on that move'} with a leap ${markText(size, mark)}`;
}

export function foeName(rules: Ruleset, {foe, kind}: Card): string {
	return `${foeOf(rules, foe).name}${kind === 'champion' ? ' champion' : ''}`;
}

export function traitsText({parts}: Foe, card?: Card): string {
	const texts = parts.map(({trait}, at) => traitText(trait, card && {full: card.parts[at]?.health ?? 0, stolen: 0}));
	const apart = texts.filter((_, at) => parts[at]?.trait !== parts[at - 1]?.trait);
	return apart.join(' Then: ');
}

export function prizeText({isLit, bounty, hasRelic}: Card): string {
	return isLit ? `${bounty} gold${hasRelic ? ' and a relic' : ''}` : 'none, as your torch is out';
}

export function healthText({hasHeads}: Foe, {parts}: Card): string {
	const each = parts.map(({health}) => health);
	return hasHeads ? `Heads of health ${each.join(', ')}` : `Health ${each.join(', then ')}`;
}

export function cardText(rules: Ruleset, card: Card): string {
	const foe = foeOf(rules, card.foe);
	const sets = card.parts.map(part => rulesText(part.rules)).join(', ');
	return `${healthText(foe, card)}. ${traitsText(foe, card)} Rules: ${sets}. Prize: ${prizeText(card)}.`;
}

export function missedText(size: Size, {cell, would, damage, dug, dealt}: Missed, length: number): string {
	const deed = {kill: 'killed it', parry: 'parried', hit: 'struck harder'}[would];
	return `${cellName(size, cell)} would have ${deed}: ${cluesText(length)} for ${damage}. ${cellName(size, dug)} struck for ${dealt}.`;
}

/** As it stands inside a sentence. */
export function killerText(rules: Ruleset, id: string): string {
	if (id === 'trap') return 'a trap';
	const foe = foeOf(rules, id);
	if (rules.guardians.includes(foe)) return theFoe(rules, id);
	return `${foe.parts[0]?.trait.swarm ? '' : /^[AEIOU]/.test(foe.name) ? 'an ' : 'a '}${foe.name.toLowerCase()}`;
}

function theFoe(rules: Ruleset, id: string): string {
	const foe = foeOf(rules, id);
	if (rules.guardians.includes(foe)) return foe.bareName ? `the ${foe.bareName}` : foe.name;
	return `the ${foe.parts[0]?.trait.swarm ? 'swarm' : foe.name.toLowerCase()}`;
}

const subject = (rules: Ruleset, id: string): string => capitalised(theFoe(rules, id));

function deedText(act: Act['kind'], amount: number, clue: string): string {
	const deeds = {
		bite: [`bites, and takes ${counted(amount, 'heart')}`],
		bury: [`buries the clue at ${clue}`, 'finds no clue to bury'],
		steal: [`steals ${amount} gold; fell it to get that back`, 'finds no gold to steal'],
		heal: [`heals ${amount}`, 'has no wound to heal'],
		snuff: ['dims your torch by one fight', 'finds your torch out already'],
	}[act];
	return deeds[amount > 0 ? 0 : deeds.length - 1] ?? '';
}

function sentencesOf(rules: Ruleset, {run}: DelveTurn, event: DelveEvent): string | string[] {
	const size = run.fight?.heads[run.fight.facing]?.play.room ?? {width: 1, height: 1};
	const relic = (id: string) => byId(rules.relics, id);
	switch (event.type) {
		case 'entered': {
			const {card, kind} = event;
			if (kind === 'shop') return 'A shop. It buys relics too.';
			if (!card) return kind === 'shrine' ? 'A shrine. It grants one thing.' : [];
			const trait = traitText(partOf(rules, card, 0).trait, {full: card.parts[0]?.health ?? 0, stolen: 0});
			return `${foeName(rules, card)}. ${trait}${card.isLit ? '' : ' Your torch is out, so it pays nothing.'}`;
		}
		case 'faced':
			return `${foeOf(rules, event.foe).hasHeads ? `Head ${event.part + 1}` : 'A fresh board'}: ${rulesText(event.rules)}.`;
		case 'rippled':
			return [];
		case 'blow':
			if (run.fight && partOf(rules, run.fight.card, run.fight.blows.at(-1)?.part ?? 0).trait.swarm)
				return `${cellName(size, event.cell)} kills ${event.damage} of the swarm, by ${cluesText(event.clues)}.`;
			return `${cellName(size, event.cell)} strikes for ${event.damage}${event.steps.length > 1 ? `: ${sumText(event.steps)}` : `, by ${cluesText(event.clues)}`}.${event.isFree ? ' It takes no move.' : ''}`;
		case 'guessed':
			return `Lucky guess: ${cellName(size, event.cell)} could have been a trap, so it strikes nothing.`;
		case 'trapped':
			return `${cellName(size, event.cell)} is a trap, and takes ${counted(event.hearts, 'heart')}.`;
		case 'lit': {
			const stopper = event.stopper === undefined ? '' : ` ${cellName(size, event.stopper)} stops the foe.`;
			return `${leadFor(event.reason)}${stopper}${event.isHalved ? ' That blow is halved; a second hint makes the move.' : ''}`;
		}
		case 'explained':
			return [...fullProof(event.reason).map(({text}) => text), `${shortProof(event.reason)} It is dug, for no blow.`];
		case 'acted': {
			const deed = `${subject(rules, event.foe)} ${deedText(event.act, event.amount, cellName(size, event.cell ?? 0))}.`;
			const fight = event.act === 'bite' && run.status === 'alive' ? run.fight : undefined;
			if (!fight || partOf(rules, fight.card, facedIn(fight).part).trait.swarm) return deed;
			return [deed, `Fury: your leaps do ${changeText(furyOf(rules, fight))} damage.`];
		}
		case 'parried':
			return `Parried: ${theFoe(rules, event.foe)} does not ${event.act === 'snuff' ? 'dim your torch' : event.act === 'bury' ? 'bury the clue' : event.act}.`;
		case 'broken':
			return `${subject(rules, event.foe)} ${foeOf(rules, event.foe).hasHeads ? 'loses a head' : 'reels, and gathers itself'}.`;
		case 'spent':
			return `The board has run out. ${subject(rules, event.foe)} follows you to another.`;
		case 'felled':
			return `${subject(rules, event.foe)} falls: ${event.gold > 0 ? `${event.gold} gold` : 'no gold, as your torch is out'}.`;
		case 'grew':
			return `${relic(event.relic).name}: ${relic(event.relic).note?.(event.count) ?? event.count}.`;
		case 'used': {
			const {power} = byId([...rules.heroes, ...rules.relics], event.id);
			const left = power ? usesLeft(run, {id: event.id, power}) : 0;
			return `You use ${power?.name}${event.cell === undefined ? '' : ` at ${cellName(size, event.cell)}`}: ${left} left on this floor.`;
		}
		case 'offered':
			return 'Choose a relic.';
		case 'gained':
			return `You take ${relic(event.relic).name}. ${relic(event.relic).text}`;
		case 'lost':
			return `You give up ${relic(event.relic).name}.`;
		case 'mended':
			return `You gain ${counted(event.hearts, 'heart')}.`;
		case 'paid':
			return `You pay ${event.gold} gold.`;
		case 'received':
			return `You receive ${event.gold} gold.`;
		case 'studied':
			return `You read ${byId(rules.tomes, event.tome).name}. ${byId(rules.tomes, event.tome).text}`;
		case 'sworn':
			return `You swear the pact of ${byId(rules.pacts, event.pact).name}. ${byId(rules.pacts, event.pact).text}`;
		case 'shard':
			return `Unbitten: crown shard ${event.shards} of ${rules.numbers.amuletDepth}.`;
		case 'amulet':
			return `${event.isCrown ? 'The shards make the amulet the crown' : 'The amulet is yours'}. Retire, or go deeper.`;
		case 'descended':
			return `Floor ${event.depth}: ${byId(rules.biomes, event.land.biome).name}.`;
		case 'died':
			return `You are killed by ${killerText(rules, event.killer)}.`;
		case 'abandoned':
			return event.hasAmulet ? 'You retire.' : 'You give up.';
	}
}

/** The sentences for some of a turn's events, by default all; or its refusal. */
export function messagesIn(rules: Ruleset, turn: DelveTurn, events = turn.events): string[] {
	return turn.refusal === undefined ? events.flatMap(event => sentencesOf(rules, turn, event)) : [turn.refusal];
}
