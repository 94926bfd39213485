import {decodeInput, escapeKey, type Input} from './input-decoder.js';

const escapeWait = 40;
const sequenceWait = 1000;

/** Returns a function to feed with what the terminal sends. Half a sequence waits for its other half. */
export function inputReader(deliver: (inputs: readonly Input[]) => void): (chunk: string) => void {
	let pending = '';
	let timer: NodeJS.Timeout | undefined;
	let loneEscapeAt = Number.NEGATIVE_INFINITY;

	const giveUp = (): void => {
		const wasEscapeKey = pending === escapeKey;
		pending = '';
		if (!wasEscapeKey) return;
		loneEscapeAt = performance.now();
		deliver([{type: 'key', key: 'escape'}]);
	};

	return chunk => {
		clearTimeout(timer);
		// On a slow link the tail can come after its ESC was taken for a key. It must not be typed as text.
		const isLateTail = chunk.startsWith('[') && performance.now() - loneEscapeAt < sequenceWait;
		loneEscapeAt = Number.NEGATIVE_INFINITY;
		const {inputs, rest} = decodeInput((isLateTail ? escapeKey : pending) + chunk);
		pending = rest;
		if (pending !== '') timer = setTimeout(giveUp, pending === escapeKey ? escapeWait : sequenceWait);
		deliver(inputs);
	};
}
