import type {Cell} from '../../../../board/grid.js';
import {beside} from '../../../../run/floors/plan.js';
import {insideDoor} from '../../../../run/floors/shell.js';
import type {Door} from '../../../../run/model/room.js';
import {isCleared, type Run} from '../../../../run/model/run.js';
import type {Gauge} from '../../../../run/model/seen.js';
import type {Act, RunMove} from '../../../../run/model/turn.js';
import {banOn, hooksIn, sceneOf} from '../../../../run/play/hooks.js';
import {abilitiesOf, obstacleTo} from '../../../../run/play/use.js';
import type {Aim} from '../../../../run/ruleset/ability.js';
import type {Scene} from '../../../../run/ruleset/piece.js';
import {landOf, landsOnOffer} from '../biomes.js';
import {isLair} from '../boards.js';
import {relicsAmong, slotsIn} from '../build.js';
import {hasCrown, lightIn, multiplierAt, torchOf} from '../effects.js';
import {freeRunes} from '../heroes/probe.js';
import {fullTorch} from '../laws/descent.js';
import {floorState, gold, isPractice, offers, row, shards} from '../model/state.js';
import {numbers} from '../numbers.js';
import {delve} from '../ruleset.js';
import {isShop, obstacleToBuying, waresIn} from '../trade/market.js';
import {needsSlot} from '../trade/relic-choice.js';
import {hasFloorShard, shardPrices} from '../trade/shards.js';
import type {Ware} from '../trade/ware.js';
import {
	type BuildSight,
	buildSightOf,
	type LandSight,
	landSight,
	type PieceSight,
	type RelicSight,
	relicSight,
} from './build.js';
import {delveKindAt, type Glimpse, glimpseOf, obstacleToGoing} from './glimpse.js';
import {type FloorSight, floorSightOf} from './room.js';

/** With an obstacle it is shown, but its move would be refused for that reason. */
type Choice<Move extends RunMove> = {readonly move: Move; readonly obstacle?: string | undefined};

/** Where `needsSlot` is set, append to the move's `values` the slot of the relic to give up. */
export type WareSight = Omit<Ware, 'give'> & Choice<Act> & {readonly needsSlot: boolean};
export type OfferSight = RelicSight & Choice<Act> & {readonly needsSlot: boolean};
export type DoorSight = Door & Choice<RunMove> & {readonly inside: Cell; readonly behind: Glimpse};

/** By slot, for the "use" move: the Probe, and then the hero's own. */
export type DelveAbility = PieceSight & {
	readonly aim: Aim;
	readonly charges: number;
	readonly hearts: number;
	readonly obstacle?: string | undefined;
};

export type DelveRoom = Glimpse &
	FloorSight & {
		readonly isDark: boolean;
		readonly doors: readonly DoorSight[];
		readonly runes: readonly Cell[];
		/** Those on which a Probe would cost no heart. */
		readonly freeRunes: readonly Cell[];
	};

/** All that a screen or a bot needs but the map. It holds no hidden trap, and no seed. */
export type DelveSight = Pick<Run, 'status' | 'depth' | 'hearts' | 'charges' | 'maxCharges' | 'hasAmulet' | 'score'> &
	LandSight &
	BuildSight & {
		readonly isPractice: boolean;
		readonly hasCrown: boolean;
		readonly gold: number;
		/** The leaps in a row, the last of them, and what the next would be multiplied by. */
		readonly streak: number;
		readonly lastLeap?: Cell | undefined;
		readonly multiplier: number;
		/** The new rooms that it will still light, and those of a fresh one. Oil can take it above that. */
		readonly torch: {
			readonly left: number;
			readonly full: number;
			/** The share of its gold that a dark room pays. */
			readonly darkShare: number;
		};
		/** `prices` is by floor. The crown is out of reach once a floor has been left without its shard. */
		readonly shards: {readonly held: number; readonly prices: readonly number[]; readonly isCrownInReach: boolean};
		readonly relicSlots: number;
		/** Further figures of this hero or room, such as armour or what a chest holds. */
		readonly gauges: readonly Gauge[];
		readonly abilities: readonly DelveAbility[];
		/** Why Tidy, hints or flags are forbidden to this hero. */
		readonly bans: Readonly<Record<'tidy' | 'hint' | 'flag', string | undefined>>;
		readonly room: DelveRoom;
		/** The choice of relics that waits; the act "pass" declines it. It hinders nothing but the stairs. */
		readonly offers: readonly OfferSight[];
		/** Of a shop, a shrine, or a den whose guardian has fallen. */
		readonly wares: readonly WareSight[];
		/** In a shop, by slot. */
		readonly sales: readonly (RelicSight & Choice<Act> & {readonly gold: number})[];
		/** In a den whose guardian has fallen. */
		readonly ways: readonly (LandSight & Choice<RunMove>)[];
	};

