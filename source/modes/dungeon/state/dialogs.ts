import type {Action} from '../../../app/actions.js';
import type {Dialog, Entry, EntryCard} from '../../../app/app-state.js';
import {mapEntry, retireEntry} from '../../../app/run/state/turn.js';
import {backEntry, noOrYes} from '../../../app/stack.js';
import type {Span} from '../../../app/words.js';
import {flagAt, isProven} from '../../../board/board.js';
import {sideNames} from '../../../run/sides.js';
import {capitalised, counted} from '../../../text/phrases.js';
import {dungeon} from '../rules/content.js';
import {abilitiesOf, type Glimpse, offersOf, type Run, type RunMove, roomOf} from '../rules/index.js';
import type {Offer} from '../rules/play/gifts.js';
import {roomSight, waysOut} from '../views/sight.js';

/** Only an ability has a cost. */
function giftCard(id: string | undefined, {name, description, cost}: Omit<Offer, 'needsSlot'>): EntryCard {
	const card = {name, text: [{text: description}]};
	return cost === undefined
		? {...card, picture: `ware:${id}`, glow: id === 'heart' ? 'red' : 'cyan'}
		: {...card, picture: `ability:${id}`, glow: 'magenta', tag: counted(cost, 'charge')};
}

export function giftDialog(run: Run): Dialog {
	const offers = offersOf(run);
	const entries = offers.map(
		(gift, offer): Entry => ({
			label: gift.name.toUpperCase(),
			key: String(offer + 1),
			card: {...giftCard(run.choice?.offers[offer], gift), ...(gift.needsSlot && {choosing: 'asks'})},
			action: {type: 'gift', offer},
		}),
	);
	const items = abilitiesOf(run).map(({id, name}) => ({name, picture: `ability:${id}`}));
	const {gifts = 1} = roomOf(run).kind;
	const decline: Entry = {label: 'TAKE NOTHING', action: {type: 'run-move', move: {type: 'decline'}}};
	return {
		title: gifts > 1 ? `Choose one gift (${gifts - (run.choice?.more ?? 0)} of ${gifts})` : 'Choose one gift',
		text: [],
		recital: offers.map(
			({name, description, cost}) =>
				`${name}${cost === undefined ? '' : ` (${counted(cost, 'charge')})`}: ${description}`,
		),
		holding: {title: 'Your abilities', slots: dungeon.numbers.abilitySlots, items},
		entries: [...entries, decline, backEntry],
	};
}

function doorCard(side: string, {kind, reward, isCleared}: Glimpse): EntryCard {
	const text: Span[] = isCleared
		? [{text: 'You have cleared it.', tone: 'grey'}]
		: [{text: kind.rule}, {text: `Gives ${reward}.`, tone: 'yellow'}];
	const picture = `room:${['stairs', 'vault', 'lair', 'shrine'].includes(kind.id) ? kind.id : 'door'}`;
	return {name: capitalised(kind.name), tag: side, text, picture, glow: kind.colour, choosing: 'asks'};
}

export function doorsDialog(run: Run): Dialog {
	const ways = waysOut(run).sort(
		(a, b) => Number(b.behind.kind.isExit === true) - Number(a.behind.kind.isExit === true),
	);
	const entries = ways.map(
		({side, behind, to}, index): Entry => ({
			label: sideNames[side].toUpperCase(),
			value: behind.kind.name,
			key: side.toLowerCase(),
			otherKey: String(index + 1),
			card: doorCard(sideNames[side], behind),
			detail: behind.isCleared ? 'You have cleared it.' : behind.kind.rule,
			action: {type: 'go', room: to},
		}),
	);
	const descend: Entry = {
		label: 'DESCEND',
		key: '>',
		card: {name: 'Descend', picture: 'room:stairs'},
		detail: 'There is no way back up.',
		action: {type: 'descend'},
	};
	const recital = ways.map(({side, behind}) => `To the ${sideNames[side]}, ${behind.kind.name}: ${behind.reward}.`);
	const map = {...mapEntry, detail: 'Work out where the stairs are, and cross cleared rooms at once.'};
	return {
		title: 'Which way?',
		text: [],
		recital,
		entries: [
			...(roomSight(run).stairs === undefined ? [] : [descend]),
			...entries,
			map,
			...(run.hasAmulet ? [retireEntry] : []),
			backEntry,
		],
	};
}

/** The first ability stays for good, so it is not offered. */
export function makeRoomDialog(run: Run, offer: number, gift: string): Dialog {
	const held = abilitiesOf(run);
	const entries = held.map((ability, replace): Entry => {
		const action: Action = {type: 'run-move', move: {type: 'choose', offer, replace}};
		return {label: ability.name.toUpperCase(), key: String(replace + 1), card: giftCard(ability.id, ability), action};
	});
	const back: Action = {type: 'doors'};
	return {
		title: 'Make room',
		text: [{text: `Your hands are full. Which ability do you give up for ${gift}?`}],
		recital: held.slice(1).map(({name, description}) => `${name}: ${description}`),
		entries: [...entries.slice(1), {...backEntry, action: back}],
		back,
	};
}

/** A proven flag does not stop a dig in a lair, so a fight that is known to hurt is asked about. */
export function costlyFightDialog(run: Run, move: RunMove): Dialog | undefined {
	const {board, lair, isWarded} = roomOf(run);
	if (move.type !== 'dig' || !lair || isWarded || !isProven(board, move.cell)) return undefined;
	const level = flagAt(board, move.cell);
	const cost = level - lair.strength;
	if (cost <= 0) return undefined;
	const price = cost >= run.hearts ? 'It would kill you.' : `It costs ${counted(cost, 'heart')} of your ${run.hearts}.`;
	return {
		title: `Fight the ${lair.monsters[level - 1]?.name}?`,
		text: [{text: `It is stronger than you. ${price}`}],
		entries: noOrYes('leave it', 'fight', {type: 'run-move', move}),
	};
}
