/** A delve that release ecdb568 stored, from before the duels, goes on as one of today. */
import * as v from 'valibot';
import type {Cell} from '../../board/grid.js';
import {type Findings, noFindings} from '../../board/rules/sight.js';
import {wholeNumber} from '../../board/schema.js';
import type {JsonObject} from '../../formats/migration.js';
import {type RoomPlay, roomNow, sightIn} from '../../room/play.js';
import {roomPlaySchema} from '../../room/schema.js';
import {isRoom, type Plan, roomsOf, stepsBetween} from '../../run/floors/plan.js';
import {depthRange} from '../../run/settings.js';
import {isProvable} from '../../solver/ruled/leaps/provable.js';
import {ifSettled} from '../../solver/ruled/too-hard.js';
import {InputError} from '../../text/input-error.js';
import {listed} from '../../text/phrases.js';
import {leapsOf, together, truthOf, wavesFrom, withFindings} from './rules/board.js';
import {byId, priceOn, termsOf} from './rules/build.js';
import {cardAt} from './rules/cards.js';
import {isLastHead, startFight} from './rules/fight.js';
import {kindAt, shopWithin} from './rules/floor.js';
import {type Card, type Delve, type Fight, type Floor, type Land, ruleset as rules} from './rules/index.js';
import {aim} from './rules/marks.js';
import type {Scene} from './rules/scene.js';
import {threshold} from './rules/start.js';
import {drawRelics} from './rules/trade.js';

function oldRunSchema() {
	const [count, ids] = [wholeNumber(), v.optional(v.array(v.string()), [])];
	const part = <Entries extends v.ObjectEntries>(entries: Entries) => v.nullish(v.object(entries), {} as never);
	return v.object({
		...{id: v.string(), seed: v.string(), daily: v.optional(v.string()), floorSize: count, held: ids},
		...{hearts: count, hasAmulet: v.boolean(), score: count, exploration: v.string()},
		depth: wholeNumber(depthRange.least, depthRange.most),
		status: v.picklist(['alive', 'dead', 'abandoned']),
		plan: v.object({width: count, height: count, entrance: count, stairs: count, kinds: ids, doors: v.string()}),
		origin: part({held: ids}),
		room: v.object({
			...{at: count, runes: v.array(count)},
			kept: part({puzzles: v.optional(v.array(v.object({play: roomPlaySchema()})), [])}),
		}),
		kept: part({
			...{gold: v.optional(count, 0), shards: v.optional(count, 0), practice: v.optional(v.boolean())},
			offers: v.optional(v.array(ids), []),
			floor: part({spent: ids, stock: ids}),
			ledger: part({path: ids}),
		}),
	});
}

type OldRun = v.InferOutput<ReturnType<typeof oldRunSchema>>;

/** The relics that are gone, and the nearest to each. All others kept their ids. */
const nearest: Readonly<Record<string, string>> = {
	stilts: 'plumb-line',
	laurel: 'alembic',
	'amber-heart': 'leech',
	'oil-press': 'ember',
};

const idsAmong = (things: readonly {readonly id: string}[], ids: readonly string[]): string[] =>
	ids.filter(id => things.some(thing => thing.id === id));

/** Only the first five biomes were written down. Below them the guardian tells where the run is. */
function landsOf({depth, plan, kept, room}: OldRun): Land[] {
	const guardian = plan.kinds[plan.stairs] ?? '';
	const home = rules.biomes.find(({guardians}) => guardians.includes(guardian))?.id ?? '';
	const seen = room.kept.puzzles.flatMap(({play}) => play.room.rules);
	return Array.from({length: depth}, (_, above) => {
		const biome = byId(rules.biomes, kept.ledger.path[above] ?? home);
		const rule = biome.rules.find(id => seen.includes(id)) ?? biome.rules[0] ?? '';
		return {biome: biome.id, guardian: above === depth - 1 ? guardian : (biome.guardians[0] ?? ''), rule};
	});
}

/** Chests, vaults and lairs become halls, and so does a shrine that the map's rules would not allow. */
function planOf({plan, room}: OldRun): Plan {
	const kinds = plan.kinds.map((kind, at) =>
		at === plan.stairs ? 'den' : ['chest', 'vault', 'lair'].includes(kind) ? 'hall' : kind,
	);
	for (const at of roomsOf(plan)) {
		const clashes = (other: Cell): boolean =>
			stepsBetween(plan, at, other) === 1 && (kinds[other] === 'shop' || kinds[other] === 'shrine');
		if (kinds[at] === 'shrine' && at !== room.at && roomsOf(plan).some(clashes)) kinds[at] = 'hall';
	}
	return {...plan, kinds};
}

function floorOf(old: OldRun, run: Delve): Floor {
	const {at} = old.room;
	const {spent, stock} = old.kept.floor;
	const plan = planOf(old);
	// The map would rule a shop out so far from the entrance, so it is shown.
	const isFarShop = (room: Cell): boolean =>
		kindAt(plan, room) === 'shop' && stepsBetween(plan, plan.entrance, room) > shopWithin;
	const isOver = (room: Cell): boolean => room === at || old.exploration[room] === 'c' || isFarShop(room);
	const unsold = idsAmong(rules.relics, stock).filter(id => !spent.includes(`sold ${id}`));
	const drawn = drawRelics({rules, run}, rules.numbers.counts.stock, 'shop', run.depth).map(({id}) => id);
	return {
		...{...run.floor, plan, at, visited: roomsOf(plan).filter(isOver), stock: stock.length > 0 ? unsold : drawn},
		bought: roomsOf(plan).flatMap(room => (spent.includes(`shrine ${room}`) ? {room, id: 'rest'} : [])),
	};
}