const act = (verb: string, ...values: number[]): Act => ({type: 'act', verb, values});

function roomSightOf(scene: Scene): DelveRoom {
	const {run, board} = scene;
	const {at, doors, runes} = run.room;
	const standing = isLair(run.room) ? delveKindAt(run, at).encounter.standing(scene) : undefined;
	const glimpse = glimpseOf(scene, at);
	return {
		...glimpse,
		...floorSightOf(scene, standing?.lair, standing?.trapsLeft ?? 0),
		isDark: glimpse.grade > 0 && !floorState.of(run).lit.includes(at) && lightIn(scene) < 1,
		doors: doors.map(door => {
			const room = beside(run.plan, at, door.side) as Cell;
			const way = {move: {type: 'go', room} as const, obstacle: obstacleToGoing(scene, room)};
			return {...door, ...way, inside: insideDoor(board.field, door), behind: glimpseOf(scene, room)};
		}),
		runes,
		freeRunes: freeRunes(run),
	};
}

function choicesOf(scene: Scene): Pick<DelveSight, 'offers' | 'wares' | 'sales' | 'ways'> {
	const {run, kind} = scene;
	const isFull = needsSlot(scene);
	const below = kind.isExit && isCleared(run, run.room.at) ? landsOnOffer(run.seed, run.depth + 1) : [];
	return {
		offers: relicsAmong(offers.of(run)[0]).map((relic, index) => ({
			...relicSight(relic),
			move: act('take', index),
			needsSlot: isFull,
		})),
		wares: waresIn(scene).map((ware, index) => {
			const {give: _, ...shown} = ware;
			const move = act('buy', index);
			return {
				...shown,
				move,
				needsSlot: isFull && ware.kind === 'relic',
				obstacle: banOn(delve, run, move) ?? obstacleToBuying(scene, ware),
			};
		}),
		sales: relicsAmong(isShop(scene) ? run.held : []).map((relic, slot) => ({
			...relicSight(relic),
			move: act('sell', slot),
			gold: numbers.shop.sale,
		})),
		ways: below.map((land, way) => {
			const move = {type: 'descend', way} as const;
			return {...landSight(land), move, obstacle: banOn(delve, run, move)};
		}),
	};
}

export function delveSightOf(run: Run): DelveSight {
	const scene = sceneOf(delve, run);
	const {status, depth, hearts, charges, maxCharges, hasAmulet, score} = run;
	const {streak, last} = row.of(run);
	const held = shards.of(run);
	return {
		...{status, depth, hearts, charges, maxCharges, hasAmulet, score, streak},
		...landSight(landOf(run)),
		...buildSightOf(run),
		...choicesOf(scene),
		isPractice: isPractice.of(run),
		hasCrown: hasCrown(run),
		gold: gold.of(run),
		lastLeap: last,
		multiplier: multiplierAt(scene, streak),
		torch: {left: torchOf(run), full: fullTorch(scene), darkShare: scene.ask('light', {}, 0)},
		shards: {
			held,
			prices: shardPrices(scene),
			isCrownInReach: hasCrown(run) || (depth <= numbers.shards.length && held + Number(!hasFloorShard(run)) >= depth),
		},
		relicSlots: slotsIn(scene),
		gauges: hooksIn(delve, run).flatMap(({gauges}) => gauges?.(scene) ?? []),
		abilities: abilitiesOf(delve, run).map(({id, name, description, cost, aim}, slot) => ({
			...{id, name, aim, text: description, charges: cost},
			hearts: slot === 0 ? numbers.probeHearts : 0,
			obstacle: banOn(delve, run, {type: 'use', slot}) ?? obstacleTo(delve, run, slot),
		})),
		bans: {
			tidy: banOn(delve, run, act('tidy')),
			hint: banOn(delve, run, act('hint')),
			flag: banOn(delve, run, {type: 'flag', cell: 0}),
		},
		room: roomSightOf(scene),
	};
}
