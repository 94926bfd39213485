import type {Cell} from '../../../board/grid.js';
import {passagesOf, walksFrom} from '../../../run/floors/plan.js';
import {counted} from '../../../text/phrases.js';
import {type Build, byId, foeOf, termsOf} from './build.js';
import {cardAt, landOf, landsBelow, rulesBrought} from './cards.js';
import {fightsToDen, isPeaceful, kindAt} from './floor.js';
import {isAimed, obstacleToUsing, usesLeft, wieldersOf} from './powers.js';
import type {Described, Ruleset} from './ruleset.js';
import {type Game, isWaiting, livingFight, mendable} from './scene.js';
import {fightSight} from './see-fight.js';
import type {BuildSight, Choice, DelveSight, Glimpse, LandSight, PowerSight} from './sight.js';
import type {Land} from './state.js';
import {entryOf, isFull, isShrineUsed, obstacleToBuying, onOffer, salePrice, waresAt} from './trade.js';
import {isAtStairs, obstacleToLeaving, roomsInReach} from './travel.js';
import {cardText, foeName, rulesText, traitsText} from './words.js';

export function buildSight(rules: Ruleset, build: Build): BuildSight {
	const {hero, rank, pacts, relics, tomes} = build;
	return {
		hero: entryOf(byId(rules.heroes, hero)),
		rank,
		hardships: rules.ranks.slice(0, rank).map(entryOf),
		pacts: pacts.map(id => entryOf(byId(rules.pacts, id))),
		relics: relics.map(({id, count}) => {
			const relic = byId(rules.relics, id);
			return {...entryOf(relic), family: relic.family, count, note: relic.note?.(count)};
		}),
		slots: termsOf(rules, build).slots,
		tomes: tomes.map(({id, count}) => ({...entryOf(byId(rules.tomes, id)), count})),
	};
}

export function landSight(rules: Ruleset, {biome, guardian, rule}: Land): LandSight {
	const foe = foeOf(rules, guardian);
	return {biome: byId(rules.biomes, biome), guardian: {id: foe.id, name: foe.name, text: traitsText(foe)}, rule};
}

export function glimpseOf(game: Game, room: Cell, fights: ReadonlyMap<Cell, number>): Glimpse {
	const {rules, run} = game;
	const kind = kindAt(run.floor.plan, room);
	const own = room === run.floor.at ? livingFight(run)?.card : undefined;
	const card = run.floor.visited.includes(room) ? own : cardAt(game, room);
	const way = {kind, fightsToDen: fights.get(room) ?? 0};
	if (card) return {...way, kind: card.kind, card, name: foeName(rules, card), text: cardText(rules, card)};
	const [name, text] = {
		shop: ['Shop', 'Gold buys relics, hearts or more damage.'],
		shrine: ['Shrine', isShrineUsed(game, room) ? 'Used.' : 'Mend hearts, or take a handicap for a reward.'],
		den: ['Stairs', 'The way down.'],
		hall: ['Hall', 'Cleared.'],
		champion: ['Hall', 'Cleared.'],
	}[kind] as [string, string];
	return {...way, name, text};
}

function doorsOf(game: Game): Choice[] {
	const {run} = game;
	const {plan, at, visited} = run.floor;
	const fights = fightsToDen(plan, visited);
	const isWorthIt = (room: Cell): boolean =>
		!visited.includes(room) || room === plan.stairs || (isPeaceful(kindAt(plan, room)) && !isShrineUsed(game, room));
	const costOf = (room: Cell): number => (fights.get(room) ?? 0) + (kindAt(plan, room) === 'champion' ? 0.5 : 0);
	const isOld = (room: Cell): boolean => visited.includes(room) && room !== plan.stairs;
	const isNew = (room: Cell): boolean => !visited.includes(room);
	const isOnTheWay = (room: Cell): boolean =>
		isNew(room) && fights.get(room) === fights.get(at) && walksFrom(plan, room, isNew).has(plan.stairs);
	return roomsInReach(run)
		.filter(isWorthIt)
		.sort((a, b) => Number(isOld(a)) - Number(isOld(b)) || costOf(a) - costOf(b))
		.map(room => {
			const behind = glimpseOf(game, room, fights);
			const side = passagesOf(plan, at).find(({to}) => to === room)?.side;
			const entry = {id: behind.card?.foe ?? behind.kind, name: behind.name, text: behind.text};
			const way = {behind, side, isOnTheWay: isOnTheWay(room)};
			return {type: 'door', ...entry, ...way, move: {type: 'go', room}, obstacle: obstacleToLeaving(run)};
		});
}

