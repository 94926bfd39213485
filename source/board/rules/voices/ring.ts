import type {Point} from '../../grid.js';
import type {Voice} from '../rule.js';
import {floorAround} from '../shape.js';

const clockwise: readonly Point[] = [
	[-1, -1],
	[0, -1],
	[1, -1],
	[1, 0],
	[1, 1],
	[0, 1],
	[-1, 1],
	[-1, 0],
];

export const needsRing: Voice['excludes'] = {part: 'reach', because: 'its runs go round the eight tiles beside a clue'};

/** The floor round a clue, clockwise. The form is each tile's place in the ring, so rock and the edge leave gaps. */
export const readRing: Voice['read'] = (shape, cell) => {
	const places = clockwise.map(offset => floorAround(shape, cell, [offset]));
	return {tiles: places.flat(), form: places.flatMap((tiles, place) => tiles.map(() => place))};
};

/** The length of each unbroken run of traps. */
export function runsOf(form: readonly number[], traps: number): number[] {
	const ring = clockwise.map(() => '.');
	form.forEach((place, index) => {
		if ((traps >> index) & 1) ring[place] = '*';
	});
	const gap = Math.max(0, ring.indexOf('.'));
	const fromGap = [...ring.slice(gap), ...ring.slice(0, gap)].join('');
	return (fromGap.match(/\*+/g) ?? []).map(run => run.length);
}
