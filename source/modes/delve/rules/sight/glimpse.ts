import type {Cell} from '../../../../board/grid.js';
import {rulesOf} from '../../../../board/rules/combine.js';
import {siteOf} from '../../../../run/floors/rooms.js';
import {isCleared, isVisited, type Level} from '../../../../run/model/run.js';
import {banOn} from '../../../../run/play/hooks.js';
import {mayLeave} from '../../../../run/play/travel.js';
import type {Scene} from '../../../../run/ruleset/piece.js';
import {kindAt} from '../../../../run/ruleset/ruleset.js';
import type {Colour} from '../../../../run/ruleset/traits.js';
import {prizeWords} from '../laws/prizes.js';
import {tollTo} from '../laws/torch.js';
import type {Card, DelveKind, PrizeType} from '../model/pieces.js';
import {delve} from '../ruleset.js';
import {isShrineSpent} from '../trade/shrine.js';

export type RoomType = 'hall' | 'chest' | 'vault' | 'lair' | 'shop' | 'shrine' | 'stairs';

/** What a door, or the map, shows of a room that has been seen. */
export type Glimpse = {
	readonly at: Cell;
	readonly type: RoomType;
	/** Such as "Liars", "Lair" or "The Sphinx". */
	readonly title: string;
	/** How it is won, or what it is for. */
	readonly goal: string;
	readonly colour: Colour;
	/** None in a shop, a shrine or a plain lair. */
	readonly rules: readonly {readonly id: string; readonly name: string; readonly line: string}[];
	/** From 1 to 5; 0 where there is no board. */
	readonly grade: number;
	readonly prize?: PrizeType | undefined;
	/** Such as "6 gold", "a relic" or "wares". */
	readonly reward: string;
	readonly isVisited: boolean;
	readonly isCleared: boolean;
	/** A shrine whose one bargain has been struck. */
	readonly isSpent: boolean;
	/** The torch that slipping through to it would burn, besides its own. */
	readonly toll: number;
};

export function delveKindAt({plan}: Level, at: Cell): DelveKind {
	return kindAt(delve, plan, at) as DelveKind;
}

export function typeOf({isExit, id}: Pick<DelveKind, 'isExit' | 'id'>): RoomType {
	return isExit ? 'stairs' : (id as RoomType);
}

export function cardAt(level: Level, at: Cell): Card | undefined {
	return delveKindAt(level, at).own?.card(siteOf(delve, level, at));
}

export function glimpseOf(scene: Scene, at: Cell): Glimpse {
	const {run} = scene;
	const kind = delveKindAt(run, at);
	const card = cardAt(run, at);
	const type = typeOf(kind);
	const rules = card && !kind.monsters ? rulesOf(card.rules).all.map(({id, name, line}) => ({id, name, line})) : [];
	const own = type === 'hall' ? rules.map(({name}) => name).join(' + ') : type.charAt(0).toUpperCase() + type.slice(1);
	const isForsworn = card?.prize === 'heart' && scene.ask('healing', {isGuardian: false}, 1) === 0;
	return {
		at,
		type,
		title: kind.own?.guardian?.name ?? own,
		goal: kind.rule,
		colour: kind.colour,
		rules,
		grade: card?.grade ?? 0,
		prize: card?.prize,
		reward: isForsworn ? 'nothing' : card ? prizeWords(card) : kind.reward,
		isVisited: isVisited(run, at),
		isCleared: isCleared(run, at),
		isSpent: isShrineSpent(run, at),
		toll: tollTo(scene, at),
	};
}

/** Why the hero cannot now go to a room to which a way is known. */
export function obstacleToGoing({run}: Scene, room: Cell): string | undefined {
	return mayLeave(delve, run) ? banOn(delve, run, {type: 'go', room}) : 'The doors stay shut until the guardian falls.';
}
