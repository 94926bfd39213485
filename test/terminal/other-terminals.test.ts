import {readdirSync, readFileSync} from 'node:fs';
import xterm from '@xterm/headless';
import {expect, test} from 'vitest';
import {capabilitiesOf} from '../../source/terminal/capabilities.js';
import {trueColour} from '../../source/terminal/colours.js';
import {consoleColours} from '../../source/terminal/few-colours.js';
import {fitted} from '../../source/terminal/glyphs.js';
import {decodeInput} from '../../source/terminal/input-decoder.js';
import {themes} from '../../source/ui/themes/list.js';
import {testApp} from '../support/app.js';
import {ambiguousIn, beyondConsole} from '../support/glyphs.js';
import {mounted} from '../support/stage.js';

const COLORTERM = 'truecolor';

test.each([
	[{TERM: 'xterm-256color'}, 256],
	[{TERM: 'xterm-256color', COLORTERM, CI: 'true'}, trueColour],
	[{TERM: 'xterm-256color', WT_SESSION: 'a'}, trueColour],
	[{TERM: 'xterm-256color', TERMUX_VERSION: '1'}, trueColour],
	[{TERM: 'tmux-256color', TMUX: 'a'}, 256],
	[{TERM: 'screen-256color', TMUX: 'a', COLORTERM}, trueColour],
	[{TERM: 'screen.xterm-256color', STY: 'a', COLORTERM}, 256],
	[{TERM: 'xterm-256color', STY: 'a', WT_SESSION: 'a'}, 256],
	[{TERM: 'screen', COLORTERM}, 16],
	[{TERM: 'linux', COLORTERM}, 16],
	[{TERM: 'foot'}, 256],
	[{TERM: 'xterm', NO_COLOR: ''}, 16],
	[{TERM: 'xterm', NO_COLOR: '1', FORCE_COLOR: '3'}, 0],
	[{TERM: 'xterm', COLORTERM, FORCE_COLOR: '2'}, 256],
])('%j has %i colours', (environment, depth) => {
	expect(capabilitiesOf(environment).depth).toBe(depth);
});

test('every symbol in the source has a stand-in for each terminal that lacks it', () => {
	const files = readdirSync('source', {recursive: true}).filter(name => /\.tsx?$/.test(name));
	// A grid to share has letters of its own for such terminals.
	const drawn = files.filter(name => !name.endsWith('daily-record.ts'));
	const text = drawn.map(name => readFileSync(`source/${name}`, 'utf8')).join('');
	const symbols = [...new Set(text.match(/[·\u2000-\u2BFF\p{Extended_Pictographic}]/gu))];
	const standIns = repertoire => symbols.map(symbol => fitted(symbol, repertoire)).join('');
	expect(symbols.length).toBeGreaterThan(30);
	expect(symbols.filter(symbol => fitted(symbol, 'ascii') === '?')).toEqual([]);
	expect([beyondConsole(standIns('console')), ambiguousIn(standIns('unambiguous'))]).toEqual([[], []]);
});

test("a player's text keeps what the terminal can show", () => {
	const shown = repertoire => [...'é地☆'].map(character => fitted(character, repertoire)).join('');
	expect(['full', 'console', 'unambiguous', 'ascii'].map(shown)).toEqual(['é地☆', 'é地?', 'e地?', '???']);
});

test.each(themes)('on the console, hidden cells, open ones and the cursor differ in $id', ({hidden, open, patches}) => {
	const papers = [hidden[0], open[0], patches.bright[1]].map(paper => consoleColours(0xffffff, paper)[1]);
	expect(new Set(papers).size).toBe(3);
});

/** The screen of a terminal that answers questions, and draws ambiguous characters this wide. */
async function screenWith(ambiguousWidth: number, settings = {}) {
	const screen = new xterm.Terminal({cols: 80, rows: 24, allowProposedApi: true});
	const wcwidth = code => (ambiguousIn(String.fromCodePoint(code)).length > 0 ? ambiguousWidth : 1);
	screen.unicode.register({version: 'own', wcwidth, charProperties: code => wcwidth(code) << 1});
	screen.unicode.activeVersion = 'own';
	const {route, written, unmount} = mounted(testApp({settings}).do({type: 'start-preset', name: 'beginner'}).store);
	screen.onData(answer => decodeInput(answer).inputs.forEach(route));
	for (let turn = 0; turn < 3; turn++) {
		const bytes = await written();
		await new Promise(resolve => screen.write(`\u001B[?7l${bytes}`, resolve));
	}
	unmount();
	return Array.from({length: 24}, (_, y) => screen.buffer.active.getLine(y).translateToString()).join('\n');
}

test('a terminal that widens ambiguous characters is found out, and no other', async () => {
	expect(await screenWith(2)).toBe(await screenWith(1, {ascii: true}));
	expect(await screenWith(1)).toContain('▀');
});
