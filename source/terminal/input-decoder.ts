export type PointerButton = 'left' | 'middle' | 'right';

export type Input =
	/** A character, or a name such as "up", "enter" or "ctrl+c". */
	| {readonly type: 'key'; readonly key: string}
	| {readonly type: 'press'; readonly button: PointerButton; readonly x: number; readonly y: number}
	| {readonly type: 'wheel'; readonly dx: number; readonly dy: number}
	| {readonly type: 'paste'; readonly text: string};

type Decoded = {
	readonly inputs: readonly Input[];
	/** The start of a sequence whose end has not arrived. */
	readonly rest: string;
};

export const escapeKey = '\u001B';
export const pasteStart = `${escapeKey}[200~`;
const pasteEnd = `${escapeKey}[201~`;
export const longestPaste = 200;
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
	Z: 'shift+tab',
};

const numberedKeys: Readonly<Record<string, string>> = {
	1: 'home',
	3: 'backspace',
	4: 'end',
	5: 'pageup',
	6: 'pagedown',
	7: 'home',
	8: 'end',
};

type Token = {readonly length: number; readonly input?: Input | undefined};

function keyNamed(key: string | undefined): Input | undefined {
	return key === undefined ? undefined : {type: 'key', key};
}

function pointerInput(code: number, column: number, row: number): Input | undefined {
	const isMotion = code & 32;
	const isShifted = code & 4;
	const which = code & 3;
	if (isMotion || code >= 128) return undefined;
	if (code & 64) {
		const step = which % 2 === 0 ? -1 : 1;
		return which > 1 || isShifted ? {type: 'wheel', dx: step, dy: 0} : {type: 'wheel', dx: 0, dy: step};
	}
	const button = (['left', 'middle', 'right'] as const)[which];
	return button && {type: 'press', button, x: column - 1, y: row - 1};
}

/** `text` follows "ESC [". */
function readControlSequence(text: string): Token | undefined {
	if (text.startsWith('M')) {
		// The old mouse report, from terminals that lack the SGR one.
		const [code = 0, column = 0, row = 0] = [1, 2, 3].map(index => text.charCodeAt(index) - 32);
		return text.length < 4 ? undefined : {length: 4, input: pointerInput(code, column, row)};
	}
	// The Linux console's function keys.
	if (text.startsWith('[')) return text.length < 2 ? undefined : {length: 2};
	const [whole = '', parameters = '', final] = /^([ -?]*)([@-~])?/.exec(text) ?? [];
	const {length} = whole;
	if (final === undefined) return length === text.length ? undefined : {length};
	const mouse = /^<(\d+);(\d+);(\d+)$/.exec(parameters);
	if (mouse) {
		return {
			length,
			input: final === 'M' ? pointerInput(Number(mouse[1]), Number(mouse[2]), Number(mouse[3])) : undefined,
		};
	}
	if (final === '~') return {length, input: keyNamed(numberedKeys[Number.parseInt(parameters, 10)])};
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
	if (introducer !== 'O') return {length: 1, input: keyNamed('escape')};
	const [whole = '', final] = /^[\d;]*([@-~])?/.exec(body) ?? [];
	if (final === undefined && whole === body) return undefined;
	return after({length: whole.length, input: keyNamed(final === 'M' ? 'enter' : letteredKeys[final ?? ''])});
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
		const token = text[at] === escapeKey ? readEscape(text.slice(at, at + longestSequence)) : readCharacter(text, at);
		if (!token && text.length - at < longestSequence) break;
		if (token?.input) inputs.push(token.input);
		at += token?.length ?? longestSequence;
	}
	return {inputs, rest: text.slice(at)};
}
