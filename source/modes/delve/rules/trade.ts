/** Relics on offer, the shop and the shrine. */
import {randomFrom, sample} from '../../../board/random.js';
import {counted} from '../../../text/phrases.js';
import {byId, priceOn, termsOf} from './build.js';
import {kindAt} from './floor.js';
import type {Described, Pact, Relic} from './ruleset.js';
import {type Game, livingFight, mend, mendable, offerRelic, pay, type Refusal, type Scene} from './scene.js';
import type {Choice} from './sight.js';
import type {Held} from './state.js';

export type Ware = Described & {readonly ware: NonNullable<Choice['ware']>; readonly gold: number};

type Offer = Described & {readonly ware?: 'tome'};

export const entryOf = ({id, name, text}: Described): Described => ({id, name, text});

/** The first always grows or multiplies. One that acts on other relics waits until there are some. */
export function drawRelics({rules, run}: Game, count: number, ...stream: (string | number)[]): Relic[] {
	const unheld = sample(randomFrom(run.seed, ...stream), rules.relics).filter(
		({id, family}) => run.relics.every(held => held.id !== id) && (family !== 'bond' || run.relics.length > 0),
	);
	const first = unheld.filter(({family}) => family !== 'power' && family !== 'bond').slice(0, 1);
	return [...new Set([...first, ...unheld])].slice(0, count);
}

/** With every slot full, the last is a tome, so that there is always something to gain. */
export function onOffer(game: Game): Offer[] {
	const {rules, run} = game;
	if (run.picks === 0) return [];
	const starters = rules.relics.filter(({id}) => rules.starters.includes(id));
	const relics = run.picked === 0 && run.rank === 0 && starters.length > 0 ? starters : rules.relics;
	const tomes = sample(randomFrom(run.seed, 'tome', run.picked), rules.tomes, Number(isFull(game)));
	const drawn = drawRelics(
		{rules: {...rules, relics}, run},
		rules.numbers.counts.offer - tomes.length,
		'offer',
		run.picked,
	);
	return [...drawn.map(entryOf), ...tomes.map((tome): Offer => ({...entryOf(tome), ware: 'tome'}))];
}

export function isFull({rules, run}: Game): boolean {
	return run.relics.length >= termsOf(rules, run).slots;
}

function loseRelic({run, events}: Scene, slot: number): void {
	for (const {id} of run.relics.splice(slot, 1)) events.push({type: 'lost', relic: id});
}

const noSuchSlot = ({run}: Game): string =>
	run.relics.length > 0 ? `Your relics are numbered from 1 to ${run.relics.length}.` : 'You hold no relic.';

function gainRelic(scene: Scene, id: string, slot: number | undefined): Refusal {
	const {run, events} = scene;
	if (slot === undefined && isFull(scene)) return 'Your slots are full: name the relic to give up.';
	if (slot !== undefined && !run.relics[slot]) return noSuchSlot(scene);
	if (slot !== undefined) loseRelic(scene, slot);
	run.relics.splice(slot ?? run.relics.length, 0, {id, count: 0});
	events.push({type: 'gained', relic: id});
	return undefined;
}

function study({run, events}: Scene, id: string): undefined {
	run.tomes = withTome(run.tomes, id);
	events.push({type: 'studied', tome: id});
}

/** Takes one of the relics on offer, or without an index the heart instead. */
export function choose(scene: Scene, index: number | undefined, slot?: number): Refusal {
	const {rules, run} = scene;
	const offered = onOffer(scene);
	if (run.picks === 0) return 'No relic is on offer.';
	run.picks--;
	run.picked++;
	if (index === undefined) {
		mend(scene, rules.numbers.counts.pass);
		return undefined;
	}
	const chosen = offered[index];
	if (!chosen) return `The relics on offer are numbered from 1 to ${offered.length}.`;
	return chosen.ware ? study(scene, chosen.id) : gainRelic(scene, chosen.id, slot);
}

export function swear(scene: Scene, {id, gives, terms}: Pact): void {
	const {run, events} = scene;
	run.pacts = [...run.pacts, id];
	events.push({type: 'sworn', pact: id});
	run.gold += gives?.gold ?? 0;
	if (gives?.gold) events.push({type: 'received', gold: gives.gold});
	mend(scene, terms?.hearts ?? 0);
	offerRelic(scene, gives?.picks ?? 0);
}

