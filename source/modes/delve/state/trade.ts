import type {Action} from '../../../app/actions.js';
import type {Dialog, Entry, EntryCard} from '../../../app/app-state.js';
import {backEntry} from '../../../app/stack.js';
import type {Line} from '../../../app/words.js';
import type {RunMove} from '../../../run/runs.js';
import {counted, listed} from '../../../text/phrases.js';
import type {DelveSight, PieceSight} from '../rules/index.js';
import {heldRelics, heldShards, priceOf, relicCard, wareCard} from './goods.js';

type Act = Extract<RunMove, {type: 'act'}>;

export const keepers: Readonly<Record<string, string>> = {shop: 'merchant', shrine: 'shrine'};

const firstWords =
	'The amulet is on floor 5. A trap kills, whatever your hearts. A leap, a dig that takes two clues, pays gold.';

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
		{text: `  ${counted(hearts, 'heart')}`, tone: 'red'},
	];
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
		back: no,
		entries: [
			{label: 'No, go back', key: 'n', action: no},
			{label: `Yes, ${yes}`, key: 'y', tone: 'green', action: {type: 'delve-agree', move}},
		],
	};
}

function showing({picture, glow = 'yellow'}: EntryCard, dialog: Dialog): Dialog {
	return {...dialog, pictureId: picture, rays: glow};
}

export function shardLadder({shards}: DelveSight): string {
	return `The crown's shards cost ${listed(shards.prices.map(String))}.`;
}

export function relicsDialog(sight: DelveSight): Dialog {
	const {offers, relics, relicSlots, depth} = sight;
	const isFirst = depth === 1 && relics.length === 0;
	const entries = offers.map(
		({id, name, text, family, move}, index): Entry => ({
			label: name,
			key: String(index + 1),
			detail: text,
			value: family,
			card: relicCard(id),
			action: asking(move),
		}),
	);
	return {
		title: 'Take one relic',
		status: [{text: `Slots ${relics.length}/${relicSlots}`, tone: 'grey'}],
		holding: isFirst ? undefined : heldRelics(sight),
		text: isFirst ? [{text: firstWords, tone: 'grey'}] : [],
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
			card: wareCard(ware, sight.gold),
			action: asking(ware.move),
		}),
	);
	const sell: Entry = {label: 'SELL', key: 's', action: {type: 'delve-choice', of: 'sales'}};
	const advice = room.type === 'shrine' ? room.goal : room.type === 'shop' ? shardOutlook(sight) : undefined;
	return {
		title: room.type === 'stairs' ? 'The shard' : room.title,
		status: purseOf(sight),
		pictureId: keepers[room.type] ?? `fallen:${sight.guardian.id}`,
		rays: room.type === 'shrine' ? 'magenta' : 'yellow',
		holding: room.type === 'shop' ? heldRelics(sight) : room.type === 'stairs' ? heldShards(sight) : undefined,
		text: advice === undefined ? [] : [{text: advice, tone: 'grey'}],
		entries: [...entries, ...(sales.length > 0 ? [sell] : []), backEntry],
	};
}

export function salesDialog(sight: DelveSight): Dialog {
	const entries = sight.sales.map(
		({id, name, text, gold, move}, slot): Entry => ({
			label: name,
			key: String(slot + 1),
			detail: text,
			card: {...relicCard(id), price: `+${gold} gold`, choosing: 'asks'},
			action: asking(move),
		}),
	);
	const back: Entry = {label: 'BACK', action: {type: 'delve-choice', of: 'wares'}};
	return {title: 'Sell a relic', status: purseOf(sight), text: [], entries: [...entries, back], back: back.action};
}

function slotsDialog({relics}: DelveSight, move: Act, wanted: PieceSight, back: Action): Dialog {
	const entries = relics.map(
		({id, name, text}, slot): Entry => ({
			label: name,
			key: String(slot + 1),
			detail: text,
			card: {...relicCard(id), choosing: 'asks'},
			action: asking({...move, values: [...(move.values ?? []), slot]}),
		}),
	);
	return {
		title: `Give up which for ${wanted.name}?`,
		pictureId: `relic:${wanted.id}`,
		rays: 'yellow',
		text: [{text: `Your slots are full. ${wanted.name}: ${wanted.text}`, tone: 'cyan'}],
		entries: [...entries, {label: 'BACK', action: back}],
		back,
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
	if (sale) {
		const asked = question(
			`Sell ${sale.name}?`,
			[sale.text, `You get ${sale.gold} gold.`],
			'sell',
			move,
			back('sales'),
		);
		return showing(relicCard(sale.id), asked);
	}
	const offer = move.verb === 'take' ? sight.offers[index] : undefined;
	if (offer?.needsSlot && !given) return slotsDialog(sight, move, offer, back('relics'));
	if (offer)
		return showing(
			relicCard(offer.id),
			question(`Take ${offer.name}?`, [offer.text, ...loss], 'take it', move, back('relics')),
		);
	const ware = move.verb === 'buy' ? sight.wares[index] : undefined;
	if (!ware || ware.obstacle !== undefined) return undefined;
	if (ware.needsSlot && !given) return slotsDialog(sight, move, ware, back('wares'));
	const price = priceOf(ware);
	const left = ware.gold > 0 ? [`That leaves ${sight.gold - ware.gold} gold.`] : [];
	const lasting = ware.kind === 'pact' ? ['It lasts for the rest of the run.'] : [];
	const yes = ware.kind === 'pact' ? 'swear it' : price === undefined ? 'do it' : `pay ${price}`;
	const asked = question(`${ware.name}?`, [ware.text, ...loss, ...left, ...lasting], yes, move, back('wares'));
	return {...showing(wareCard(ware, sight.gold), asked), status: purseOf(sight)};
}
