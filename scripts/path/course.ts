import type {RuledRoom} from '../../source/board/rules/room.js';
import {type Sight, sightOf} from '../../source/board/rules/sight.js';
import {fullProof} from '../../source/room/explain/explain.js';
import {enterRoom} from '../../source/room/play.js';
import {easiestWay} from '../../source/room/review.js';
import {type Leap, leapsIn} from '../../source/solver/ruled/leaps/leaps.js';
import {ripple} from '../../source/solver/ruled/leaps/ripple.js';
import {ifSettled} from '../../source/solver/ruled/too-hard.js';

/** A position with no plain move: its shortest leaps, the one of them that is taken, and the tiles that this settles. */
export type Stand = {
	readonly sight: Sight;
	readonly easiest: readonly Leap[];
	readonly leap: Leap;
	readonly gain: number;
};

/** How a room goes for a player who always takes a shortest proof. `opening` is the tiles that are plain on entry. */
export type Course = {
	readonly room: RuledRoom;
	readonly opening: number;
	readonly waves: number;
	readonly stands: readonly Stand[];
};

export const hiddenIn = ({tiles}: Sight): number => tiles.split('.').length - 1;

/** Undefined for a room that needs a guess, or more leaps than this. */
export function courseOf(room: RuledRoom, mostLeaps = Infinity): Course | undefined {
	const entry = sightOf(room);
	const first = ripple(room, entry);
	const stands: Stand[] = [];
	for (let {sight} = first; hiddenIn(sight) > 0; ) {
		if (stands.length === mostLeaps) return undefined;
		const leaps = ifSettled(() => leapsIn(sight)) ?? [];
		const [leap] = leaps;
		if (!leap) return undefined;
		const next = ripple(room, sight, leap).sight;
		const easiest = leaps.filter(({length}) => length === leap.length);
		stands.push({sight, easiest, leap, gain: hiddenIn(sight) - hiddenIn(next)});
		sight = next;
	}
	return {room, opening: hiddenIn(entry) - hiddenIn(first.sight), waves: first.waves.length, stands};
}

export const longestIn = ({stands}: Course): number => Math.max(1, ...stands.map(({leap}) => leap.length));

/** The steps that WHY takes over the hardest leap. Few facts can hide many cases, as under a cipher. */
export function mostStepsIn({room}: Course): number {
	return Math.max(0, ...easiestWay(enterRoom(room)).map(({reason}) => (reason ? fullProof(reason).length : 0)));
}

/** The best room has its thought spread to the end, shows little on entry, leaps by its law, and does not repeat one trick. */
export function meritOf({room, opening, stands}: Course): number {
	const hidden = hiddenIn(sightOf(room));
	const lulls = [opening, ...stands.map(({gain}) => gain)].reduce((sum, gain) => sum + (gain / hidden) ** 2, 0);
	const tricks = stands.map(({leap}) =>
		String(leap.facts.map(fact => (fact.kind === 'clue' ? room.shown[fact.cell] : fact.kind)).sort()),
	);
	const variety = new Set(tricks).size / (tricks.length || 1);
	const lawful = stands.filter(({easiest}) => easiest.every(({facts}) => facts.some(({kind}) => kind === 'piece')));
	return (
		2 * variety + (4 * lawful.length) / (stands.length || 1) - 8 * lulls - (4 * room.open.length) / room.tiles.length
	);
}
