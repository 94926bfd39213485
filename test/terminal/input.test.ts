import fc from 'fast-check';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {decodeInput} from '../../source/terminal/input-decoder.js';
import {inputReader} from '../../source/terminal/input-reader.js';
import {textDecoder} from '../../source/terminal/text-decoder.js';
import {repeats} from '../support/repeats.js';

const key = name => ({type: 'key', key: name});
const csi = '\u001B[';
const prose = 'It was the best of times, it was the worst of times, it was the age of wisdom.\n';

const samples = [
	['j', key('j')],
	['地', key('地')],
	['𝄞', key('𝄞')],
	[' ', key('space')],
	['\r', key('enter')],
	['\r\n', key('enter')],
	['\u007F', key('backspace')],
	['\u0003', key('ctrl+c')],
	[`${csi}A`, key('up')],
	['\u001BOD', key('left')],
	[`${csi}1;5C`, key('right')],
	[`${csi}Z`, key('shift+tab')],
	[`${csi}6~`, key('pagedown')],
	[`${csi}<0;12;5M`, {type: 'press', button: 'left', x: 11, y: 4}],
	[`${csi}<2;300;1M`, {type: 'press', button: 'right', x: 299, y: 0}],
	[`${csi}M !"`, {type: 'press', button: 'left', x: 0, y: 1, isOldStyle: true}],
	[`${csi}M#!"`, {type: 'release', x: 0, y: 1}],
	[`${csi}<0;12;5m`, {type: 'release', button: 'left', x: 11, y: 4}],
	[`${csi}<32;1;1M`, {type: 'drag', x: 0, y: 0}],
	...[4, 8, 16].map(code => [`${csi}<${code};1;1M`, {type: 'press', button: 'left', x: 0, y: 0, isModified: true}]),
	// Persian, Arabic, Marathi, Burmese and Adlam.
	...['۰;۲۰;۱۲', '٠;٢٠;١٢', '०;२०;१२', '၀;၂၀;၁၂', '𞥐;𞥒𞥐;𞥑𞥒'].map(numbers => [
		`${csi}<${numbers}M`,
		{type: 'press', button: 'left', x: 19, y: 11},
	]),
	...['\u001BOQ', `${csi}12~`, `${csi}[B`].map(bytes => [bytes, key('f2')]),
	[`${csi}3~`, key('delete')],
	['\u001BOx', key('8')],
	// rxvt's Shift+Home, Ctrl+End and Shift+Up.
	[`${csi}7$`, key('home')],
	[`${csi}8^`, key('end')],
	[`${csi}a`, key('up')],
	// With Alt.
	...['f', 'Q', 'й', '1', ' ', '\u007F', '\t'].map(character => [`\u001B${character}`]),
	[`${csi}<65;1;1M`, {type: 'wheel', dx: 0, dy: 1}],
	[`${csi}<68;1;1M`, {type: 'wheel', dx: -1, dy: 0}],
	[`${csi}200~f q\r${csi}A${csi}201~`, {type: 'paste', text: `f q\r${csi}A`}],
	[`${csi}200~${prose.repeat(4)}${csi}201~`, {type: 'paste', text: prose.repeat(4)}],
	// A hover, Ctrl+F1, F5, the console's F1, focus, and three kinds of reply: none is a key.
	...[`${csi}<35;1;1M`, `${csi}?1;2$y`, `${csi}1;5P`, `${csi}15~`, `${csi}[A`, `${csi}I`].map(bytes => [bytes]),
	...[`${csi}?62;4c`, '\u001B]11;rgb:ffff/0000/ffff\u0007', '\u001BP>|xterm(390)\u001B\\', '\0'].map(bytes => [bytes]),
];

