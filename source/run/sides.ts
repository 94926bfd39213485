import type {Point} from '../board/grid.js';

export const sides = ['N', 'E', 'S', 'W'] as const;
export type Side = (typeof sides)[number];

export const sideNames: Record<Side, string> = {N: 'north', E: 'east', S: 'south', W: 'west'};
export const opposite: Record<Side, Side> = {N: 'S', E: 'W', S: 'N', W: 'E'};
export const stepTo: Record<Side, Point> = {N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0]};

/** A pattern of doors is the sum of the bits of its sides: a number below 16. */
export type DoorPattern = number;
export const patternCount = 16;
export const bitOf: Record<Side, DoorPattern> = {N: 1, E: 2, S: 4, W: 8};

export function sidesOf(pattern: DoorPattern): Side[] {
	return sides.filter(side => pattern & bitOf[side]);
}

/** `offset` is the column of a door in the north or south wall, and the row of one in the east or west wall. */
export type Door = {readonly side: Side; readonly offset: number};
