import type {Cell, Size} from '../../../../board/grid.js';
import type {Run} from '../../../../run/model/run.js';
import {sceneOf} from '../../../../run/play/hooks.js';
import {kindsOnFloor} from '../../../../run/ruleset/ruleset.js';
import {type MapCell, mapOf} from '../../../../run/sight/map.js';
import {listed} from '../../../../text/phrases.js';
import {delve} from '../ruleset.js';
import {type Glimpse, glimpseOf, obstacleToGoing, type RoomType, typeOf} from './glimpse.js';

export type DelveMapCell = Pick<MapCell, 'state' | 'isPresent' | 'doors' | 'isReachable'> & {
	/** What it could still be. */
	readonly types: readonly RoomType[];
	/** Its title once it is seen; before that "lair or shop", "stairs?" or "?". Empty for rock. */
	readonly words: string;
	readonly mayHoldStairs: boolean;
	/** For a cleared room: the steps to the stairs along rows and columns, such as "3-4 away". */
	readonly draught?: {readonly least: number; readonly most: number; readonly words: string} | undefined;
	readonly glimpse?: Glimpse | undefined;
	/** Why a room to which a way is known is not reachable now. */
	readonly obstacle?: string | undefined;
};

export type DelveMap = Size & {
	/** Row by row; the index is the `room` of a "go" move. */
	readonly cells: readonly DelveMapCell[];
	readonly present: Cell;
	readonly stairsPlaces: readonly Cell[];
	/** Such as "The stairs are in one of 3 places." */
	readonly summary: string;
	/** The public rules by which a floor is laid, a sentence each. */
	readonly legend: readonly string[];
};

function guessWords(types: readonly RoomType[], mayHoldStairs: boolean): string {
	if (types.length === 1) return types.join('');
	if (mayHoldStairs) return 'stairs?';
	return types.length === 2 ? listed(types, 'or') : '?';
}

function draughtOf(most: number | undefined, span: number, {width, height}: Size): DelveMapCell['draught'] {
	if (!most || span >= width + height) return undefined;
	const least = most - span + 1;
	return {least, most, words: `${least === most ? most : `${least}-${most}`} away`};
}

/** Apart from `delveSightOf`, because a large floor takes a while to work out. */
export function delveMapOf(run: Run): DelveMap {
	const scene = sceneOf(delve, run);
	const {width, height, present, stairsPlaces, cells} = mapOf(delve, run);
	const span = scene.ask('draught', {}, 1);
	const sightOfCell = ({state, isPresent, doors, isReachable, kinds, draught}: MapCell, at: Cell): DelveMapCell => {
		const mayHoldStairs = stairsPlaces.includes(at);
		const types = stairsPlaces.length === 1 && mayHoldStairs ? (['stairs'] as const) : kinds.map(typeOf);
		const glimpse = state === 'seen' || state === 'cleared' ? glimpseOf(scene, at) : undefined;
		const obstacle = isReachable ? obstacleToGoing(scene, at) : undefined;
		return {
			...{state, isPresent, doors, types, mayHoldStairs, glimpse, obstacle},
			isReachable: isReachable && obstacle === undefined,
			words: state === 'rock' ? '' : (glimpse?.title ?? guessWords(types, mayHoldStairs)),
			draught: draughtOf(draught, span, run.plan),
		};
	};
	return {
		...{width, height, present, stairsPlaces},
		cells: cells.map(sightOfCell),
		summary:
			stairsPlaces.length > 1
				? `The stairs are in one of ${stairsPlaces.length} places.`
				: 'You know where the stairs are.',
		legend: [
			'A room that is won shows its draught: about how many steps away the stairs are.',
			'Steps go along rows and columns, through walls and rock.',
			'To go on through an unfinished room burns one more room of torch.',
			...kindsOnFloor(delve, run).flatMap(kind => kind.legend ?? []),
		],
	};
}
