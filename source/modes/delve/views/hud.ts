import type {ButtonView, Gauge, PanelPart, PlayView} from '../../../app/views/play/play-view.js';
import type {Span} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import type {Run} from '../../../run/runs.js';
import type {RunPlay} from '../../../storage/session.js';
import type {DelveBoard, DelveRoom, DelveSight} from '../rules/index.js';
import {shardOutlook} from '../state/trade.js';
import {darkPay} from '../state/ways.js';

export const buildButton: ButtonView = {label: 'BUILD', action: {type: 'open', screen: 'build'}};

export function delveGauges(sight: DelveSight): Gauge[] {
	const {room, hearts, gold, multiplier, torch, charges, maxCharges, gauges} = sight;
	const threat: Gauge = {label: room.lair ? 'Foes' : 'Traps', meaning: 'threat', value: room.trapsLeft};
	const badge = {sign: ` x${multiplier}`, words: `multiplier x${multiplier}`, tone: 'green'} as const;
	return [
		...(room.grade > 0 ? [threat] : []),
		{label: 'Hearts', meaning: 'life', value: hearts, most: Math.max(1, hearts), isDrawn: true},
		{label: 'Gold', meaning: 'gold', value: gold, badge: multiplier > 1 && !room.isCleared ? badge : undefined},
		{
			label: 'Torch',
			meaning: 'torch',
			value: torch.left,
			most: Math.max(torch.full, torch.left),
			isDrawn: true,
			isUrgent: room.isDark,
		},
		{label: 'Charges', meaning: 'power', value: charges, most: maxCharges, isDrawn: true},
		...gauges.map(({label, value}): Gauge => ({label, meaning: 'power', value})),
	];
}

export function delveTitle(
	{run: {daily}, practice}: RunPlay,
	sight: DelveSight,
): Pick<PlayView, 'title' | 'shortTitle' | 'tags' | 'unranked'> {
	const {status, depth, biome, room} = sight;
	if (status === 'dead') return {title: [{text: 'Game over', tone: 'red', strong: true}]};
	return {
		title: [{text: `${biome.name.replace(/^The /, '')}, floor ${depth}`, strong: true}],
		shortTitle: [{text: `Floor ${depth}`, strong: true}],
		unranked: practice || sight.isPractice ? 'practice' : undefined,
		tags: [
			...(daily ? ['daily'] : []),
			...(sight.hasAmulet ? [sight.hasCrown ? 'crown' : 'amulet'] : []),
			...(room.isDark ? ['dark'] : []),
		],
	};
}

/** Such as "A1-D5". */
export function extentOf(room: DelveRoom, {floorCells}: DelveBoard): string {
	return `${cellName(room, floorCells[0] ?? 0)}-${cellName(room, floorCells.at(-1) ?? 0)}`;
}

export function shardWords(sight: DelveSight): string {
	const {held, prices} = sight.shards;
	const outlook = sight.hasCrown ? 'The crown is yours.' : (shardOutlook(sight) ?? 'The crown is out of reach.');
	return `Shards ${held} of ${prices.length}. ${outlook}`;
}

export function buildPart(sight: DelveSight): PanelPart {
	const {hero, rank, relics, pacts, shards} = sight;
	const pieces = [...relics, ...pacts.map(pact => ({...pact, name: `Pact of ${pact.name}`}))];
	const price = shards.isCrownInReach ? shards.prices[shards.held] : undefined;
	return {
		heading: `${hero.name}${rank > 0 ? `, rank ${rank}` : ''}`,
		picture: hero.id,
		isOwn: true,
		text: [{text: `Shards ${shards.held}/${shards.prices.length}${price ? `, next ${price}` : ''}`, tone: 'grey'}],
		items: pieces.map(({name, text}) => [name, text]),
		icons: [...relics.map(({id}) => `relic:${id}`), ...pacts.map(({id}) => `pact:${id}`)],
	};
}

export function abilitiesPart({abilities}: DelveSight): PanelPart {
	return {
		heading: 'Abilities',
		text: [],
		isOwn: true,
		isExtra: true,
		items: abilities.map(({name, text}) => [name, text]),
		icons: abilities.map(({id}) => `ability:${id}`),
	};
}

export function goalOf({goal, isSpent}: DelveRoom): string {
	return isSpent ? 'Its bargain is struck.' : goal;
}

/** The rules come first, since a short panel may show nothing else. */
function roomPart(sight: DelveSight): PanelPart {
	const {room, guardian} = sight;
	const {type, title, goal, boards, reward} = room;
	const rules = boards.length === 1 ? (boards[0]?.rules ?? []) : [];
	const laws: Span[] = rules.map(({line}) => ({text: line, tone: 'cyan'}));
	if (type === 'stairs') {
		const own = [
			{text: guardian.text},
			...(room.lair || room.tiles.some(({feature}) => feature) ? [{text: goal}] : []),
		];
		return {
			heading: title,
			tone: 'red',
			picture: room.isCleared ? `fallen:${guardian.id}` : guardian.id,
			text: room.isCleared ? [{text: 'has fallen.'}] : [...laws, ...own],
		};
	}
	if (room.grade === 0) return {heading: title, text: [{text: goalOf(room)}]};
	if (room.isCleared) return {heading: title, text: [{text: 'Cleared.', tone: 'green'}]};
	const prize: Span = room.isDark
		? {text: `Dark: it pays ${darkPay(sight)}.`, tone: 'red'}
		: {text: `Gives ${reward}.`, tone: 'yellow'};
	return {heading: title, text: [...laws, ...(type === 'hall' ? [] : [{text: goal}]), prize]};
}

/** The guardian is pictured on arrival, and again in its den. Elsewhere the hero is. */
export function delvePanel({plan}: Run, sight: DelveSight): PanelPart[] {
	const {room, guardian} = sight;
	const text: Span[] = [{text: 'holds the stairs.', tone: 'grey'}];
	if (room.at === plan.entrance)
		return [{heading: guardian.name, tone: 'red', picture: guardian.id, text}, roomPart(sight), buildPart(sight)];
	return [roomPart(sight), buildPart(sight)];
}
