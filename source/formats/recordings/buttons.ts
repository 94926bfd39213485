import {type Cell, cellAt, contains, type Size} from '../../board/grid.js';
import {checkMoveCount} from '../move-limit.js';

export const usualSquareSize = 16;
/** Past so many events, a run of movements counts as one wherever it goes. */
const longestPath = 100_000;

export type MouseEvent = {
	/** Milliseconds; below 0 before the clock starts. */
	readonly time: number;
	/** As RAWVF names it: "lc" is left down, "rr" right up, "mv" a move. "pf" is a flag that was set before the start. */
	readonly code: string;
	/** None where the pointer is off the board. */
	readonly cell?: Cell | undefined;
};

export type Gesture = 'left' | 'right' | 'chord';

export function cellUnder(size: Size, left: number, top: number, squareSize = usualSquareSize): Cell | undefined {
	const x = Math.floor(left / squareSize);
	const y = Math.floor(top / squareSize);
	return contains(size, x, y) ? cellAt(size, x, y) : undefined;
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
			case 'pf':
				return 'right';
			case 'lr':
				return releaseLeft();
			case 'rr':
				return releaseRight();
			default:
				return code === 'mr' ? 'chord' : undefined;
		}
	};
}

/** Takes in a recording's events before any is played, and stops at the limit. Of the movements within one cell, only the latest is kept. */
export function gathered(events: Iterable<MouseEvent>): MouseEvent[] {
	const kept: MouseEvent[] = [];
	const gestureOf = buttonFollower();
	let [gestures, presses] = [0, 0];
	for (const event of events) {
		const last = kept.at(-1);
		if (event.code !== 'mv') {
			if (gestureOf(event.code)) gestures++;
			// A chord takes four events, so buttons that make no move count at that rate.
			checkMoveCount(Math.max(gestures, ++presses / 4));
		}
		if (event.code !== 'mv' || last?.code !== 'mv' || (last.cell !== event.cell && kept.length < longestPath))
			kept.push(event);
		else if (event.time >= last.time) kept[kept.length - 1] = event;
	}
	return kept;
}
