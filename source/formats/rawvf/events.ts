import {type Cell, cellAt, contains} from '../../board/grid.js';
import {quoted} from '../../board/text.js';
import {faultAt, type Line} from '../lines.js';
import type {Header} from './header.js';

export type MouseEvent = {
	/** Milliseconds; below 0 before the clock starts. */
	readonly time: number;
	readonly code: string;
	/** None where the pointer is off the board. */
	readonly cell?: Cell | undefined;
};

export type Gesture = 'left' | 'right' | 'chord';

const mouseEvent =
	/^(-?\d{1,9}(?:[.,]\d+)?)\s+([lrm][cr]|mv|sc|mt)(?:\s+(?:-?\d+\s+-?\d+\s*)?\(\s*(-?[\d.]+)\s+(-?[\d.]+)\s*\)|$)/;
/** What the recording program says came of the clicks. It is not trusted: the clicks are played instead. */
const commentary =
	/^(?:-?[\d.,]+\s+)?(?:events\s*:|(?:number\d|closed|flag|pressed|pressedqm|questionmark|blast|start|won|lost|boom|nonstandard|s[xy])(?:\s|$))/;

/** The mouse event on a line, if it holds one. A line that is no event at all is a fault. */
export function eventOn({number, text}: Line, {field, squareSize}: Header): MouseEvent | undefined {
	const lowered = text.toLowerCase();
	const [, seconds, code, left, top] = mouseEvent.exec(lowered) ?? [];
	if (seconds === undefined || code === undefined || (left === undefined && code !== 'mt')) {
		if (commentary.test(lowered) || /^[a-z_]+:/.test(lowered)) return undefined;
		const cause =
			/^[0*]+$/.test(text) && text.length === field.width
				? `is a row past the height of ${field.height}`
				: 'is cut off, or is not an event';
		throw faultAt(number, `${quoted(text, 30)} ${cause}`);
	}
	const x = Math.floor(Number(left) / squareSize);
	const y = Math.floor(Number(top) / squareSize);
	const time = Math.round(Number(seconds.replace(',', '.')) * 1000);
	return {time, code, cell: contains(field, x, y) ? cellAt(field, x, y) : undefined};
}

/** Follows the buttons through a recording, and says which gesture each event completes. */
export function buttonFollower(): (code: string) => Gesture | undefined {
	/** "spent" is still held after a chord, so that its release opens nothing. */
	let left: 'up' | 'down' | 'shifted' | 'spent' = 'up';
	let isRightDown = false;

	function releaseLeft(): Gesture | undefined {
		const was = left;
		left = 'up';
		if (was === 'up') return undefined;
		if (isRightDown || was === 'shifted') return 'chord';
		return was === 'down' ? 'left' : undefined;
	}

	function releaseRight(): Gesture | undefined {
		const chords = isRightDown && left !== 'up';
		isRightDown = false;
		if (chords) left = 'spent';
		return chords ? 'chord' : undefined;
	}

	return code => {
		switch (code) {
			case 'lc':
			case 'sc':
				left = code === 'lc' ? 'down' : 'shifted';
				return undefined;
			case 'rc':
				isRightDown = true;
				return left === 'up' ? 'right' : undefined;
			case 'lr':
				return releaseLeft();
			case 'rr':
				return releaseRight();
			default:
				return code === 'mr' ? 'chord' : undefined;
		}
	};
}
