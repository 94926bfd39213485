import {decodeInput, escapeKey, type Input, longestPaste, pasteStart} from './input-decoder.js';
import {Wait} from './wait.js';

/** How long ESC waits to become an arrow or a click. A link that is seen to split them gets longer, up to the most. */
const escapeWaits = {local: 180, remote: 300, most: 700};
const altWait = 40;
const sequenceWait = 1000;
const interrupt = '\u0003';
/** A terminal hands a long paste over in pieces of at least this size, one hard on the other. */
const pieceLength = 1000;
const pieceWait = 200;

/** Each of these is a whole key too, Esc or a character with Alt, so it is soon given up. Its tail may still come. */
const lateTails: Readonly<Record<string, RegExp | undefined>> = {
	'': /^(\[|O([A-Zj-y]|$))/,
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
	const wait = new Wait();
	let heardAt = 0;
	let escapeWait = process.env.SSH_CONNECTION ? escapeWaits.remote : escapeWaits.local;
	/** The start of a sequence that was given up, until the next chunk. */
	let givenUp = '';
	/** An unmarked paste, while more of it may come. */
	let prose = '';

	const endProse = (): void => {
		const text = prose;
		prose = '';
		if (text !== '') deliver([{type: 'paste', text}]);
	};

	const giveUp = (): void => {
		givenUp = isWholeKey(pending) ? pending : '';
		pending = '';
		if (givenUp === escapeKey) deliver([{type: 'key', key: 'escape'}]);
	};

	const waitFor = (chunk: string, before: string, gap: number): number => {
		// Alt sends its two bytes together.
		if (pending !== escapeKey) return isWholeKey(pending) && chunk.endsWith(pending) ? altWait : sequenceWait;
		// A held Esc must keep its rhythm, by which it is known to be held.
		return chunk === escapeKey && before === escapeKey && gap < escapeWaits.local ? altWait : escapeWait;
	};

	const textFor = (chunk: string, before: string, head: string): string => {
		// A paste whose closing mark was lost must not swallow the way out.
		if (chunk === interrupt && pending.startsWith(pasteStart)) return chunk;
		if (pending === '' && before.endsWith('\r') && chunk.startsWith('\n')) return chunk.slice(1);
		return (head || pending) + chunk;
	};

	return chunk => {
		wait.stop();
		const gap = performance.now() - heardAt;
		heardAt += gap;
		const isTail = (head: string): boolean => head !== '' && Boolean(lateTails[head.slice(1)]?.test(chunk));
		if (pending === escapeKey && gap > altWait && !isTail(pending)) giveUp();
		// A tail can come after its start was given up. It must not be typed as text.
		const head = gap < escapeWait + sequenceWait && isTail(givenUp) ? givenUp : '';
		givenUp = '';
		if ((head || pending) === escapeKey && isTail(escapeKey))
			escapeWait = Math.max(escapeWait, Math.min(2 * gap, escapeWaits.most));
		const before = previous;
		previous = chunk;
		const isNextPiece = prose !== '' && chunk.length > 1 && !chunk.includes(escapeKey);
		if (isNextPiece || (pending === '' && isProse(chunk))) {
			prose += chunk.slice(0, longestPaste - prose.length);
			if (chunk.length >= pieceLength) wait.start(pieceWait, endProse);
			else endProse();
			return;
		}
		endProse();

		const {inputs, rest} = decodeInput(textFor(chunk, before, head));
		pending = rest;
		if (pending !== '') wait.start(waitFor(chunk, before, gap), giveUp);
		// What was taken for Esc has changed the screen that this arrow or click was aimed at.
		deliver(head === escapeKey ? inputs.slice(1) : inputs);
	};
}
