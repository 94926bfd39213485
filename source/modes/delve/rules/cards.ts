/** What stands behind each door. Doors show these cards, and fights are made from them. */
import type {Cell} from '../../../board/grid.js';
import {pick, type Random, randomFrom, sample} from '../../../board/random.js';
import {refusalOf, rulesOf} from '../../../board/rules/combine.js';
import {allRules} from '../../../board/rules/list.js';
import {sides} from '../../../run/sides.js';
import {byId, foeOf, priceOn, termsOf} from './build.js';
import {fightsInOrder, kindAt} from './floor.js';
import type {BoardKey, Foe, Part} from './ruleset.js';
import type {Game} from './scene.js';
import type {Card, Delve, Land} from './state.js';

type Rules = readonly string[];

const plain = 'plain';
const same = (one: Rules, other: Rules): boolean => String(one) === String(other);

export function landOf({lands}: Delve): Land {
	return lands.at(-1) as Land;
}

/** The lands that the next floor may be. No biome, guardian or rule comes again while there is another. */
export function landsBelow({rules, run}: Game): Land[] {
	const random = randomFrom(run.seed, 'lands', run.lands.length);
	const lately = run.lands.slice(-rules.numbers.amuletDepth);
	const fresh = (ids: Rules, key: keyof Land): Rules => {
		const unmet = ids.filter(id => lately.every(land => land[key] !== id));
		return unmet.length > 0 ? unmet : ids;
	};
	if (run.lands.length === 0) {
		const openings = rules.biomes.flatMap(({id, guardians: [guardian = ''], opening}) =>
			opening ? {biome: id, guardian, rule: opening} : [],
		);
		return [pick(random, openings)];
	}
	const ids = rules.biomes.map(({id}) => id);
	return sample(random, fresh(ids, 'biome'), 2).map(id => {
		const biome = byId(rules.biomes, id);
		const guardian = pick(random, fresh([...biome.guardians.slice(0, 1), ...biome.guardians], 'guardian'));
		const own = biome.rules.filter(rule => rule === foeOf(rules, guardian).rule);
		return {biome: id, guardian, rule: pick(random, fresh([...own, ...biome.rules], 'rule'))};
	});
}

/** The rules as they were, where this one cannot join them. */
function joined(rules: Rules, id: string): Rules {
	return refusalOf(allRules.filter(rule => rule.id === id || rules.includes(rule.id)))
		? rules
		: rulesOf([...rules, id]).ids;
}

/** Three rules are more than can be kept in mind. */
function withSecond(rules: Rules, seconds: Rules): Rules {
	if (rules.length > 1) return rules;
	return seconds.map(id => joined(rules, id)).find(both => !same(both, rules)) ?? rules;
}

/** The rules that a land brings on this floor: one at rank 0, and otherwise all of its biome's. */
export function rulesBrought({rules, run}: Game, land: Land, depth: number): Rules {
	const isOpen = termsOf(rules, run).allRules > 0 || depth > rules.numbers.amuletDepth;
	const {rule} = foeOf(rules, land.guardian);
	return isOpen ? [...new Set([...byId(rules.biomes, land.biome).rules, rule ?? land.rule])] : [land.rule];
}

/** The sets of rules that a room would like, in order. At rank 0 they hold only what the floors so far have brought. */
function wishesOf(game: Game, at: Cell, foe: Foe, random: Random): Rules[] {
	const {rules, run} = game;
	const {amuletDepth, mixedDepth} = rules.numbers;
	const land = landOf(run);
	const own = rulesBrought(game, land, run.depth);
	const earlier = run.lands.slice(-amuletDepth, -1).map(({rule}) => rule);
	const seconds = run.depth < mixedDepth ? [] : earlier.filter(id => rules.seconds.includes(id));
	const mixed = seconds.map(id => joined([land.rule], id));
	const singles = [...own, ...own, ...earlier, ...(run.depth < mixedDepth ? [plain] : [])].map(id => [id]);
	const favourite = foe.rule && [...own, ...earlier].includes(foe.rule) ? foe.rule : land.rule;
	const first = at === run.floor.plan.entrance || at === run.floor.plan.stairs ? [[favourite]] : [];
	return [...first, ...sample(random, [...singles, ...mixed]), ...[plain, ...rules.seconds].map(id => [id])];
}

