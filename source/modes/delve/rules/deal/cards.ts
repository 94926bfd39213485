import {pick, randomFrom} from '../../../../board/random.js';
import type {Site} from '../../../../run/model/room.js';
import {landOf} from '../biomes.js';
import type {Card, Hardship, PrizeType} from '../model/pieces.js';
import {floorState} from '../model/state.js';
import {numbers} from '../numbers.js';
import {pacts} from '../pacts.js';
import {ranks} from '../ranks.js';
import {harder, withRule} from './mixing.js';

/** All that a run holds that has a say in a room, in an order that the run does not decide. */
function hardshipsAt(site: Site): Hardship[] {
	const late = (floorState.of(site).sworn ?? []).filter(({spared}) => spared.includes(site.at));
	return [...ranks, ...pacts].filter(({id}) => site.held?.includes(id) && late.every(({pact}) => pact !== id));
}

export function hardened(card: Card, site: Site, isGuardian = false): Card {
	return hardshipsAt(site).reduce((sofar, {harden}) => harden?.(sofar, {site, isGuardian}) ?? sofar, card);
}

/** Sites with the same key are dealt the same room by the same kind, so a benchmark may keep what it has dealt. */
export function dealingKey(site: Site): string {
	const {seed, depth, at, pattern, isEntrance} = site;
	const hardships = hardshipsAt(site).flatMap(({id, harden}) => (harden ? id : []));
	return JSON.stringify([seed, depth, at, pattern, isEntrance, landOf(site).biome.id, hardships]);
}

export function cardOn({depth}: Site, rules: readonly string[], prize: PrizeType): Card {
	const {grades} = numbers.deal;
	return {rules, prize, grade: grades[Math.min(depth, grades.length) - 1] as number, isDense: false};
}

/** A rule of the biome, for a room whose point lies elsewhere. */
export function gentleCard(site: Site, prize: PrizeType): Card {
	return hardened(cardOn(site, [landOf(site).biome.rules[0]], prize), site);
}

/** A floor opens under its biome's first rule. Further in, the harder a hall is, the better its prize. */
export function hallCard(site: Site): Card {
	if (site.isEntrance) return gentleCard(site, 'gold');
	const random = randomFrom(site.seed, 'hall', site.depth, site.at);
	const {rules, prize: usual} = landOf(site).biome;
	const isMixed = site.depth > 1 && random.below(3) === 0;
	const isHard = random.below(2) === 0;
	const own = cardOn(site, [pick(random, rules)], 'gold');
	const mixed = isMixed ? rules.reduce(withRule, own) : own;
	const card = isHard ? harder(mixed) : mixed;
	const prizes: PrizeType[] = isHard ? ['gold', 'gold', 'heart', 'relic', 'oil'] : ['gold', 'gold', 'charge', 'oil'];
	const prize = pick(random, [...prizes, usual, usual]);
	return hardened(
		{...card, prize: prize === 'relic' && card.grade < numbers.prizes.relicGrade ? 'charge' : prize},
		site,
	);
}
