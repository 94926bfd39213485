import type {Cell} from '../../../../board/grid.js';
import {boardSightOf} from '../encounters/sum-board.js';
import type {Ability} from '../model/ability.js';
import type {Run} from '../model/run.js';
import type {BoardSight, DeathProof, Gauge} from '../model/seen.js';
import {type Offer, offersOf} from '../play/gifts.js';
import {abilitiesOf, obstacleTo} from '../play/use.js';
import type {Ruleset} from '../ruleset.js';
import {presentKind} from '../ruleset.js';
import {type RoomView, roomOf} from './room-view.js';

export type RoomSight = Omit<RoomView, 'board' | 'totals'> & {
	readonly at: Cell;
	/** Of the floor, inside the walls. */
	readonly width: number;
	readonly height: number;
	readonly boards: readonly [BoardSight];
};

export type AbilitySight = Pick<Ability, 'id' | 'name' | 'description' | 'cost' | 'aim'> & {
	readonly obstacle?: string | undefined;
};

/** All that the player sees of a run but the map, as plain data. It holds no hidden mine, and no seed. */
export type RunSight = Pick<Run, 'status' | 'depth' | 'hearts' | 'charges' | 'hasAmulet'> & {
	readonly room: RoomSight;
	readonly gauges: readonly Gauge[];
	readonly abilities: readonly AbilitySight[];
	readonly offers: readonly Offer[];
};

export function sightOf(ruleset: Ruleset, run: Run): RunSight {
	const {status, depth, hearts, charges, hasAmulet} = run;
	const {board, totals: _, ...room} = roomOf(ruleset, run);
	const {width, height} = board.field;
	return {
		status,
		depth,
		hearts,
		charges,
		hasAmulet,
		room: {...room, at: run.room.at, width, height, boards: [boardSightOf(run)]},
		gauges: [
			{id: 'hearts', label: 'Hearts', value: hearts},
			{id: 'charges', label: 'Charges', value: charges, most: run.maxCharges},
			{id: 'score', label: 'Score', value: run.score},
		],
		abilities: abilitiesOf(ruleset, run).map(({id, name, description, cost, aim}, slot) => ({
			id,
			name,
			description,
			cost,
			aim,
			obstacle: obstacleTo(ruleset, run, slot),
		})),
		offers: offersOf(ruleset, run),
	};
}

/** For a dead run. */
export function deathProofOf(ruleset: Ruleset, run: Run): DeathProof | undefined {
	return presentKind(ruleset, run).encounter.deathProof(run.room);
}
