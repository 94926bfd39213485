import {decodeInput, escapeKey, type Input, longestPaste, pasteStart} from './input-decoder.js';

const escapeWait = 40;
const sequenceWait = 1000;
const interrupt = '\u0003';
/** A terminal hands a long paste over in pieces of at least this size, one hard on the other. */
const pieceLength = 1000;
const pieceWait = 200;

/** Not every terminal marks a paste. No burst of keys or of commands holds this many different words. */
function isProse(chunk: string): boolean {
	if (chunk.length < 40 || chunk.includes(escapeKey) || chunk.includes(interrupt)) return false;
	const words = chunk.toLowerCase().match(/(?<![\p{L}\d:])\p{L}{3,16}(?![\p{L}\d])/gu) ?? [];
	return new Set(words.filter(word => /[^hjklfcaoi]/.test(word) && !/^(dig|reveal|flag|chord)$/.test(word))).size >= 4;
}

/** Returns a function to feed with what the terminal sends. Half a sequence waits for its other half. */
export function inputReader(deliver: (inputs: readonly Input[]) => void): (chunk: string) => void {
	let pending = '';
	let previous = '';
	let timer: NodeJS.Timeout | undefined;
	let loneEscapeAt = Number.NEGATIVE_INFINITY;
	let isInProse = false;

	const giveUp = (): void => {
		const wasEscapeKey = pending === escapeKey;
		pending = '';
		isInProse = false;
		if (!wasEscapeKey) return;
		loneEscapeAt = performance.now();
		deliver([{type: 'key', key: 'escape'}]);
	};

	// If we were busy for all of the wait, the rest may be there unread: the event loop reads before it runs an immediate.
	const giveUpAfter = (wait: number): void => {
		const ours = setTimeout(() => setImmediate(() => timer === ours && giveUp()), wait);
		timer = ours;
	};

	const textFor = (chunk: string, before: string): string => {
		// A paste whose closing mark was lost must not swallow the way out.
		if (chunk === interrupt && pending.startsWith(pasteStart)) return chunk;
		if (pending === '' && before.endsWith('\r') && chunk.startsWith('\n')) return chunk.slice(1);
		// On a slow link the tail can come after its ESC was taken for a key. It must not be typed as text.
		const isLateTail = /^(\[|O[A-Z])/.test(chunk) && performance.now() - loneEscapeAt < sequenceWait;
		return (isLateTail ? escapeKey : pending) + chunk;
	};

	return chunk => {
		clearTimeout(timer);
		timer = undefined;
		const before = previous;
		previous = chunk;
		const isNextPiece = isInProse && chunk.length > 1 && !chunk.includes(escapeKey);
		if (isNextPiece || (pending === '' && isProse(chunk))) {
			isInProse = chunk.length >= pieceLength;
			if (isInProse) giveUpAfter(pieceWait);
			if (!isNextPiece) deliver([{type: 'paste', text: chunk.slice(0, longestPaste)}]);
			return;
		}

		const {inputs, rest} = decodeInput(textFor(chunk, before));
		isInProse = false;
		loneEscapeAt = Number.NEGATIVE_INFINITY;
		pending = rest;
		if (pending !== '') giveUpAfter(pending === escapeKey ? escapeWait : sequenceWait);
		deliver(inputs);
	};
}
