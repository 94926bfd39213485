import type {Cell} from '../../../board/grid.js';
import {pick} from '../../../board/random.js';
import {rolled, withFogMoved, withLight, withoutLight, withTrapsMoved} from './changes.js';
import type {Draft} from './draft.js';
import type {Job} from './job.js';
import type {Trail} from './trail.js';
import type {Leg} from './way.js';

/** How often in a hundred each change is tried. Otherwise traps move anywhere. */
const odds = {
	addLight: 4,
	addLightIfHard: 25,
	dropLight: 4,
	moveLight: 8,
	moveFog: 12,
	inLull: 36,
	atLeap: 20,
};

const fewestUnread = 3;

/** The tiles in and round a leg that no earlier clue reads. A change there spares the legs before, and is quick to rate. */
function unreadBefore({frame}: Job, {legs, lights, ground}: Trail, leg: Leg): Cell[] {
	const around = (clues: readonly Cell[]): Set<Cell> => new Set(clues.flatMap(cell => [cell, ...frame.tiles[cell]!]));
	const opened = [...lights, ...legs.slice(0, (legs as readonly Leg[]).indexOf(leg)).flatMap(({dug}) => dug)];
	const read = around(opened.filter(cell => !ground.fog.includes(cell)));
	return [...around(leg.dug)].filter(cell => !read.has(cell));
}

/** A draft with one small change, most often in the longest Tidy, or where a leap might be deeper. */
export function varied(job: Job, trail: Trail, isTooHard: boolean): Draft | undefined {
	const {frame, random} = job;
	const {legs, ground, lights} = trail;
	const rolls = rolled(job);
	const near = (cells: readonly Cell[]): readonly Cell[] => (cells.length > 0 ? cells : frame.floor);
	const readBy = (clues: readonly Cell[]): readonly Cell[] => near(frame.tiles[pick(random, near(clues))]!);
	const leaps = legs.slice(1).map(({dug}) => dug[0]!);
	if (rolls(isTooHard ? odds.addLightIfHard : odds.addLight)) {
		const leap = pick(random, near(leaps));
		return withLight(job, trail, [leap, ...frame.beside[leap]!]);
	}
	if (lights.length > 1 && rolls(odds.dropLight)) return withoutLight(job, trail);
	if (rolls(odds.moveLight)) return withLight(job, withoutLight(job, trail), frame.floor);
	const lull = legs.reduce((most, leg) => (leg.dug.length > most.dug.length ? leg : most));
	if (ground.fog.length > 0 && rolls(odds.moveFog)) return withFogMoved(job, trail, lull.dug);
	if (rolls(odds.inLull)) {
		const unread = unreadBefore(job, trail, lull);
		return withTrapsMoved(job, trail, unread.length >= fewestUnread ? unread : near(lull.dug));
	}
	return withTrapsMoved(job, trail, rolls(odds.atLeap) ? readBy(leaps) : frame.floor);
}