/** The biome's monsters take turns with a mild stray or two, so that the doors of one room show different foes. */
function monsterAt({rules, run}: Game, at: Cell, isGentle: boolean): string {
	const strays = sample(randomFrom(run.seed, 'strays', run.depth), rules.biomes).flatMap(
		({monsters}) => monsters[0] ?? [],
	);
	const own = byId(rules.biomes, landOf(run).biome).monsters;
	const pool = [...new Set([...own, ...strays])].filter(id => id !== rules.foes[0]?.id).slice(0, sides.length);
	// The rat has the first turn of a gentle run.
	const turn = Math.max(0, fightsInOrder(run.floor.plan).indexOf(at) - Number(run.depth === 1 && isGentle));
	return pool[turn % pool.length] as string;
}

function healthOf({rules, run}: Game, {trait, health}: Part, factor: number): number {
	const {health: byFloor, deeper} = rules.numbers;
	if (trait.swarm) return Math.floor(trait.swarm * factor);
	const usual = (byFloor[run.depth - 1] ?? byFloor.at(-1) ?? 0) * deeper ** Math.max(0, run.depth - byFloor.length);
	return Math.min(Number.MAX_SAFE_INTEGER, 5 * Math.round((usual * health * factor) / 5));
}

/** The fight in a room, were it entered next. Undefined for a shop or a shrine. */
export function cardAt(game: Game, at: Cell): Card | undefined {
	const {rules, run} = game;
	const {numbers} = rules;
	const {plan, torch, lastRules} = run.floor;
	const terms = termsOf(rules, run);
	const laid = kindAt(plan, at);
	if (laid === 'shop' || laid === 'shrine') return undefined;
	const isFirst = run.depth === 1 && at === plan.entrance;
	const isGentle = terms.allRules <= 0;
	const isRat = isFirst && isGentle;
	const kind = laid === 'hall' && terms.champions > 0 && !isFirst ? 'champion' : laid;
	const random = randomFrom(run.seed, 'card', run.depth, at);

	const land = landOf(run);
	const foe = isRat
		? (rules.foes[0] as Foe)
		: foeOf(rules, kind === 'den' ? land.guardian : monsterAt(game, at, isGentle));

	const seconds = sample(random, rules.seconds);
	const isDoubled = terms.secondRule > 0 || (terms.deepSecondRule > 0 && run.depth >= numbers.mixedDepth);
	const wishes = (isRat ? [[plain]] : wishesOf(game, at, foe, random)).map(wish => {
		const doubled = isDoubled ? withSecond(wish, seconds) : wish;
		return terms.fog > 0 ? joined(doubled, 'fog') : doubled;
	});
	const chosen: Rules[] = [];
	for (const _ of foe.parts) {
		// A third head may share the rules of the last hall, sooner than bring a rule too many.
		const shunned = [lastRules, ...chosen].slice(foe.hasHeads ? -2 : -1);
		chosen.push((wishes.find(wish => shunned.every(not => !same(not, wish))) ?? wishes[0]) as Rules);
	}

	const newRules = [...new Set(chosen.flat())].filter(id => id !== plain && !run.met.includes(id));
	const isNovice = isGentle && (kind === 'den' ? run.depth === 1 : kind === 'hall' && newRules.includes(land.rule));
	const standing =
		{hall: 1, champion: numbers.champion, den: terms.guardianHealth}[kind] * (isNovice ? numbers.novice : 1);
	const isLit = kind === 'den' || torch > 0;
	return {
		kind,
		foe: foe.id,
		parts: foe.parts.map((part, index) => ({
			rules: chosen[index] ?? [plain],
			health: healthOf(game, part, standing * terms.health),
		})),
		order: isRat ? 'first' : foe.hasHeads ? 'head' : run.depth === 1 && isGentle ? 'gentle' : 'usual',
		bounty: isLit ? Math.round(priceOn(run.depth, numbers.bounty[kind]) * terms.bounty) : 0,
		hasRelic: isLit && (isFirst || kind !== 'hall'),
		isLit,
		newRules,
	};
}

/** That of a part's first board, or of the one after so many. */
export function keyOf({rules, run}: Game, at: Cell, card: Card, part: number, boards = 0): BoardKey {
	return {
		seed: [run.seed, run.depth, at, part, boards].join('/'),
		order: {...rules.orders[card.order], rules: card.parts[part]?.rules ?? [plain]},
	};
}
