import type {Cell} from '../../../board/grid.js';
import {pick, sample} from '../../../board/random.js';
import {type Draft, groundOf, type Job} from './draft.js';
import {fogOver, shiftTraps} from './lay.js';
import {canLight} from './lights.js';
import type {Rating} from './rate.js';

/** How often in a hundred each change is tried. Otherwise traps move, and `atLull` of aimed moves go to the longest lull. */
const odds = {addLight: 50, dropLight: 10, moveLight: 15, moveFog: 15, atLull: 50};

/** A draft with one small change, which may well leave it unfair. */
export function varied(job: Job, {ground, lights}: Draft, rating: Rating): Draft | undefined {
	const {frame, random, target} = job;
	const isTooHard = rating.forced.length > target.forced.most;
	const movable = lights.filter(cell => !job.lit.includes(cell));
	const withOneOf = (kept: readonly Cell[], cells: readonly Cell[]): Draft | undefined => {
		const dark = cells.filter(cell => !lights.includes(cell) && canLight(job, ground, cell));
		return dark.length > 0 ? {ground, lights: [...kept, pick(random, dark)]} : undefined;
	};
	const roll = random.below(100);
	if (isTooHard && roll < odds.addLight) {
		const hard = pick(random, rating.forced);
		return withOneOf(lights, [hard, ...frame.beside[hard]!]);
	}
	if (roll < odds.dropLight + odds.moveLight && movable.length > 0) {
		const light = pick(random, movable);
		const kept = lights.filter(cell => cell !== light);
		return roll < odds.dropLight && kept.length > 0 ? {ground, lights: kept} : withOneOf(kept, frame.floor);
	}
	if (roll >= 100 - odds.moveFog && ground.fog.length > 0) {
		const fog = fogOver(job, ground.traps, sample(random, ground.fog).slice(1), lights);
		return {ground: groundOf(job, ground.traps, fog, ground), lights};
	}
	const spots = isTooHard ? rating.forced : random.below(100) < odds.atLull ? rating.longestLull : rating.narrows;
	const isAimed = spots.length > 0 && random.below(100) < job.aiming;
	const near = isAimed ? spots.flatMap(cell => frame.beside[cell]!) : frame.floor;
	const shifted = shiftTraps(job, ground, lights, near);
	return shifted && {ground: shifted, lights};
}
