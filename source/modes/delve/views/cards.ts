import type {Action} from '../../../app/actions.js';
import type {Dialog, Entry, EntryCard, Holding} from '../../../app/app-state.js';
import {mapEntry, retireEntry, victoryDialog} from '../../../app/run/state/turn.js';
import {backEntry} from '../../../app/stack.js';
import type {Line, Span, Tone} from '../../../app/words.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {capitalised, counted} from '../../../text/phrases.js';
import type {Card, LandSight} from '../rules/index.js';
import {ruleset, rulesText} from '../rules/index.js';
import type {Choice, DelveSight, Glimpse, RelicSight} from '../rules/sight.js';
import type {DelveMove} from '../rules/turn.js';
import {healthText, traitsText} from '../rules/words.js';
import {choicesOf, fewDoors} from '../state/sight.js';
import {relicText} from './hud.js';
import {keepers} from './rooms.js';

const familyTones: Readonly<Record<RelicSight['family'], Tone>> = {
	proof: 'blue',
	order: 'cyan',
	growth: 'green',
	power: 'magenta',
	bond: 'yellow',
};
const priced = (gold: number | string): EntryCard => ({price: `${gold} gold`, briefPrice: `${gold}g`});

const warePictures = {heart: 'ware:heart', tome: 'ware:tome', rest: 'ware:vigil'} as const;

export function making(move: DelveMove): Action {
	return {type: 'delve-move', move};
}

function purseOf({gold, hearts, mostHearts}: DelveSight): Line {
	return [
		{text: `${gold} gold`, tone: 'yellow', strong: true},
		{text: `  ♥ ${hearts}/${mostHearts}`, tone: 'red'},
	];
}

function relicCard(id: string): EntryCard {
	const family = ruleset.relics.find(relic => relic.id === id)?.family;
	return {picture: `relic:${id}`, glow: family && familyTones[family]};
}

export function heldRelics({relics, slots}: DelveSight): Holding {
	return {title: 'Your relics', slots, items: relics.map(({id, name}) => ({name, picture: `relic:${id}`}))};
}

function entriesOf(choices: readonly Choice[], cardOf: (choice: Choice) => EntryCard): Entry[] {
	return choices.map((choice, index) => ({
		label: choice.name,
		key: String(index + 1),
		detail: choice.text,
		card: {obstacle: choice.obstacle, ...cardOf(choice)},
		action: making(choice.move),
	}));
}

export function relicsDialog(sight: DelveSight): Dialog {
	const passes = choicesOf(sight, 'pass').map(
		({name, text, move}): Entry => ({
			label: `${name.toUpperCase()}${sight.hearts < sight.mostHearts ? ' +♥' : ''}`,
			key: 'p',
			detail: text,
			action: making(move),
		}),
	);
	const isFirst = sight.relics.length === 0;
	return {
		title: 'Take one relic',
		status: purseOf(sight),
		holding: isFirst ? undefined : heldRelics(sight),
		text: isFirst ? [{text: 'A relic is yours to keep, and adds damage.', tone: 'grey'}] : [],
		entries: [...entriesOf(choicesOf(sight, 'relic'), offer => wareCard(offer, sight.gold)), ...passes, backEntry],
	};
}

/** What is too dear still says what it does. */
function wareCard({id, ware = 'relic', gold = 0, isSold}: Choice, purse: number): EntryCard {
	const own: EntryCard =
		ware === 'relic'
			? relicCard(id)
			: ware === 'pact'
				? {picture: `pact:${id}`, glow: 'magenta', tag: 'pact'}
				: {picture: warePictures[ware], glow: ware === 'tome' ? 'yellow' : 'red'};
	if (isSold) return {...own, price: gold > 0 ? 'sold' : 'taken', priceTone: 'grey'};
	return {...own, ...(gold > 0 && priced(gold)), priceTone: gold > purse ? 'red' : undefined};
}

