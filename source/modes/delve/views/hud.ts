import type {ButtonView, Gauge, PanelPart, PlayView} from '../../../app/views/play/play-view.js';
import type {RoomPlayView} from '../../../room/view.js';
import type {DelveSight, PowerSight, RelicSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {delveSeen, isAtRest} from '../state/sight.js';
export const buildButton: ButtonView = {label: 'HERO', action: {type: 'open', screen: 'build'}};

/** The torch matters only between fights. The count of traps is that of a `past` board, while one is shown. */
export function delveGauges(sight: DelveSight, hasTorch = isAtRest(sight), past?: RoomPlayView): Gauge[] {
	const {fight, hearts, mostHearts, gold, torch} = sight;
	const board = past ?? (fight?.isWon ? undefined : fight?.board);
	const gauges: (Gauge | false | undefined)[] = [
		board && {label: 'Traps', meaning: 'threat', value: board.trapsLeft},
		{label: 'Hearts', meaning: 'life', value: hearts, most: mostHearts, isDrawn: true},
		{label: 'Gold', meaning: 'gold', value: gold},
		hasTorch && {
			label: 'Torch',
			meaning: 'torch',
			value: torch.left,
			most: Math.max(torch.full, torch.left),
			isDrawn: true,
			isUrgent: torch.left === 0,
		},
	];
	return gauges.filter(gauge => !!gauge);
}

export function delveTitle(run: Delve): Pick<PlayView, 'title' | 'shortTitle' | 'tags' | 'unranked' | 'place'> {
	const {status, depth, biome, fight, hasAmulet, hasCrown, isPractice} = delveSeen(run);
	const place = {palette: biome.palette, glyphs: biome.glyphs};
	if (status === 'dead')
		return {
			place,
			title: [{text: `Game over, floor ${depth}`, tone: 'red', strong: true}],
			shortTitle: [{text: 'Game over', tone: 'red', strong: true}],
		};
	return {
		place,
		title: [{text: `${biome.bareName ?? biome.name}, floor ${depth}`, strong: true}],
		shortTitle: [{text: `Floor ${depth}`, strong: true}],
		unranked: isPractice ? 'practice' : undefined,
		tags: [
			...(run.daily ? ['daily'] : []),
			...(hasAmulet ? [hasCrown ? 'crown' : 'amulet'] : []),
			...(fight?.card.isLit === false ? ['no prize'] : []),
		],
	};
}

export function relicText({text, note}: RelicSight): string {
	return note === undefined ? text : `${text} Now ${note}.`;
}

export function tomeTerms({tomes}: DelveSight): [name: string, text: string][] {
	return tomes.map(({name, text, count}) => [name, count > 1 ? `${text} You have ${count}.` : text]);
}

export function powerText({text, usesLeft, isPrimed}: PowerSight): string {
	return `${text} ${isPrimed ? 'It waits for your next blow.' : `${usesLeft} left on this floor.`}`;
}

export function buildPart(sight: DelveSight): PanelPart {
	const {hero, rank, relics, pacts, tomes} = sight;
	return {
		heading: `${hero.name}${rank > 0 ? `, rank ${rank}` : ''}`,
		picture: hero.id,
		isOwn: true,
		text: [{text: hero.text, tone: 'grey'}],
		items: [
			...relics.map((relic): [string, string] => [relic.name, relicText(relic)]),
			...pacts.map(({name, text}): [string, string] => [name, text]),
			...tomeTerms(sight),
		],
		icons: [
			...relics.map(({id}) => `relic:${id}`),
			...pacts.map(({id}) => `pact:${id}`),
			...tomes.map(() => 'ware:tome'),
		],
	};
}

export function powersPart({hero, powers}: DelveSight): PanelPart {
	return {
		heading: 'Abilities',
		text: [],
		isOwn: true,
		isExtra: true,
		items: powers.map(power => [power.name, powerText(power)]),
		icons: powers.map(({id, word}) => (id === hero.id ? `ability:${word}` : `relic:${id}`)),
	};
}
