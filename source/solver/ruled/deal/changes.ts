import type {Cell} from '../../../board/grid.js';
import {pick, sample} from '../../../board/random.js';
import {type Draft, groundOf} from './draft.js';
import type {Job} from './job.js';
import {fogOver, shiftTraps} from './lay.js';

// The small changes by which drafts are varied. Any of them may leave a draft unfair.

/** Lights one of these tiles, if any has a clue to show. */
export function withLight({random}: Job, {ground, lights}: Draft, cells: readonly Cell[]): Draft | undefined {
	const dark = cells.filter(
		cell => ground.shown[cell] !== null && !ground.fog.includes(cell) && !lights.includes(cell),
	);
	return dark.length > 0 ? {ground, lights: [...lights, pick(random, dark)]} : undefined;
}

export function withoutLight({random}: Job, {ground, lights}: Draft): Draft {
	return {ground, lights: lights.toSpliced(random.below(lights.length || 1), 1)};
}

/** The fog moves to one of `onto` if it can, or else anywhere. */
export function withFogMoved(job: Job, {ground, lights}: Draft, onto: readonly Cell[] = []): Draft {
	const clear = onto.filter(cell => !ground.fog.includes(cell));
	const kept = sample(job.random, ground.fog).slice(1);
	const fog = fogOver(job, ground.traps, clear.length > 0 ? [pick(job.random, clear), ...kept] : kept, lights);
	return {ground: groundOf(job, ground.traps, fog, ground), lights};
}

export function withTrapsMoved(job: Job, {ground, lights}: Draft, near: readonly Cell[]): Draft | undefined {
	const shifted = shiftTraps(job, ground, lights, near);
	return shifted && {ground: shifted, lights};
}

/** Rolls once. Each call takes the next so many chances in a hundred, and says whether the roll is among those so far. */
export function rolled({random}: Job): (chance: number) => boolean {
	let roll = random.below(100);
	return chance => {
		roll -= chance;
		return roll < 0;
	};
}
