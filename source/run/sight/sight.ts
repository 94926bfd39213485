import type {Cell} from '../../board/grid.js';
import type {Run} from '../model/run.js';
import type {BoardSight, Gauge, Option} from '../model/seen.js';
import {type Offer, offersOf} from '../play/gifts.js';
import {hooksIn, sceneOf} from '../play/hooks.js';
import {abilitiesOf, actionsIn, obstacleTo} from '../play/use.js';
import type {Ability} from '../ruleset/ability.js';
import {traitsOf} from '../ruleset/kind.js';
import type {Piece} from '../ruleset/piece.js';
import type {Ruleset} from '../ruleset/ruleset.js';
import type {KindTraits} from '../ruleset/traits.js';
import {type MapCell, type MapView, mapOf} from './map.js';
import {type DoorView, type Glimpse, glimpseOf, type RoomView, roomOf} from './room-view.js';

export type GlimpseSight = Omit<Glimpse, 'kind'> & {readonly kind: KindTraits};

export type RoomSight = Omit<RoomView, 'board' | 'kind' | 'doors' | 'totals'> & {
	readonly at: Cell;
	/** Of the floor, inside the walls. */
	readonly width: number;
	readonly height: number;
	readonly kind: KindTraits;
	readonly doors: readonly (Omit<DoorView, 'behind'> & {readonly behind?: GlimpseSight | undefined})[];
	readonly boards: readonly BoardSight[];
};

export type AbilitySight = Pick<Ability, 'id' | 'name' | 'description' | 'cost' | 'aim'> & {
	readonly obstacle?: string | undefined;
};

/** All that the player sees of a run but the map, as plain data. It holds no hidden mine, and no seed. */
export type RunSight = Pick<Run, 'status' | 'depth' | 'hearts' | 'charges' | 'hasAmulet'> & {
	readonly room: RoomSight;
	readonly gauges: readonly Gauge[];
	readonly abilities: readonly AbilitySight[];
	readonly held: readonly Pick<Piece, 'id' | 'name' | 'description'>[];
	readonly offers: readonly Offer[];
	readonly options: readonly Option[];
};

export type MapSight = Omit<MapView, 'cells'> & {
	readonly cells: readonly (Omit<MapCell, 'kinds'> & {
		readonly kinds: readonly KindTraits[];
		readonly glimpse?: GlimpseSight | undefined;
	})[];
};

function plainGlimpse(glimpse: Glimpse): GlimpseSight {
	return {...glimpse, kind: traitsOf(glimpse.kind)};
}

function roomSightOf(ruleset: Ruleset, run: Run): RoomSight {
	const {board, kind, doors, totals: _, ...rest} = roomOf(ruleset, run);
	return {
		...rest,
		at: run.room.at,
		width: board.field.width,
		height: board.field.height,
		kind: traitsOf(kind),
		doors: doors.map(door => ({...door, behind: door.behind && plainGlimpse(door.behind)})),
		boards: kind.encounter.boards(sceneOf(ruleset, run)),
	};
}

export function sightOf(ruleset: Ruleset, run: Run): RunSight {
	const {status, depth, hearts, charges, hasAmulet} = run;
	const scene = sceneOf(ruleset, run);
	return {
		status,
		depth,
		hearts,
		charges,
		hasAmulet,
		room: roomSightOf(ruleset, run),
		gauges: [
			{id: 'hearts', label: 'Hearts', value: hearts},
			{id: 'charges', label: 'Charges', value: charges, most: run.maxCharges},
			{id: 'score', label: 'Score', value: run.score},
			...hooksIn(ruleset, run).flatMap(({gauges}) => gauges?.(scene) ?? []),
		],
		abilities: abilitiesOf(ruleset, run).map(({id, name, description, cost, aim}, slot) => ({
			id,
			name,
			description,
			cost,
			aim,
			obstacle: obstacleTo(ruleset, run, slot),
		})),
		held: ruleset.pieces.flatMap(({id, name, description}) => (run.held?.includes(id) ? {id, name, description} : [])),
		offers: offersOf(ruleset, run),
		options: actionsIn(ruleset, run).flatMap(action => action.options(scene)),
	};
}

/** Apart from the rest, because a large floor takes a while to work out. */
export function mapSightOf(ruleset: Ruleset, run: Run): MapSight {
	const map = mapOf(ruleset, run);
	const traits = new Map(ruleset.kinds.map(kind => [kind, traitsOf(kind)]));
	const cells = map.cells.map((cell, room) => ({
		...cell,
		kinds: cell.kinds.flatMap(kind => traits.get(kind) ?? []),
		glimpse: cell.state === 'seen' ? plainGlimpse(glimpseOf(ruleset, run, room)) : undefined,
	}));
	return {...map, cells};
}