/** The highlight starts on the way out, so that the key which took the door buys nothing. */
export function waresDialog(sight: DelveSight): Dialog {
	const wares = entriesOf(choicesOf(sight, 'ware'), ware => wareCard(ware, sight.gold));
	const sell: Entry[] =
		choicesOf(sight, 'sale').length > 0 ? [{label: 'SELL', key: 's', action: {type: 'delve-offer', of: 'sale'}}] : [];
	return {
		title: capitalised(sight.room),
		status: purseOf(sight),
		pictureId: keepers[sight.room],
		rays: sight.room === 'shrine' ? 'magenta' : 'yellow',
		holding: sight.room === 'shop' ? heldRelics(sight) : undefined,
		text:
			sight.room === 'shrine' ? [{text: 'Take one. A pact is a lasting handicap, with a reward.', tone: 'grey'}] : [],
		first: wares.length,
		entries: [...wares, {label: 'DOORS', key: 'd', action: {type: 'doors'}}, ...sell, backEntry],
	};
}

export function salesDialog(sight: DelveSight): Dialog {
	const sales = entriesOf(choicesOf(sight, 'sale'), ({id, gold}) => ({...relicCard(id), ...priced(`+${gold}`)}));
	const back: Action = {type: 'delve-offer', of: 'ware'};
	return {
		title: 'Sell a relic',
		status: purseOf(sight),
		text: [],
		first: sales.length,
		entries: [...sales, {label: 'BACK', action: back}],
		back,
	};
}

export function slotsDialog({relics}: DelveSight, wanted: Choice, move: DelveMove & {type: 'take' | 'buy'}): Dialog {
	const held = relics.map(
		(relic, slot): Entry => ({
			label: relic.name,
			key: String(slot + 1),
			detail: relicText(relic),
			card: relicCard(relic.id),
			action: making({...move, slot}),
		}),
	);
	const back: Action = {type: 'delve-offer', of: move.type === 'take' ? 'relic' : 'ware'};
	return {
		title: `Give up which for ${wanted.name}?`,
		text: [{text: `${wanted.name}: ${wanted.text}`, tone: 'cyan'}],
		first: held.length,
		entries: [...held, {label: 'BACK', action: back}],
		back,
	};
}

export function prizeOf({hasRelic, bounty}: Card, isBrief = false): string {
	const prizes = [...(bounty > 0 ? [`${bounty}${isBrief ? 'g' : ' gold'}`] : []), ...(hasRelic ? ['relic'] : [])];
	return prizes.join(isBrief ? '+' : ', ') || 'no prize';
}

/** The foe, its trait and its rules, each in its colour. */
export function glimpseSpans({card, text}: Glimpse): Span[] {
	const foe = card && [...ruleset.foes, ...ruleset.guardians].find(({id}) => id === card.foe);
	if (!card || !foe) return [{text}];
	const sets = [...new Set(card.parts.map(({rules}) => rulesText(rules)))];
	const [only] = sets.length === 1 ? rulesOf(card.parts[0]?.rules ?? []).all : [];
	const law =
		only && only.name === sets[0] && only.part !== 'none'
			? `${only.name}. ${only.gist}`
			: sets.join(foe.hasHeads ? ', ' : ', then ');
	return [
		{text: `${healthText(foe, card)}${card.kind === 'champion' ? ': a champion is tough' : ''}`, tone: 'red'},
		{text: `${card.newRules.length > 0 ? 'New rule' : 'Rule'}: ${law}`, tone: 'cyan'},
		{text: traitsText(foe, card), tone: 'yellow'},
	];
}

function wayText({behind, isOnTheWay}: Choice, {isGuardianDown}: DelveSight): string {
	const {kind, card, fightsToDen = 0} = behind ?? {};
	if (kind === 'den') return isGuardianDown ? 'The stairs are here.' : 'This is the guardian.';
	if (!isOnTheWay) return 'A detour.';
	const between = fightsToDen - Number(card !== undefined);
	return `Then ${between > 0 ? `${counted(between, 'more fight')}, and ` : ''}the guardian.`;
}

/** Names the door to take, since a small screen shows the text of one card at a time. The first floor says why. */
function bearingOf({name, behind}: Choice, depth: number): string {
	const isDen = behind?.kind === 'den';
	if (depth > 1) return `${name} ${isDen ? 'is' : 'leads to'} the guardian.`;
	return `Beat the guardian to go down. ${isDen ? `It is ${name}` : `${name} leads to it`}.`;
}

