import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {isRunning} from '../../source/storage/lock.js';
import {cleanUp, scratchFolder, Terminal} from '../support/terminal.js';
import {eventually, firstOf, homeWithBoard, onBoard, preloaded, quit, statsOf, underWay} from './trials.js';

afterEach(cleanUp);

const anyColour = /[[;](3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]/;
const sgrOf = (output: string) => output.match(/\[[\d;]*m/g).join('');

const surroundings = [
	[{CI: 'true', DEV: 'true', LANG: 'C', TERM: 'xterm'}, 16, false],
	[{NO_COLOR: '1', LC_ALL: 'en_GB.ISO-8859-1'}, 0, false],
	[{CI: 'true'}, 256, true],
	[{CONTINUOUS_INTEGRATION: '1', INK_SCREEN_READER: 'true', NODE_ENV: 'development'}, 256, true],
	[{LANG: undefined}, 256, false],
	[{LANG: 'tr_TR.UTF-8', TZ: 'Pacific/Kiritimati'}, 256, true],
	[{TERM: 'linux'}, 16, true],
	[{TERM: 'screen'}, 16, true],
	[{TERM: 'screen.xterm-256color', STY: '1', COLORTERM: 'truecolor'}, 256, true],
	[{TERM: 'vt52'}, 0, true],
	[{FORCE_COLOR: '0'}, 0, true],
];

test.each(firstOf(2, surroundings))('%j gives a playable game in %i colours', async (env, depth, isUnicode) => {
	const terminal = await underWay({env});
	terminal.tap(...terminal.placeOf('B1'));
	await terminal.until('Game over');
	await terminal.tapOn('MENU');
	await terminal.until('Classic');
	await quit(terminal);
	const {output} = terminal;
	expect(output.includes('8;5;') ? 256 : anyColour.test(sgrOf(output)) ? 16 : 0).toBe(depth);
	expect(Buffer.byteLength(output) > output.length).toBe(isUnicode);
});

test('TERM=dumb gives a playable game with no escape code', async () => {
	const terminal = new Terminal(onBoard, {home: homeWithBoard(), env: {TERM: 'dumb'}});
	await terminal.until('>');
	terminal.send('\rDA1\r');
	await terminal.until('Game over');
	await quit(terminal);
	expect(terminal.output).not.toContain('\u001B');
	expect(statsOf(terminal.home).played).toBe(1);
});

/** Moves the calendar of this one process at the key "!". */
const jumping = (days: number) => `
	const Real = Date;
	let offset = 0;
	globalThis.Date = class extends Real {
		constructor(...args) { super(...(args.length > 0 ? args : [Real.now() + offset])); }
		static now() { return Real.now() + offset; }
	};
	process.stdin.prependListener('data', keys => { if (keys.includes('!')) offset = ${days} * 86400000; });`;

test.each(firstOf(1, [400, -400]))("a jump of the system clock by %i days changes no game's time", async days => {
	const start = performance.now();
	const terminal = await underWay({command: preloaded(jumping(days))});
	terminal.send('!DB1\r');
	await terminal.until('Game over');
	const [{elapsed, date}] = terminal.stored('records').classic.recent;
	expect(Math.abs((Date.parse(date) - Date.now()) / 86_400_000 - days)).toBeLessThan(2);
	expect(elapsed).toBeGreaterThan(0);
	expect(elapsed).toBeLessThan(performance.now() - start);
});

test('a pasted page of text makes no move, marked as a paste or not', async () => {
	const terminal = await underWay();
	const page = 'Of course, a quick fox digs for food. DB1\r\n'.repeat(200);
	terminal.send(`\u001B[200~${page}\u001B[201~\u001B[Cf`);
	await terminal.until('Mines 7');
	terminal.send(page.slice(0, 860));
	// Only silence tells that an unmarked paste is over, so the next key is sent until it is heard.
	await eventually(() => {
		terminal.send('?');
		return !terminal.text().includes('Mines 7');
	});
	await quit(terminal);
	expect(terminal.stored('session').plays).toMatchObject([{revision: 2}]);
});

/** A folder for PATH with a termux-vibrate that notes its process in a file, and then does as it is told. */
function vibrating(body: string) {
	const folder = scratchFolder();
	const calls = path.join(folder, 'calls');
	writeFileSync(path.join(folder, 'termux-vibrate'), `#!/bin/sh\n${body} & echo $! >> '${calls}'; wait\n`, {
		mode: 0o755,
	});
	const pids = () => (existsSync(calls) ? (readFileSync(calls, 'utf8').match(/\d+/g) ?? []) : []).map(Number);
	return {env: {PATH: `${folder}${path.delimiter}${process.env.PATH}`, TERMUX_VERSION: '1'}, pids};
}

test.each(firstOf(1, ['SIGTERM', 'time']))(
	'a termux-vibrate that hangs holds nothing up, and is ended by %s',
	async end => {
		const {env, pids} = vibrating('sleep 60');
		const terminal = await underWay({env});
		await eventually(() => pids().length === 1);
		if (end === 'time') await eventually(() => !isRunning(pids()[0]));
		terminal.send('DB1\r');
		await terminal.until('Game over');
		await terminal.kill('SIGTERM');
		await eventually(() => !pids().some(isRunning));
		if (end === 'SIGTERM') expect(pids()).toHaveLength(1);
	},
);

test.each(firstOf(1, ['/dev/null', '']))(
	'with no termux-vibrate on a PATH of "%s", the game is as ever',
	async PATH => {
		const terminal = await underWay({env: {PATH, TERMUX_VERSION: '1'}});
		terminal.send('DB1\r');
		await terminal.until('Game over');
		await quit(terminal);
	},
);

/** React breaks its work off after 5 ms. On this clock that happens all the time, as it does on a busy phone. */
const stumbling = `
	const real = performance.now.bind(performance);
	let [calls, lost] = [0, 0];
	performance.now = () => real() + (lost += ++calls % 13 < 5 ? 6 : 0);`;

test('on a slow device, every key of a burst still reaches the menus and the prompt', async () => {
	const terminal = await underWay({command: preloaded(stumbling)});
	terminal.send('FB1\rFC1\rqjjkk\rFD1\r'.repeat(3));
	await quit(terminal);
	expect(terminal.stored('session').plays).toMatchObject([{revision: 10}]);
});

test('with no alternate screen, as in GNU screen, the prompt comes back to a clean screen', async () => {
	const terminal = new Terminal(onBoard, {home: homeWithBoard()});
	for (const final of 'hl') terminal.screen.parser.registerCsiHandler({prefix: '?', final}, ([mode]) => mode === 1049);
	await terminal.until('MENU');
	await quit(terminal);
	expect([terminal.text().trim(), terminal.screen.buffer.active.cursorY]).toEqual(['', 0]);
});