function reader() {
	const heard = [];
	return {heard, feed: inputReader(inputs => heard.push(...inputs))};
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('every input counts once and in order, wherever the reads are split', () => {
	const sequences = fc.array(fc.constantFrom(...samples), {minLength: 1, maxLength: 6});
	const check = chosen => {
		const characters = [...chosen.map(([bytes]) => bytes).join('')];
		const expected = chosen.flatMap(([, input]) => input ?? []);
		const halves = characters.map((_, at) => [characters.slice(0, at).join(''), characters.slice(at).join('')]);
		for (const chunks of [characters, ...halves]) {
			const {heard, feed} = reader();
			for (const chunk of chunks) feed(chunk);
			expect(heard).toEqual(expected);
		}
	};
	fc.assert(fc.property(sequences, check), {seed: 1, numRuns: repeats(150)});
});

test('after any noise and a pause, the next key is heard', () => {
	const noise = fc.array(fc.constantFrom(...'\u001B\u001B[[]OPM<;0129~\\\u0007a', `${csi}200~`), {maxLength: 30});
	const check = pieces => {
		const {heard, feed} = reader();
		for (const piece of pieces) feed(piece);
		vi.runAllTimers();
		feed('q');
		expect(heard.at(-1)).toEqual(key('q'));
	};
	fc.assert(fc.property(noise, check), {seed: 2, numRuns: repeats(500)});
});

test('a sequence or a paste without end holds no more than the longest paste', () => {
	for (const start of [csi, '\u001B]', `${csi}200~`]) {
		expect(decodeInput(start + '1'.repeat(100_000)).rest.length).toBeLessThan(66_000);
	}
});

/** Feeds chunks, with a number for each pause between them. */
function heardOf(...script) {
	vi.stubEnv('SSH_CONNECTION', undefined);
	const {heard, feed} = reader();
	for (const step of script) typeof step === 'number' ? vi.advanceTimersByTime(step) : feed(step);
	vi.unstubAllEnvs();
	return heard.map(input => input.key ?? input.type).join(' ');
}

test.each([
	['a lone ESC is a key within 200 ms', ['\u001B', 200], 'escape'],
	['an arrow is split', ['\u001B', 150, '[A', 2000], 'up'],
	['a click is split', ['\u001B', 100, '[<0;2;2M', 2000], 'press'],
	['an arrow comes a byte at a time', ['\u001B', 100, 'O', 100, 'A', 2000], 'up'],
	['Page Up comes a byte at a time', ['\u001B', 100, '[', 100, '5', 100, '~'], 'pageup'],
	['an arrow brings the start of the next', [`${csi}A\u001B`, 100, '[A', 2000], 'up up'],
	['a key soon after Esc is not one with Alt', ['\u001B', 80, 'j'], 'escape j'],
	['Esc is pressed twice', ['\u001B', 120, '\u001B', 200], 'escape escape'],
	['a tail that is too late does nothing', ['\u001B', 300, '[<0;2;2Mj'], 'escape j'],
	['a link that was too slow once is waited for', ['\u001B', 300, '[A', 2000, '\u001B', 400, '[B'], 'escape down'],
])('%s', (_, script, expected) => {
	expect(heardOf(...script)).toBe(expected);
});

test.each([...'[]OP^_'])(
	'Alt+%s, which looks like the start of a sequence, does not swallow the next key',
	character => {
		const {heard, feed} = reader();
		feed(`\u001B${character}`);
		vi.advanceTimersByTime(100);
		feed('j');
		expect(heard).toEqual([key('j')]);
	},
);

test("rxvt's Alt with an arrow is no Esc", () => {
	expect(decodeInput(`\u001B${csi}A`).inputs).toEqual([key('up')]);
});

test.each(['\u0003', '\u000C', '\u001A'])('an Esc does not swallow the control key %j', control => {
	expect(decodeInput(`\u001B${control}`).inputs).toEqual([key('escape'), ...decodeInput(control).inputs]);
});

test('an old mouse report keeps every column, amid UTF-8 and however it is split', () => {
	for (let column = 1; column <= 223; column++) {
		const bytes = Buffer.concat([Buffer.from(`й${csi}M `), Buffer.from([column + 32, 0xa9]), Buffer.from('地')]);
		const decode = textDecoder();
		const text = decode(bytes.subarray(0, column % bytes.length)) + decode(bytes.subarray(column % bytes.length));
		expect(decodeInput(text).inputs).toMatchObject([key('й'), {x: column - 1, y: 136}, key('地')]);
	}
});

test('a tail that arrived while we were busy beats the wait for it', () => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
	const {heard, feed} = reader();
	feed('\u001B');
	vi.advanceTimersByTime(500);
	feed('[A');
	return new Promise(setImmediate).then(() => expect(heard).toEqual([key('up')]));
});

test('Ctrl+C gets through a paste whose end was lost', () => {
	const {heard, feed} = reader();
	feed(`${csi}200~some text`);
	feed('\u0003');
	expect(heard).toEqual([key('ctrl+c')]);
});

test('unmarked prose is one paste, down to its last short piece', () => {
	const {heard, feed} = reader();
	for (const chunk of [prose.repeat(50), prose.repeat(50), 'of f', 'j']) feed(chunk);
	expect(heard.map(input => input.key ?? input.type)).toEqual(['paste', 'j']);
});

test.each([
	'llll jjjj hhh kkk fff lljf jjc '.repeat(5),
	'DA1\rFB12\rdaa3\rfab4\r'.repeat(9),
	':dig a1\r:flag b2\r:chord c3\r:reveal d4\r:hint\r:odds\r:help\r:menu\r',
])('a burst of keys is no paste: %j', burst => {
	const {heard, feed} = reader();
	feed(burst);
	expect(heard).toHaveLength(burst.length);
});