function doorEntry(door: Choice, sight: DelveSight, index: number): Entry {
	const {name, text, move, side, behind, obstacle} = door;
	const {biome} = sight;
	const {kind = 'hall', card: fight} = behind ?? {};
	const way = wayText(door, sight);
	const card: EntryCard = {
		...{biome, obstacle, name: behind?.name ?? name},
		// A lone door leaves nothing to compare, so one tap takes it.
		choosing: choicesOf(sight, 'door').length === 1 ? 'asks' : undefined,
		picture: fight?.foe ?? keepers[kind],
		icon: `room:${kind === 'den' ? 'stairs' : fight ? 'door' : kind}`,
		...(fight && {price: prizeOf(fight), briefPrice: prizeOf(fight, true)}),
		priceTone: fight?.isLit === false ? 'red' : undefined,
		text: [...(behind ? glimpseSpans(behind) : [{text}]), {text: way, tone: door.isOnTheWay ? 'green' : 'grey'}],
	};
	return {
		label: name,
		key: String(index + 1),
		otherKey: side?.toLowerCase(),
		detail: `${text} ${way}`,
		card,
		action: making(move),
	};
}

export function doorsDialog(sight: DelveSight): Dialog {
	const {torch, hasAmulet, depth} = sight;
	const doors = fewDoors(sight);
	const others = choicesOf(sight, 'door').length - doors.length;
	const way = doors.find(({isOnTheWay}) => isOnTheWay);
	const bearing: Span[] = way ? [{text: bearingOf(way, depth), tone: 'yellow'}] : [];
	const fights = counted(torch.left, 'more fight');
	const light =
		torch.left > 0
			? depth > 1
				? `Your torch lasts ${fights}.`
				: `You carry a torch. It lasts ${fights}; after that, foes leave no gold.`
			: 'Your torch is out: only the guardian still pays.';
	return {
		title: 'Which door?',
		status: purseOf(sight),
		first: way && doors.indexOf(way),
		text: [...bearing, {text: light, tone: torch.left > 0 ? 'grey' : 'red'}],
		entries: [
			...doors.map((door, index) => doorEntry(door, sight, index)),
			others > 0
				? {...mapEntry, label: `${others} MORE ON THE MAP`, detail: 'Every room that you can walk to.'}
				: mapEntry,
			...retiring(hasAmulet),
			backEntry,
		],
	};
}

function retiring(hasAmulet: boolean): Entry[] {
	return hasAmulet ? [{...retireEntry, action: {type: 'ask-to-end'}}] : [];
}

function landCard({biome, guardian, rule}: LandSight): EntryCard {
	const laws = rulesOf([rule]).all.map(({name, gist}): Span => ({text: `${name}: ${gist}`, tone: 'cyan'}));
	return {picture: guardian.id, biome, text: [...laws, {text: `${guardian.name}: ${guardian.text}`, tone: 'yellow'}]};
}

export function stairsDialog(sight: DelveSight): Dialog {
	const ways = entriesOf(choicesOf(sight, 'stairs'), ({land}) => (land ? landCard(land) : {}));
	const doors: Entry[] =
		choicesOf(sight, 'door').length > 0 ? [{label: 'DOORS', key: 'd', action: {type: 'doors'}}] : [];
	return {
		title: `Down to floor ${sight.depth + 1}`,
		status: purseOf(sight),
		text: [{text: 'There is no way back up.', tone: 'grey'}],
		entries: [...ways, ...doors, ...retiring(sight.hasAmulet), backEntry],
	};
}

export function guardianDialog({guardian, fight}: DelveSight): Dialog {
	const shard: Span[] = fight?.hasShard
		? [
				{
					text: 'If it falls without taking a heart, it leaves a shard. Five shards make the crown, the greatest prize.',
					tone: 'cyan',
				},
			]
		: [];
	const {phases = 1} = fight ?? {};
	const bars = phases > 1 ? ` It has ${phases} bars of health, and bites on until the last is empty.` : '';
	const action: Action = {type: 'meet-foe'};
	return {
		title: guardian.name,
		pictureId: guardian.id,
		rays: 'red',
		text: [{text: `The guardian.${bars}`}, {text: guardian.text, tone: 'yellow'}, ...shard],
		entries: [{label: 'FIGHT', action}],
		back: action,
	};
}

export function triumphDialog(sight: DelveSight): Dialog {
	const {hasCrown, hero, shards} = sight;
	const headline = `The ${hasCrown ? 'crown' : 'amulet'} is yours, ${hero.name}!`;
	return {
		...victoryDialog(hasCrown ? 'crown' : 'triumph', headline, `${counted(shards, 'shard')}.`),
		holding: heldRelics(sight),
	};
}