function stairsOf(game: Game): Choice[] {
	const {rules, run} = game;
	return (isAtStairs(run) ? landsBelow(game) : []).map((each, way) => {
		const land = landSight(rules, each);
		const {biome, guardian} = land;
		const own = rulesBrought(game, each, run.depth + 1)
			.map(rule => rulesText([rule]))
			.join(', ');
		const entry = {id: biome.id, name: biome.name, text: `Brings ${own}. ${guardian.name}: ${guardian.text}`};
		return {type: 'stairs', ...entry, land, move: {type: 'descend', way}, obstacle: obstacleToLeaving(run)};
	});
}

function tradesOf(game: Game): Choice[] {
	const {rules, run} = game;
	const needsSlot = isFull(game);
	const hearts = mendable(game, rules.numbers.counts.pass);
	const pass: Described = {
		id: 'pass',
		name: 'Pass',
		text: `Take no relic${hearts ? `, and mend ${counted(hearts, 'heart')}` : ''}.`,
	};
	const gold = salePrice(game);
	return [
		...onOffer(game).map(
			(offer, index): Choice => ({
				type: 'relic',
				...offer,
				needsSlot: needsSlot && !offer.ware,
				move: {type: 'take', index},
			}),
		),
		...(run.picks > 0 ? [{type: 'pass', ...pass, move: {type: 'pass'}} as const] : []),
		...waresAt(game).map(
			(ware, index): Choice => ({
				...{type: 'ware', ...ware, move: {type: 'buy', index}},
				isSold: run.floor.bought.some(({room, id}) => room === run.floor.at && id === ware.id),
				needsSlot: needsSlot && ware.ware === 'relic',
				obstacle: obstacleToBuying(game, ware),
			}),
		),
		...(gold === undefined ? [] : run.relics).map(
			({id}, slot): Choice => ({type: 'sale', ...entryOf(byId(rules.relics, id)), gold, move: {type: 'sell', slot}}),
		),
	];
}

function choicesOf(game: Game): Choice[] {
	const {run} = game;
	const fight = livingFight(run);
	if (run.status !== 'alive') return [];
	if (!fight) return [...tradesOf(game), ...stairsOf(game), ...doorsOf(game)];
	const onward = {
		type: 'onward',
		id: 'onward',
		name: 'Onward',
		text: 'To the next board.',
		move: {type: 'onward'},
	} as const;
	return [...(isWaiting(fight) ? [onward] : []), ...tradesOf(game)];
}

function powersOf(game: Game): PowerSight[] {
	const {rules, run} = game;
	return wieldersOf(game).map(wielder => {
		const {id, text, power} = wielder;
		return {
			...{id, name: power.name, word: power.id, isAimed: isAimed(power), usesLeft: usesLeft(game.run, wielder)},
			text: rules.heroes.find(hero => hero.id === id)?.powerText ?? text,
			isPrimed: livingFight(run)?.primed.includes(id) ?? false,
			obstacle: obstacleToUsing(game, wielder),
		};
	});
}

export function sightOf(game: Game): DelveSight {
	const {rules, run} = game;
	const {status, depth, hearts, gold, shards, hasAmulet, isPractice, floor, fight} = run;
	const {amuletDepth} = rules.numbers;
	const terms = termsOf(rules, run);
	const seen = fight && fightSight(game, fight);
	const hasMet = floor.visited.includes(floor.plan.stairs);
	const isDecided = hasMet && !(livingFight(run) && seen?.hasShard);
	return {
		...{status, depth, hearts, gold, shards, hasAmulet, isPractice},
		...buildSight(rules, run),
		...landSight(rules, landOf(run)),
		mostHearts: terms.hearts,
		hasCrown: hasAmulet && shards >= amuletDepth,
		isCrownInReach: shards >= Math.min(amuletDepth, depth - Number(!isDecided)),
		isGuardianDown: hasMet && livingFight(run)?.card.kind !== 'den',
		torch: {left: floor.torch, full: terms.torch},
		room: fight?.card.kind ?? kindAt(floor.plan, floor.at),
		fight: seen,
		powers: powersOf(game),
		choices: choicesOf(game),
	};
}
