import type {Input} from './input-decoder.js';
import {Wait} from './wait.js';

/** A held key first repeats after 250 to 660 ms, which a link can shorten or stretch. */
const firstRepeat = {soonest: 200, latest: 800};
/** From then on it repeats at least this often: macOS, the slowest by default, takes 90 ms. */
const repeatGap = 110;
/** No finger strikes one key this fast. */
const fastestFinger = 60;
/** Keys as close as this were sent together, by a paste or a program. */
const burstTime = 12;
/** A link that stalls hands over the repeats in a bunch. */
const smallestBunch = 3;

/**
 * Returns a function that passes inputs on, less the repeats of a held key, unless `mayRepeat` allows them.
 *
 * A terminal does not say when a key is let go, and a first repeat looks just like a second press. What tells them apart
 * is that another repeat follows at once. So a key that may be a repeat waits for that long, and no other key waits.
 */
export function heldKeyFilter(
	mayRepeat: (key: string) => boolean,
	deliver: (input: Input) => void,
): (inputs: readonly Input[]) => void {
	const wait = new Wait();
	let last: {readonly key: string; readonly at: number} | undefined;
	let phase: 'pressed' | 'in-doubt' | 'held' = 'pressed';
	let doubted: Input[] = [];

	const takeAsPressed = (): void => {
		phase = 'pressed';
		wait.start(firstRepeat.latest, () => {
			last = undefined;
		});
		for (const input of doubted.splice(0)) deliver(input);
	};

	const weigh = (key: string, count: number, gap: number): void => {
		last = {key, at: performance.now()};
		phase = phase === 'pressed' && count < smallestBunch ? 'in-doubt' : 'held';
		doubted = [];
		wait.start(phase === 'in-doubt' && gap < firstRepeat.soonest ? fastestFinger : repeatGap, takeAsPressed);
	};

	return inputs => {
		if (inputs.length === 0) return;
		const keys = inputs.map(input => (input.type === 'key' ? input.key : undefined));
		if (!last || keys.some(key => key !== last?.key)) {
			// A click does not stop a key from repeating, as another key does.
			const key = keys.findLast(Boolean);
			if (key) last = {key, at: performance.now()};
			if (key || phase === 'in-doubt') takeAsPressed();
			for (const input of inputs) deliver(input);
			return;
		}
		const {key, at} = last;
		const gap = performance.now() - at;
		if (gap >= burstTime) weigh(key, inputs.length, gap);
		for (const input of inputs) {
			if (phase === 'pressed' || (doubted.length === 0 && mayRepeat(key))) deliver(input);
			else if (phase === 'in-doubt') doubted.push(input);
		}
	};
}
