import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test, vi} from 'vitest';
import {writeAll} from '../../source/terminal/blocking-io.js';
import {copyText} from '../../source/terminal/clipboard.js';
import {vibrator} from '../../source/terminal/feedback.js';
import {testApp} from '../support/app.js';
import {digMine} from '../support/scenes.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';

afterEach(async () => {
	vi.unstubAllEnvs();
	vi.unstubAllGlobals();
	await cleanUp();
});

/** Copies with a stand-in for one program on the path, which keeps its input and ends with this status. */
async function copied(text: string, variable?: string, program = 'none', status = 0) {
	const folder = scratchFolder();
	const kept = path.join(folder, 'kept');
	writeFileSync(path.join(folder, program), `#!/bin/sh\ncat > "${kept}"\nexit ${status}\n`, {mode: 0o755});
	vi.stubEnv('PATH', `${folder}${path.delimiter}${process.env.PATH}`);
	for (const name of ['TMUX', 'TERMUX_VERSION']) vi.stubEnv(name, name === variable ? '1' : undefined);
	const [written, told] = [[], []];
	await copyText(
		text,
		code => written.push(code),
		news => told.push(news),
	);
	return {codes: written.length, told, kept: existsSync(kept) ? readFileSync(kept, 'utf8') : undefined};
}

const long = 'x'.repeat(6200);

test.each([
	[['id'], {codes: 1, told: ['asked']}],
	[[long], {codes: 0, told: ['too-long']}],
	[[long, 'TERMUX_VERSION', 'termux-clipboard-set'], {codes: 0, told: ['too-long', 'clipboard'], kept: long}],
	[['id', 'TERMUX_VERSION', 'termux-clipboard-set', 1], {codes: 1, told: ['asked'], kept: 'id'}],
	[['id', 'TMUX', 'tmux'], {codes: 1, told: ['asked', 'tmux'], kept: 'id'}],
])('a copy tells only what is known (%#)', async (given, expected) => {
	expect(await copied(...given)).toEqual(expected);
});

test.each([
	[true, false, 0],
	[true, true, 1],
	[false, false, 1],
])('with Termux %s and Vibration %s, the bell rings %i times', (termux, vibration, rings) => {
	const app = testApp({termux, settings: {vibration}}).do({type: 'start-preset', name: 'expert'});
	expect(digMine(app).heard.rings).toBe(rings);
});

test.each([
	['1 0 0', 3],
	['1 1 1 0 1 1 1 0 0', 9],
	['1 1 1 1 0 0', 4],
])('a termux-vibrate that would end with %s is called %i times', async (statuses, count) => {
	const folder = scratchFolder();
	const calls = path.join(folder, 'calls');
	writeFileSync(path.join(folder, 'termux-vibrate'), `#!/bin/sh\nprintf x >> "${calls}"\nexit $2\n`, {mode: 0o755});
	vi.stubEnv('PATH', folder);
	const vibrate = vibrator();
	for (const status of statuses.split(' ')) await vibrate(Number(status));
	expect(readFileSync(calls, 'utf8')).toHaveLength(count);
});

test("a Windows console is written to through Node's stream, which spares the text its code page", () => {
	const write = vi.fn();
	vi.stubGlobal('process', {...process, platform: 'win32', stdout: {isTTY: true, write}});
	writeAll(1, '▄é');
	vi.unstubAllGlobals();
	expect(write.mock.calls.join()).toBe('▄é');
});
