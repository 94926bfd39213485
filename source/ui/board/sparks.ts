import type {Animation} from '../../app/animations.js';
import type {Tone} from '../../app/words.js';
import type {Point} from '../../board/grid.js';
import {bold, type Pen, styleOf} from '../../terminal/surface.js';
import type {Theme} from '../themes/theme.js';
import {grainAt} from './light.js';

type Burst = {
	readonly count: number;
	/** In tiles. */
	readonly reach: number;
	readonly tones: readonly Tone[];
	/** What a spark looks like as it cools. */
	readonly glyphs: string;
};

const bursts: Partial<Record<Animation['kind'], Burst>> = {
	leap: {count: 14, reach: 2.2, tones: ['yellow', 'white'], glyphs: "**+'."},

	hurt: {count: 10, reach: 1.6, tones: ['red'], glyphs: '**;,.'},
	death: {count: 30, reach: 4, tones: ['red', 'yellow', 'white'], glyphs: '##%*:.'},
};

/** Sparks that fly out from a tile, slow down and fall. A row is about two columns long. */
export function paintSparks(
	pen: Pen,
	theme: Theme,
	{kind, cell}: Animation,
	age: number,
	from: Point,
	tileWidth: number,
): void {
	const burst = bursts[kind];
	if (!burst) return;
	const {count, reach, tones, glyphs} = burst;

	const flown = reach * Math.max(4, tileWidth) * (1 - 0.8 * (1 - age) ** 2);
	for (let spark = 0; spark < count; spark++) {
		const angle = (2 * Math.PI * (spark + grainAt(cell, spark))) / count;
		const distance = flown * (0.55 + 0.45 * grainAt(spark, cell));
		const [x, y] = [from[0] + distance * Math.cos(angle), from[1] + (distance * Math.sin(angle)) / 2 + 1.5 * age ** 2];
		const ink = theme.tones[tones[spark % tones.length] as Tone];
		pen(Math.round(x), Math.round(y), glyphs.charAt(age * glyphs.length), styleOf(ink, 0, bold));
	}
}