function tomesOnSale({rules, run}: Game): Ware[] {
	const [first, perTome] = rules.numbers.tomePrice;
	const gold = run.tomes.reduce((sum, {count}) => sum + perTome * count, first);
	const drawn = sample(randomFrom(run.seed, 'tomes', run.depth), rules.tomes, rules.numbers.counts.tomes);
	return rules.tomes
		.filter(tome => drawn.includes(tome))
		.map(tome => ({...entryOf(tome), text: `${tome.text} The next tome costs ${perTome} more.`, ware: 'tome', gold}));
}

export function withTome(tomes: readonly Held[], id: string): Held[] {
	const count = (tomes.find(tome => tome.id === id)?.count ?? 0) + 1;
	return [...tomes.filter(tome => tome.id !== id), {id, count}];
}

/** Those of a shop or a shrine. They keep their places when they are sold. */
export function waresAt(game: Game, room = game.run.floor.at): Ware[] {
	const {rules, run} = game;
	const {prices, counts} = rules.numbers;
	const kind = kindAt(run.floor.plan, room);
	const good = (id: 'heart' | 'rest', name: string, text: string): Ware => ({
		...{id, name, text, ware: id},
		gold: priceOn(run.depth, prices[id]),
	});
	if (kind === 'shop') {
		const gold = priceOn(run.depth, prices.relic);
		return [
			...run.floor.stock.map((id): Ware => ({...entryOf(byId(rules.relics, id)), ware: 'relic', gold})),
			good('heart', 'Heart', 'Mends one heart.'),
			...tomesOnSale(game),
		];
	}
	if (kind !== 'shrine') return [];
	const isOpen = ({id}: Pact): boolean =>
		!run.pacts.includes(id) || run.floor.bought.some(each => each.room === room && each.id === id);
	const pacts = sample(randomFrom(run.seed, 'shrine', run.depth, room), rules.pacts).filter(isOpen);
	return [
		good(
			'rest',
			'Rest',
			`Mends ${counted((!isShrineUsed(game, room) && mendable(game, counts.rest)) || counts.rest, 'heart')}.`,
		),
		...pacts.slice(0, counts.pacts).map((pact): Ware => ({...entryOf(pact), ware: 'pact', gold: 0})),
	];
}

export function isShrineUsed({run}: Game, room = run.floor.at): boolean {
	return kindAt(run.floor.plan, room) === 'shrine' && run.floor.bought.some(each => each.room === room);
}

export function obstacleToBuying(game: Game, {id, name, ware, gold}: Ware): Refusal {
	const {run} = game;
	const {at, bought} = run.floor;
	if (isShrineUsed(game)) return 'A shrine grants one thing only.';
	if (bought.some(each => each.room === at && each.id === id)) return `${name} is sold out.`;
	if (ware === 'relic' && run.relics.some(held => held.id === id)) return `You hold ${name} already.`;
	if ((ware === 'heart' || ware === 'rest') && mendable(game, 1) === 0) return 'Your hearts are full.';
	return run.gold < gold ? `${name} costs ${gold} gold, and you have ${run.gold}.` : undefined;
}

export function buy(scene: Scene, index: number, slot: number | undefined): Refusal {
	const {rules, run} = scene;
	const wares = waresAt(scene);
	const chosen = wares[index];
	if (!chosen) return wares.length > 0 ? `The wares are numbered from 1 to ${wares.length}.` : 'Nothing is sold here.';
	const obstacle = obstacleToBuying(scene, chosen);
	if (obstacle) return obstacle;
	const {id, ware, gold} = chosen;
	pay(scene, gold);
	if (ware === 'tome') return study(scene, id);
	if (ware !== 'heart') run.floor.bought = [...run.floor.bought, {room: run.floor.at, id}];
	if (ware === 'heart' || ware === 'rest') mend(scene, ware === 'rest' ? rules.numbers.counts.rest : 1);
	if (ware === 'pact') swear(scene, byId(rules.pacts, id));
	return ware === 'relic' ? gainRelic(scene, id, slot) : undefined;
}

/** What a relic sells for, in a shop. */
export function salePrice({rules, run}: Game): number | undefined {
	const isShop = kindAt(run.floor.plan, run.floor.at) === 'shop' && !livingFight(run);
	return isShop ? priceOn(run.depth, rules.numbers.prices.sale) : undefined;
}

export function sell(scene: Scene, slot: number): Refusal {
	const gold = salePrice(scene);
	if (gold === undefined) return 'Only a shop buys relics.';
	if (!scene.run.relics[slot]) return noSuchSlot(scene);
	loseRelic(scene, slot);
	scene.run.gold += gold;
	scene.events.push({type: 'received', gold});
	return undefined;
}
