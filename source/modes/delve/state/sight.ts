import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {playOfKind} from '../../../app/play/screen.js';
import {rememberLast} from '../../../app/remember-last.js';
import type {RunAbility, RunRoom} from '../../../app/run/front.js';
import {centreOf} from '../../../board/grid.js';
import {delveSightOf, delveSummaryOf} from '../rules/index.js';
import type {Choice, DelveSight} from '../rules/sight.js';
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

/** Doors open in the middle of their walls once a fight is over, when no total stands there any longer. */
export function roomOfDelve(sight: DelveSight): RunRoom {
	const {width, height} = sight.fight?.board ?? bareRoom;
	const doors = choicesOf(sight, 'door').flatMap(({side, move}) =>
		side && move.type === 'go'
			? [{side, to: move.room, offset: (side === 'N' || side === 'S' ? width : height) >> 1}]
			: [],
	);
	const stairs = choicesOf(sight, 'stairs').length > 0 ? centreOf({width, height}) : undefined;
	return {width, height, doors, stairs, isCleared: isAtRest(sight)};
}

export function abilitiesOfDelve({powers}: DelveSight): RunAbility[] {
	return powers.map(({name, text, isAimed, obstacle}) => ({name, text, obstacle, aim: isAimed ? 'tile' : 'none'}));
}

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
