import type {Point} from '../board/grid.js';

export const sides = ['N', 'E', 'S', 'W'] as const;
export type Side = (typeof sides)[number];

export const sideNames: Record<Side, string> = {N: 'north', E: 'east', S: 'south', W: 'west'};
export const opposite: Record<Side, Side> = {N: 'S', E: 'W', S: 'N', W: 'E'};
export const stepTo: Record<Side, Point> = {N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0]};

/** A pattern of doors is the sum of the bits of its sides: a number below 16. */
export type Pattern = number;
export const patternCount = 16;
export const bitOf: Record<Side, Pattern> = {N: 1, E: 2, S: 4, W: 8};

export function sidesOf(pattern: Pattern): Side[] {
	return sides.filter(side => pattern & bitOf[side]);
}
