import type {Cell} from '../../../board/grid.js';
import {pick, sample} from '../../../board/random.js';
import {maskOf, rock} from '../../../board/rules/shape.js';
import {InputError} from '../../../text/input-error.js';
import {broken} from '../engine/table.js';
import {type Ground, groundOf} from './draft.js';
import type {Job} from './job.js';

const layingTries = 20;
const shiftingTries = 60;
const mostShifted = 4;
/** How far the number of traps may drift from the one asked for, as a share of it. */
const drift = 0.12;

function holds({frame}: Job, piece: number, traps: Uint8Array, count: number): boolean {
	const tiles = frame.tiles[piece]!;
	return frame.piecesOf(count)[piece]![0]!.forced((1 << tiles.length) - 1, maskOf(tiles, traps)) !== broken;
}

/** Whether the law holds as a whole, and in each piece that reads one of these tiles. */
function isLawful(job: Job, traps: Uint8Array, tiles: readonly Cell[], count: number): boolean {
	const {readers, firstPiece, rules, shape} = job.frame;
	for (const tile of tiles) {
		for (let at = readers[tile]!.length - 2; readers[tile]![at]! >= firstPiece; at -= 2) {
			if (!holds(job, readers[tile]![at]!, traps, count)) return false;
		}
	}
	return !rules.law?.breach?.(shape, traps, count);
}

function layTraps(job: Job): Uint8Array {
	const {frame, random, trapCount} = job;
	const {shape, floor, rules} = frame;
	for (let tries = 0; tries < layingTries && floor.length > 0; tries++) {
		const traps = new Uint8Array(frame.area);
		const laid = rules.law?.lay(shape, trapCount, random) ?? sample(random, floor, trapCount);
		for (const cell of laid) traps[cell] = 1;
		for (let piece = frame.firstPiece; piece < frame.count; piece++) {
			if (!holds(job, piece, traps, laid.length)) traps[pick(random, frame.tiles[piece]!)]! ^= 1;
		}
		const count = traps.reduce((sum, trap) => sum + trap, 0);
		if (count > 0 && count < floor.length && isLawful(job, traps, floor, count)) return traps;
	}
	throw new InputError(`There is too little floor for the traps of ${rules.ids.join('+')}.`);
}

/** Keeps what it can of the fog, and adds to it up to the rules' share. */
export function fogOver(job: Job, traps: Uint8Array, before: readonly Cell[], lights: readonly Cell[]): Cell[] {
	const {frame, random} = job;
	if (frame.rules.fogShare === 0) return [];
	const safe = frame.floor.filter(cell => !traps[cell]);
	const size = Math.round(safe.length * frame.rules.fogShare);
	const kept = before.filter(cell => !traps[cell]).slice(0, size);
	const clear = safe.filter(cell => !kept.includes(cell) && !lights.includes(cell));
	return [...kept, ...sample(random, clear, size - kept.length)];
}

export function layGround(job: Job): Ground {
	const traps = layTraps(job);
	return groundOf(job, traps, fogOver(job, traps, [], []));
}

/** A few tiles in a string. */
function wander({frame, random}: Job, from: Cell): Cell[] {
	const tiles: Cell[] = [];
	for (
		let left = 1 + random.below(mostShifted), tile = from;
		left > 0;
		left--, tile = pick(random, frame.beside[tile]!)
	) {
		tiles.push(tile);
	}
	return tiles;
}

/** A lawful layout that differs in a few tiles, from one of `near` on, and has no trap on a light. */
export function shiftTraps(
	job: Job,
	ground: Ground,
	lights: readonly Cell[],
	near: readonly Cell[],
): Ground | undefined {
	const {frame, random, trapCount} = job;
	const leeway = Math.max(2, trapCount * drift, Math.abs(ground.trapCount - trapCount));
	const traps = ground.traps.slice();
	for (let tries = 0; tries < shiftingTries; tries++) {
		const tiles: Cell[] = [];
		let count = ground.trapCount;
		const from = pick(random, near);
		for (const tile of frame.rules.law?.shift?.(frame.shape, traps, from, random) ?? wander(job, from)) {
			if (tiles.includes(tile) || frame.shape.tiles[tile] === rock || lights.includes(tile)) continue;
			tiles.push(tile);
			traps[tile]! ^= 1;
			count += traps[tile] ? 1 : -1;
		}
		if (tiles.length > 0 && count > 1 && Math.abs(count - trapCount) <= leeway && isLawful(job, traps, tiles, count)) {
			return groundOf(job, traps, fogOver(job, traps, ground.fog, lights), ground);
		}
		for (const changed of tiles) traps[changed]! ^= 1;
	}
	return undefined;
}
