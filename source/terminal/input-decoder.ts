import {type MouseInput, oldMouse, sgrMouse} from './mouse-reports.js';

export type {PointerButton} from './mouse-reports.js';

export type Input =
	/** A character, or a name such as "up", "enter" or "ctrl+c". */
	| {readonly type: 'key'; readonly key: string}
	| MouseInput
	| {readonly type: 'paste'; readonly text: string}
	/** The terminal's answer to `widthQuestion`. */
	| {readonly type: 'cursor'; readonly column: number};

type Decoded = {
	readonly inputs: readonly Input[];
	/** The start of a sequence whose end has not arrived. */
	readonly rest: string;
};

export const escapeKey = '\u001B';
export const pasteStart = `${escapeKey}[200~`;
const pasteEnd = `${escapeKey}[201~`;
/** Four times the game ID of the largest board. */
export const longestPaste = 65_536;
/** Not every terminal marks a paste, but no hand types so many hex digits at once. */
const hexRun = /(?=[\da-f]{0,63}\d)[\da-f]{64,}/iy;
const longestSequence = 4096;

const controlKeys: Readonly<Record<string, string>> = {
	'\r': 'enter',
	'\n': 'enter',
	'\t': 'tab',
	' ': 'space',
	'\b': 'backspace',
	'\u007F': 'backspace',
	'\u0003': 'ctrl+c',
	'\u000C': 'ctrl+l',
	'\u001A': 'ctrl+z',
};

const letteredKeys: Readonly<Record<string, string>> = {
	A: 'up',
	B: 'down',
	C: 'right',
	D: 'left',
	H: 'home',
	F: 'end',
	Q: 'f2',
	Z: 'shift+tab',
	// rxvt's arrows with Shift or Ctrl.
	a: 'up',
	b: 'down',
	c: 'right',
	d: 'left',
};

const numberedKeys: Readonly<Record<string, string>> = {
	1: 'home',
	3: 'delete',
	4: 'end',
	5: 'pageup',
	6: 'pagedown',
	7: 'home',
	8: 'end',
	12: 'f2',
};

/** In application mode, the keypad's keys from "*" to "9" send the letters from j to y. */
const keypadShift = 64;

type Token = {readonly length: number; readonly input?: Input | undefined};

function keyNamed(key: string | undefined): Input | undefined {
	return key === undefined ? undefined : {type: 'key', key};
}

/** `text` follows "ESC [". */
function readControlSequence(text: string): Token | undefined {
	if (text.startsWith('M')) return text.length < 4 ? undefined : {length: 4, input: oldMouse(text.slice(1))};
	// The Linux console's function keys.
	if (text.startsWith('[')) {
		return text.length < 2 ? undefined : {length: 2, input: keyNamed(text[1] === 'B' ? 'f2' : undefined)};
	}
	// rxvt ends a numbered key with $ for Shift, ^ for Ctrl and @ for both.
	const numbered = /^(\d+)(?:(?:;\d+)?~|[$^@])/.exec(text);
	if (numbered) return {length: numbered[0].length, input: keyNamed(numberedKeys[Number(numbered[1])])};
	const [whole = '', parameters = '', final] = /^(<[ -?\p{Nd}]*|[ -?]*)([@-~])?/u.exec(text) ?? [];
	const {length} = whole;
	if (final === undefined) return length === text.length ? undefined : {length};
	const [, column] = (final === 'R' && /^2;(\d+)$/.exec(parameters)) || [];
	if (column) return {length, input: {type: 'cursor', column: Number(column)}};
	if (parameters.startsWith('<')) return {length, input: sgrMouse(parameters.slice(1), final)};
	return {length, input: /^(1;\d+)?$/.test(parameters) ? keyNamed(letteredKeys[final]) : undefined};
}

/** A terminal's reply, which runs to a bell or to "ESC \". Any other control code cuts it short. */
function readString(text: string): Token | undefined {
	const end = text.search(/\p{Cc}/u);
	if (end === -1 || text.slice(end) === escapeKey) return undefined;
	return {length: end + (text[end] === '\u0007' ? 1 : text.startsWith(`${escapeKey}\\`, end) ? 2 : 0)};
}

function readEscape(text: string): Token | undefined {
	const [, introducer] = text;
	const body = text.slice(2);
	const after = (token: Token | undefined): Token | undefined => token && {...token, length: token.length + 2};
	if (introducer === undefined) return undefined;
	if (introducer === '[') return after(readControlSequence(body));
	if (']P_^'.includes(introducer)) return after(readString(body));
	if (introducer === escapeKey && /^[[O][A-D]/.test(body)) return {length: 1};
	// Ctrl+C, Ctrl+L and Ctrl+Z must get through whatever comes before them.
	const isApart = introducer === escapeKey || controlKeys[introducer]?.startsWith('ctrl+');
	if (isApart) return {length: 1, input: keyNamed('escape')};
	// Any other character came with Alt, which means nothing here.
	if (introducer !== 'O') return {length: 1 + readCharacter(text, 1).length};
	const [whole = '', final] = /^[\d;]*([@-~])?/.exec(body) ?? [];
	if (final === undefined && whole === body) return undefined;
	const keypad = final && /[j-y]/.test(final) ? String.fromCharCode(final.charCodeAt(0) - keypadShift) : undefined;
	return after({
		length: whole.length,
		input: keyNamed(final === 'M' ? 'enter' : (keypad ?? letteredKeys[final ?? ''])),
	});
}

function readCharacter(text: string, at: number): Token {
	if (text.startsWith('\r\n', at)) return {length: 2, input: keyNamed('enter')};
	const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
	const key = controlKeys[character] ?? (/\P{C}/u.test(character) ? character : undefined);
	return {length: character.length, input: keyNamed(key)};
}

/** Splits what a terminal sent into inputs, in order. Unknown sequences are dropped whole. */
export function decodeInput(text: string): Decoded {
	const inputs: Input[] = [];
	let at = 0;
	while (at < text.length) {
		if (text.startsWith(pasteStart, at)) {
			const from = at + pasteStart.length;
			const end = text.indexOf(pasteEnd, from);
			if (end === -1) {
				// The middle of a long paste is of no use, but its tail may hold half of the closing mark.
				const kept = from + longestPaste;
				const tail = text.slice(kept).slice(-pasteEnd.length);
				return {inputs, rest: text.slice(at, kept) + (tail.length < pasteEnd.length ? tail : ` ${tail}`)};
			}
			inputs.push({type: 'paste', text: text.slice(from, Math.min(end, from + longestPaste))});
			at = end + pasteEnd.length;
			continue;
		}
		hexRun.lastIndex = at;
		const [digits] = hexRun.exec(text) ?? [];
		if (digits) {
			inputs.push({type: 'paste', text: digits.slice(0, longestPaste)});
			at += digits.length;
			continue;
		}
		const token = text[at] === escapeKey ? readEscape(text.slice(at, at + longestSequence)) : readCharacter(text, at);
		if (!token && text.length - at < longestSequence) break;
		if (token?.input) inputs.push(token.input);
		at += token?.length ?? longestSequence;
	}
	return {inputs, rest: text.slice(at)};
}
