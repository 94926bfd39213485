import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {playOfKind} from '../../../app/play/screen.js';
import {rememberLast} from '../../../app/remember-last.js';
import type {RunAbility, RunRoom} from '../../../app/run/front.js';
import {areaOf, type Cell, cellsOf, centreOf, distanceBetween} from '../../../board/grid.js';
import {settled} from '../rules/board.js';
import {delveSightOf, delveSummaryOf, ruleset} from '../rules/index.js';
import {obstacleToAiming, wieldersOf} from '../rules/powers.js';
import {facedIn} from '../rules/scene.js';
import type {Choice, DelveSight, PowerSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {bareRoom} from '../stored.js';

export const delveSeen = rememberLast((run: Delve) => delveSightOf(run));
export const summarySeen = rememberLast((run: Delve) => delveSummaryOf(run));

export const delvePlayOf = playOfKind('delve', 'the delve');

export function delveIn(state: AppState): DelveSight {
	return delveSeen(delvePlayOf(state).run);
}

/** There is nothing to dig: what is left is to choose. */
export function isAtRest({fight}: DelveSight): boolean {
	return !fight || fight.isWon === true || fight.isWaiting;
}

export function choicesOf({choices}: DelveSight, ...types: Choice['type'][]): Choice[] {
	return choices.filter(({type}) => types.includes(type));
}

const mostDoors = 4;

/** The doors worth weighing: a way to the guardian, then one room of each sort, then more fights that pay. The map has them all. */
export function fewDoors(sight: DelveSight): Choice[] {
	const doors = choicesOf(sight, 'door');
	const sortOf = ({behind, isOnTheWay}: Choice): string => (isOnTheWay && behind?.card ? 'way' : `${behind?.kind}`);
	const isFirst = (door: Choice): boolean => doors.find(other => sortOf(other) === sortOf(door)) === door;
	const rankOf = (door: Choice): number =>
		door === doors.find(({isOnTheWay}) => isOnTheWay)
			? 0
			: isFirst(door) && sortOf(door) !== 'hall'
				? 1
				: door.isOnTheWay
					? 2
					: 3;
	const kept = doors
		.filter(door => door.isOnTheWay || (door.behind?.card?.isLit ?? isFirst(door)))
		.sort((a, b) => rankOf(a) - rankOf(b));
	return doors.filter(door => kept.slice(0, mostDoors).includes(door));
}

/** The open tile nearest the middle: the key that took the door may be pressed once too often, and must dig nothing. */
export function footholdIn({fight}: DelveSight): Cell {
	if (!fight) return areaOf(bareRoom) - 1 - (bareRoom.width >> 1);
	const {board} = fight;
	const distance = (cell: Cell): number => distanceBetween(board, cell, centreOf(board));
	return (
		cellsOf(board)
			.filter(cell => board.tiles[cell]?.state === 'open')
			.sort((a, b) => distance(a) - distance(b))[0] ?? 0
	);
}

/** Doors open in the middle of their walls once a fight is over, when no total stands there any longer. */
export function roomOfDelve(sight: DelveSight): RunRoom {
	const {width, height} = sight.fight?.board ?? bareRoom;
	const doors = choicesOf(sight, 'door').flatMap(({side, move}) =>
		side && move.type === 'go'
			? [{side, to: move.room, offset: (side === 'N' || side === 'S' ? width : height) >> 1}]
			: [],
	);
	const stairs =
		choicesOf(sight, 'stairs').length > 0 ? (sight.fight ? footholdIn(sight) : centreOf(bareRoom)) : undefined;
	return {width, height, doors, stairs, isCleared: isAtRest(sight)};
}

const powerRelics = ruleset.relics.filter(({power}) => power);

/** The hero's power is on 1, and each relic's has a digit of its own, whatever else is held. */
const slotOf = ({id}: PowerSight): number => 1 + powerRelics.findIndex(relic => relic.id === id);

export function powerIn({powers}: DelveSight, slot: number): PowerSight | undefined {
	return powers.find(power => slotOf(power) === slot);
}

export function abilitiesOfDelve({powers}: DelveSight): RunAbility[] {
	return powers.map(power => ({...power, slot: slotOf(power), aim: power.isAimed ? 'tile' : 'none'}));
}

/** Each tile at which a power may be aimed, with the tiles that it would act on. */
export const aimsOf = rememberLast((run: Delve, slot: number): ReadonlyMap<Cell, readonly Cell[]> => {
	const {power} = wieldersOf({rules: ruleset, run}).find(({id}) => id === powerIn(delveSeen(run), slot)?.id) ?? {};
	const play = run.fight && settled(facedIn(run.fight));
	if (!power || !play) return new Map();
	const cells = cellsOf(play.room).filter(cell => obstacleToAiming(play, power, cell) === undefined);
	return new Map(cells.map(cell => [cell, power.uncovers?.(cell, play.room) ?? [cell]]));
});

/** The board that is shown is an earlier one: that of a proof being read, or of a blow that was missed. */
export function isLookingBack({spotlight, missedAt}: PlayScreen): boolean {
	return spotlight?.reading !== undefined || missedAt !== undefined;
}

export type Offering = Exclude<Choice['type'], 'onward' | 'pass'>;

/** What a room at rest asks next. Wares come before the doors only while the player `isBrowsing`. */
export function nextOffering(sight: DelveSight, isBrowsing = false): Offering {
	const order: Offering[] = ['relic', ...(isBrowsing ? ['ware' as const] : []), 'stairs'];
	return order.find(each => choicesOf(sight, each).length > 0) ?? 'door';
}
