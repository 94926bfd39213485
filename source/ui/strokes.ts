import type {Pen} from '../terminal/surface.js';

/** Runs a painter once, and gives one that only repeats its strokes: every key paints the whole screen again. */
export function recorded(paint: (pen: Pen) => void): (pen: Pen) => void {
	const strokes: Parameters<Pen>[] = [];
	paint((...stroke) => strokes.push(stroke));
	return pen => {
		for (const [x, y, text, style] of strokes) pen(x, y, text, style);
	};
}

/** A pen whose corner is further in. */
export function shifted(pen: Pen, left: number, top: number): Pen {
	return (x, y, text, style) => pen(left + x, top + y, text, style);
}
