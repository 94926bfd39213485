import {decodeInput, escapeKey, type Input, longestPaste, pasteStart} from './input-decoder.js';

const escapeWait = 40;
const sequenceWait = 1000;
const interrupt = '\u0003';
/** A terminal hands a long paste over in pieces of at least this size, one hard on the other. */
const pieceLength = 1000;
const pieceWait = 200;

/** Each of these is a whole key too, Esc or a character with Alt, so it is soon given up. Its tail may still come. */
const lateTails: Readonly<Record<string, RegExp | undefined>> = {
	'': /^(\[|O[A-Z])/,
	'[': /^(<|[A-DHFZ]|M...|\d+[~;])/s,
	O: /^[A-D]/,
};

function isWholeKey(pending: string): boolean {
	return pending !== '' && pending.length <= 2;
}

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
	let givenUp: {readonly text: string; readonly at: number} | undefined;
	let isInProse = false;

	const giveUp = (): void => {
		const wasEscapeKey = pending === escapeKey;
		givenUp = isWholeKey(pending) ? {text: pending, at: performance.now()} : undefined;
		pending = '';
		isInProse = false;
		if (wasEscapeKey) deliver([{type: 'key', key: 'escape'}]);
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
		const head = givenUp && performance.now() - givenUp.at < sequenceWait ? givenUp.text : undefined;
		return (head && lateTails[head.slice(1)]?.test(chunk) ? head : pending) + chunk;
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
		givenUp = undefined;
		pending = rest;
		if (pending !== '') giveUpAfter(isWholeKey(pending) ? escapeWait : sequenceWait);
		deliver(inputs);
	};
}
