import {counted, listed} from '../../board/text.js';
import type {DelveSight, WareSight} from '../../content/delve/index.js';
import type {RunMove} from '../../content/runs.js';
import type {Action} from '../actions.js';
import type {Dialog, Entry} from '../app-state.js';
import {backEntry} from '../stack.js';
import type {Line} from '../words.js';

type Act = Extract<RunMove, {type: 'act'}>;

export const pass: RunMove = {type: 'act', verb: 'pass'};

export function making(move: RunMove): Action {
	return {type: 'run-move', move};
}

export function asking(move: RunMove): Action {
	return {type: 'delve-ask', move};
}

function purseOf({gold, hearts}: DelveSight): Line {
	return [
		{text: `${gold} gold`, tone: 'yellow', strong: true},
		{text: ` ${counted(hearts, 'heart')}`, tone: 'red'},
	];
}

export function priceOf({gold, hearts}: WareSight): string | undefined {
	return (
		listed([...(gold > 0 ? [`${gold} gold`] : []), ...(hearts > 0 ? [counted(hearts, 'heart')] : [])]) || undefined
	);
}

/** The next shard that the crown needs, which is what gold is weighed against. */
export function shardOutlook({shards: {held, prices, isCrownInReach}}: DelveSight): string | undefined {
	const price = prices[held];
	return isCrownInReach && price !== undefined ? `A guardian sells shard ${held + 1} for ${price} gold.` : undefined;
}

/** "No" comes first, so that a key or a tap too many spends nothing. */
export function question(title: string, sentences: readonly string[], yes: string, move: RunMove, no: Action): Dialog {
	return {
		title,
		text: sentences.map(text => ({text})),
		entries: [
			{label: 'No, go back', key: 'n', action: no},
			{label: `Yes, ${yes}`, key: 'y', tone: 'green', action: {type: 'delve-agree', move}},
		],
	};
}

export function shardLadder({shards}: DelveSight): string {
	return `The crown's shards cost ${listed(shards.prices.map(String))}.`;
}

export function relicsDialog(sight: DelveSight): Dialog {
	const {offers, relics, relicSlots, depth} = sight;
	const isFirst = depth === 1 && relics.length === 0;
	const entries = offers.map(
		({name, text, family, move}, index): Entry => ({
			label: name,
			key: String(index + 1),
			detail: text,
			card: {price: family},
			action: asking(move),
		}),
	);
	return {
		title: 'Take one relic',
		status: [{text: `Slots ${relics.length}/${relicSlots}`, tone: 'grey'}],
		text: isFirst
			? [{text: `A leap, a dig that takes two clues together, pays gold. ${shardLadder(sight)}`, tone: 'grey'}]
			: [],
		entries: [...entries, {label: 'PASS', key: 'p', action: asking(pass)}, {...backEntry, label: 'LATER'}],
	};
}

export function waresDialog(sight: DelveSight): Dialog {
	const {room, wares, sales} = sight;
	const entries = wares.map(
		(ware, index): Entry => ({
			label: ware.name,
			key: String(index + 1),
			detail: ware.text,
			card: {price: priceOf(ware), obstacle: ware.obstacle},
			action: asking(ware.move),
		}),
	);
	const sell: Entry = {label: 'SELL', key: 's', action: {type: 'delve-choice', of: 'sales'}};
	const advice = room.type === 'shrine' ? room.goal : room.type === 'shop' ? shardOutlook(sight) : undefined;
	return {
		title: room.type === 'stairs' ? 'The shard' : room.title,
		status: purseOf(sight),
		text: advice === undefined ? [] : [{text: advice, tone: 'grey'}],
		entries: [...entries, ...(sales.length > 0 ? [sell] : []), backEntry],
	};
}

export function salesDialog(sight: DelveSight): Dialog {
	const entries = sight.sales.map(
		({name, text, gold, move}, slot): Entry => ({
			label: name,
			key: String(slot + 1),
			detail: text,
			card: {price: `+${gold} gold`},
			action: asking(move),
		}),
	);
	const back: Entry = {label: 'BACK', action: {type: 'delve-choice', of: 'wares'}};
	return {title: 'Sell a relic', status: purseOf(sight), text: [], entries: [...entries, back]};
}

function slotsDialog({relics}: DelveSight, move: Act, wanted: {name: string; text: string}, back: Action): Dialog {
	const entries = relics.map(
		({name, text}, slot): Entry => ({
			label: name,
			key: String(slot + 1),
			detail: text,
			card: {},
			action: asking({...move, values: [...(move.values ?? []), slot]}),
		}),
	);
	return {
		title: `Give up which for ${wanted.name}?`,
		text: [{text: `Your slots are full. ${wanted.name}: ${wanted.text}`, tone: 'cyan'}],
		entries: [...entries, {label: 'BACK', action: back}],
	};
}

/** What has to be asked before a relic is taken, bought, sold or passed over; nothing where that cannot be done. */
export function tradeQuestion(sight: DelveSight, move: Act): Dialog | undefined {
	const [index = -1, slot] = move.values ?? [];
	const given = sight.relics[slot ?? -1];
	const loss = given ? [`You give up ${given.name}: ${given.text}`] : [];
	const back = (of: 'relics' | 'wares' | 'sales'): Action => ({type: 'delve-choice', of, first: Math.max(0, index)});
	if (move.verb === 'pass') return question('Take no relic?', ['They will be gone.'], 'pass', move, back('relics'));
	const sale = move.verb === 'sell' ? sight.sales[index] : undefined;
	if (sale)
		return question(`Sell ${sale.name}?`, [sale.text, `You get ${sale.gold} gold.`], 'sell', move, back('sales'));
	const offer = move.verb === 'take' ? sight.offers[index] : undefined;
	if (offer?.needsSlot && !given) return slotsDialog(sight, move, offer, back('relics'));
	if (offer) return question(`Take ${offer.name}?`, [offer.text, ...loss], 'take it', move, back('relics'));
	const ware = move.verb === 'buy' ? sight.wares[index] : undefined;
	if (!ware || ware.obstacle !== undefined) return undefined;
	if (ware.needsSlot && !given) return slotsDialog(sight, move, ware, back('wares'));
	const price = priceOf(ware);
	const left = ware.gold > 0 ? [`That leaves ${sight.gold - ware.gold} gold.`] : [];
	const lasting = ware.kind === 'pact' ? ['It lasts for the rest of the run.'] : [];
	const yes = ware.kind === 'pact' ? 'swear it' : price === undefined ? 'do it' : `pay ${price}`;
	const asked = question(`${ware.name}?`, [ware.text, ...loss, ...left, ...lasting], yes, move, back('wares'));
	return {...asked, status: purseOf(sight)};
}
