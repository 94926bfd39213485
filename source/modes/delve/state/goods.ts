import type {EntryCard, Holding} from '../../../app/app-state.js';
import type {Span, Tone} from '../../../app/words.js';
import {capitalised} from '../../../solver/sums/explain/wording.js';
import {counted, listed} from '../../../text/phrases.js';
import {type DelveSight, pacts, relics, type WareSight} from '../rules/index.js';

const familyTones = {
	knowledge: 'blue',
	protection: 'cyan',
	income: 'yellow',
	exchange: 'magenta',
	map: 'green',
} as const;

const wareTones: Readonly<Record<string, Tone>> = {
	heart: 'red',
	charge: 'cyan',
	reroll: 'green',
	shard: 'cyan',
	bargain: 'red',
};

export function priceOf({gold, hearts}: WareSight): string | undefined {
	return (
		listed([...(gold > 0 ? [`${gold} gold`] : []), ...(hearts > 0 ? [counted(hearts, 'heart')] : [])]) || undefined
	);
}

export function relicCard(id: string): EntryCard {
	const family = relics.find(relic => relic.id === id)?.family;
	return {picture: `relic:${id}`, tag: family, glow: family && familyTones[family]};
}

/** What it takes, and in green what it gives. */
export function pactCard(id: string): EntryCard {
	const {handicap = '', reward = ''} = pacts.find(pact => pact.id === id) ?? {};
	const text: Span[] = [{text: handicap}, {text: capitalised(reward), tone: 'green'}];
	return {picture: `pact:${id}`, glow: 'magenta', text};
}

export function wareCard(ware: WareSight, purse: number): EntryCard {
	const {kind, id, obstacle, hearts} = ware;
	const own: EntryCard = {picture: `ware:${id}`, glow: wareTones[kind], isMinor: !['shard', 'bargain'].includes(kind)};
	return {
		...(kind === 'relic' ? relicCard(id) : kind === 'pact' ? pactCard(id) : own),
		...{obstacle, price: priceOf(ware), choosing: 'asks'},
		...(hearts > 0 && {priceTone: 'red'}),
		...(ware.gold > purse && {stamp: `need ${ware.gold}g`, priceTone: 'red'}),
		...(ware.isSold && {stamp: 'sold', priceTone: 'grey'}),
	};
}

export function heldRelics({relics: held, relicSlots: slots}: DelveSight): Holding {
	return {title: 'Your relics', slots, items: held.map(({id, name}) => ({name, picture: `relic:${id}`}))};
}

export function heldShards({shards: {held, prices}}: DelveSight): Holding {
	const items = prices.slice(0, held).map((_, index) => ({name: `Shard ${index + 1}`, picture: 'ware:shard'}));
	return {title: 'Your shards', slots: prices.length, items, vacancies: prices.map(price => `${price} gold`)};
}
