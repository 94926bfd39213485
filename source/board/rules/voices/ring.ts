import type {Rule, Voice} from '../rule.js';
import {floorAround} from '../shape.js';

export function needsRing(other: Rule): string | undefined {
	return other.part === 'reach' && !other.ring ? 'its runs go round the tiles that touch a clue' : undefined;
}

/** The floor round a clue, clockwise. The form is 1 for a tile that follows on from the last, with no rock or edge between. */
export const readRing: Voice['read'] = (shape, cell, _around, {ring}) => {
	const places = ring?.(shape, cell).map(offset => floorAround(shape, cell, [offset])) ?? [];
	return {tiles: places.flat(), form: places.flatMap((tiles, at) => tiles.map(() => places.at(at - 1)?.length ?? 0))};
};

/** The length of each unbroken run of traps. */
export function runsOf(form: readonly number[], traps: number): number[] {
	const {length: size} = form;
	const isTrap = (at: number): boolean => ((traps >> (at % size)) & 1) === 1;
	const goesOn = (at: number): boolean => form[at % size] === 1 && isTrap(at) && isTrap(at + size - 1);
	const runs: number[] = [];
	for (let start = 0; start < size; start++) {
		if (!isTrap(start) || goesOn(start)) continue;
		let length = 1;
		while (goesOn(start + length)) length++;
		runs.push(length);
	}
	// A full ring has no start.
	return runs.length === 0 && traps !== 0 ? [size] : runs;
}
