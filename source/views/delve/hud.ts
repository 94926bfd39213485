import {cellName} from '../../board/coordinates.js';
import type {DelveBoard, DelveRoom, DelveSight} from '../../content/delve/index.js';
import type {Run} from '../../content/runs.js';
import {ruledFloor} from '../../state/delve/sight.js';
import {shardOutlook} from '../../state/delve/trade.js';
import type {Span} from '../../state/words.js';
import type {Gauge, PanelPart, PlayView} from '../play/play-view.js';
import {ruledPanel} from '../rooms/aids.js';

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

export function delveTitle({daily}: Run, sight: DelveSight): Pick<PlayView, 'title' | 'shortTitle' | 'tags'> {
	const {status, depth, biome, isPractice, room} = sight;
	if (status === 'dead') return {title: [{text: 'Game over', tone: 'red', strong: true}]};
	return {
		title: [{text: `${biome.name.replace(/^The /, '')}, floor ${depth}`, strong: true}],
		shortTitle: [{text: `Floor ${depth}`, strong: true}],
		tags: [...(isPractice ? ['practice'] : daily ? ['daily'] : []), ...(room.isDark ? ['dark'] : [])],
	};
}

/** Such as "A1-D5". */
export function extentOf(room: DelveRoom, {floorCells}: DelveBoard): string {
	return `${cellName(room, floorCells[0] ?? 0)}-${cellName(room, floorCells.at(-1) ?? 0)}`;
}

function rulesParts(room: DelveRoom): PanelPart[] {
	const ruled = ruledFloor(room);
	return ruled ? ruledPanel(ruled) : [];
}

export function shardWords(sight: DelveSight): string {
	const {held, prices} = sight.shards;
	const outlook = sight.hasCrown ? 'The crown is yours.' : (shardOutlook(sight) ?? 'The crown is out of reach.');
	return `Shards ${held} of ${prices.length}. ${outlook}`;
}

function buildParts(sight: DelveSight, picture?: string): PanelPart[] {
	const {hero, rank, relics, pacts} = sight;
	const items = [...relics, ...pacts.map(pact => ({...pact, name: `Pact of ${pact.name}`}))];
	return [
		{
			heading: `${hero.name}${rank > 0 ? `, rank ${rank}` : ''}`,
			picture,
			text: [{text: shardWords(sight), tone: 'grey'}],
			items: items.map(({name, text}) => [name, text]),
		},
	];
}

/** The room first, and then the build. The guardian is pictured on arrival, and again in its den. */
export function delvePanel({plan}: Run, sight: DelveSight): PanelPart[] {
	const {room, guardian, hero} = sight;
	const isDen = room.type === 'stairs';
	const own: PanelPart = {heading: guardian.name, tone: 'red', picture: guardian.id, text: [{text: guardian.text}]};
	const goal: Span[] = room.type === 'hall' || room.isCleared ? [] : [{text: room.goal}];
	const prize: Span[] = room.isCleared
		? []
		: [{text: room.isDark ? 'Dark: it pays nothing.' : `Gives ${room.reward}.`, tone: 'yellow'}];
	const rules = room.isCleared ? [] : rulesParts(room);
	if (isDen) return [{...own, text: [...own.text, ...goal]}, ...rules, ...buildParts(sight)];
	const [first, ...others] = rules;
	const about: PanelPart[] =
		room.type === 'hall' && first
			? [{...first, text: [...first.text, ...prize]}, ...others]
			: [{heading: room.title, text: room.grade > 0 ? [...goal, ...prize] : [{text: room.goal}]}, ...rules];
	const keeper: PanelPart = {...own, text: [{text: 'holds the stairs.', tone: 'grey'}]};
	const isArrival = room.at === plan.entrance;
	return [
		...(isArrival ? [keeper] : []),
		...(room.isCleared && room.grade > 0 ? [] : about),
		...buildParts(sight, hero.id),
	];
}