/** With its plain moves made, and opened further where logic would run out, as a vault's did. That may finish it. */
function readied(old: RoomPlay, runes: readonly Cell[]): RoomPlay {
	const withPlain = (play: RoomPlay, found: Findings): RoomPlay => withFindings(play, together(wavesFrom(play, found)));
	const isSound = (play: RoomPlay): boolean =>
		!!ifSettled(() => isProvable(roomNow(play), sightIn(play))) && leapsOf(sightIn(play)).length > 0;
	let play = withPlain(old, {...noFindings, safe: old.certain.safe});
	for (const cell of [...runes, ...truthOf(old).safe]) {
		if (play.status !== 'playing' || isSound(play)) break;
		play = withPlain(play, truthOf(play, [cell]));
	}
	return play.status === 'won' ? withFindings(play, truthOf(play)) : play;
}

/** The room's foe stands on its old board, with as much of its health as is left of that. */
function resumeFight(scene: Scene, card: Card, {room}: OldRun): void {
	const boards = room.kept.puzzles.map(({play}) => readied(play, room.runes));
	const parts = card.parts.map((part, index) => ({...part, rules: boards[index]?.room.rules ?? part.rules}));
	const rooms = boards.map(play => play.room);
	startFight({...scene, rules: {...rules, deal: key => rooms.shift() ?? rules.deal(key)}}, {...card, parts});
	const fight = scene.run.fight as Fight;
	for (const [index, head] of fight.heads.entries()) {
		const play = boards[index];
		if (!play) continue;
		const share = truthOf(play).safe.length / Math.max(1, truthOf(head.play).safe.length);
		// A guardian must still fall to a blow, for its shard and the amulet.
		const health = Math.max(
			Number(card.kind === 'den' && isLastHead(fight, head)),
			Math.ceil(head.health * Math.min(1, share)),
		);
		Object.assign(head, {play, health, mark: undefined, nextMark: undefined, parry: undefined});
		if (play.status === 'playing') aim(scene, fight, head);
	}
	if (fight.heads.every(({health}) => health === 0) && card.kind !== 'den') fight.isWon = true;
}

function carriedRun(old: OldRun, isPractice: boolean): {run: Delve; notice: string} {
	const {id, seed, daily, floorSize, held, depth, hearts, hasAmulet, status, kept, room} = old;
	const [hero] = idsAmong(rules.heroes, held);
	const rank = held.filter(each => each.startsWith('rank-')).length;
	const start = threshold(rules, {id, seed, daily, floorSize, hero, rank, practice: isPractice}).run;
	const pacts = idsAmong(rules.pacts, held);
	const had = held.filter(each => each !== hero && !pacts.includes(each) && !each.startsWith('rank-'));
	const ids = [
		...new Set(
			idsAmong(
				rules.relics,
				had.map(each => nearest[each] ?? each),
			),
		),
	];
	const relics = ids.slice(0, termsOf(rules, {...start, pacts}).slots).map(each => ({id: each, count: 0}));
	const refund = (had.length - relics.length) * priceOn(depth, rules.numbers.prices.relic);
	const lands = landsOf(old);
	const run: Delve = {
		...{...start, depth, hearts, hasAmulet, status, pacts, relics, lands, met: lands.map(({rule}) => rule)},
		...{gold: kept.gold + refund, shards: kept.shards, picks: kept.offers.length, picked: held.length},
		tally: {...start.tally, earned: old.score},
	};
	run.floor = floorOf(old, run);
	const scene = {rules, run, events: []};
	const card = old.exploration[room.at] === 'c' || status !== 'alive' ? undefined : cardAt(scene, room.at);
	if (card) resumeFight(scene, card, old);

	const nameOf = (each: string): string => byId(rules.relics, each).name;
	const swapped = had.filter(each => relics.some(relic => relic.id === nearest[each]));
	const sentences = [
		'The delve has new rules: every room is a fight, each leap strikes the foe, and hearts are your life.',
		'Your hero, relics and pacts work anew: see them under HERO, or by typing build.',
		swapped.length > 0 &&
			`You hold ${listed(swapped.map(each => `${nameOf(nearest[each] ?? '')} for ${each.replace('-', ' ')}`))}.`,
		refund > 0 && `${refund} gold makes up for what has no place.`,
		card && room.kept.puzzles.length === 0 && 'Lairs are gone, so this room has a fresh board.',
		run.fight?.isWon && 'The game makes the plain moves, and they have won this room.',
	];
	return {run, notice: sentences.filter(Boolean).join(' ')};
}

export function isOldDelve({kind, run}: JsonObject): boolean {
	return kind === 'run' && v.is(v.object({ruleset: v.literal('delve')}), run);
}

/** A stored play in today's form. One that is damaged is left as it is, for the session's check to refuse. */
export function carriedOver(entry: JsonObject): JsonObject {
	if (!isOldDelve(entry)) return entry;
	const parsed = v.safeParse(oldRunSchema(), entry.run);
	if (!parsed.success || !isRoom(parsed.output.plan, parsed.output.room.at)) return entry;
	const old = parsed.output;
	try {
		const {run, notice} = carriedRun(old, !!(entry.practice || old.kept.practice));
		const cursor = run.fight?.heads[0]?.play.room.open[0] ?? 0;
		const firstPacts = idsAmong(rules.pacts, old.origin.held);
		return {...entry, kind: 'delve', run, cursor, notice, firstPacts, isCarried: true};
	} catch (error) {
		if (error instanceof InputError) return entry;
		throw error;
	}
}
