import {type Cell, cellsOf, type Point, type Size} from '../../../../board/grid.js';
import {type TileSight, tileSightOf} from '../../../../board/tile-sight.js';
import type {Position} from '../../../../solver/sums/position.js';
import {positionIn} from '../encounters/logic.js';
import type {Ability} from '../model/ability.js';
import type {Run} from '../model/run.js';
import {type Offer, offersOf} from '../play/gifts.js';
import {abilitiesOf, obstacleTo} from '../play/use.js';
import type {Ruleset} from '../ruleset.js';
import {type LineTotals, type RoomView, roomOf, totalsOf} from './room-view.js';

export type BoardSight = Size & {
	readonly neighbours: readonly Point[];
	readonly tiles: readonly TileSight[];
	readonly totals?: LineTotals | undefined;
	/** For the solver. */
	readonly position: Position;
};

export type RoomSight = Omit<RoomView, 'board' | 'totals'> & {
	readonly at: Cell;
	/** Of the floor, inside the walls. */
	readonly width: number;
	readonly height: number;
	readonly boards: readonly [BoardSight];
};

type AbilitySight = Pick<Ability, 'id' | 'name' | 'description' | 'cost' | 'aim'> & {
	readonly obstacle?: string | undefined;
};

/** All that the player sees of a run but the map, as plain data. It holds no hidden mine, and no seed. */
export type RunSight = Pick<Run, 'status' | 'depth' | 'hearts' | 'charges' | 'hasAmulet'> & {
	readonly room: RoomSight;
	readonly gauges: readonly {
		readonly id: string;
		readonly label: string;
		readonly value: number;
		readonly most?: number;
	}[];
	readonly abilities: readonly AbilitySight[];
	readonly offers: readonly Offer[];
};

function boardSightOf({room: {board}, status}: Run): BoardSight {
	const {width, height, neighbours} = board.field;
	const tiles = cellsOf(board.field).map(cell => tileSightOf(board, cell, status === 'dead'));
	return {width, height, neighbours, tiles, totals: totalsOf(board), position: positionIn(board)};
}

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
