import {spawnSync} from 'node:child_process';
import {cpSync, readdirSync, rmSync, truncateSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {cleanUp, keys, program, scratchFolder, Terminal} from '../support/terminal.js';
import {expectRestored, preloaded} from './trials.js';

afterEach(cleanUp);

const oneLine = /^Minedelve stopped on an error\. \w*Error: .{1,200}\n$/;

function run([file, ...before], args: string, input = '', env = {}) {
	const options = {input, encoding: 'utf8', env: {XDG_CONFIG_HOME: scratchFolder(), ...env}};
	return spawnSync(file, [...before, ...args.split(' ')], options);
}

/** The command for a copy of the program, some of whose packs are spoilt. */
function damaged(isSpoilt: (name: string) => boolean, spoil: (file: string) => void) {
	const copy = scratchFolder();
	cpSync(path.dirname(program), copy, {recursive: true});
	for (const name of readdirSync(path.join(copy, 'packs')))
		if (name.endsWith('.js') && isSpoilt(name)) spoil(path.join(copy, 'packs', name));
	return [process.execPath, path.join(copy, 'cli.js')];
}

const isLazy = name => !['cli.js', 'worker.js', 'command.js', 'game.js', 'screen.js'].includes(name);
const cutShort = file => truncateSync(file, 900);
const thrower = '() => { throw new Error("provoked"); }';
const makeThrow = file => writeFileSync(file, `(${thrower})();`);

test.each([
	['a command', () => preloaded(`Math.imul = ${thrower}`), 'generate room liar'],
	[
		'a line',
		() => preloaded(`process.stdin.prependListener('data', () => { String.prototype.padStart = ${thrower}; })`),
		'beginner',
		'a1\n',
	],
	['a timer', () => preloaded(`setTimeout(${thrower})`), '--version'],
	['a promise', () => preloaded(`setTimeout(async ${thrower})`), '--version'],
	['leaving after another', () => preloaded(`setTimeout(${thrower}); process.on('exit', ${thrower})`), '--version'],
	['the first pack, which is missing', () => damaged(() => true, rmSync), '--version'],
	['a later pack, which is cut short', () => damaged(isLazy, cutShort), 'bot delve'],
])('a fault in %s is one line, with no source and no stack', (_, command, args, input = '') => {
	expect(run(command(), args, input)).toMatchObject({status: 1, stderr: expect.stringMatching(oneLine)});
});

test('a developer can ask for the stack', () => {
	const {stderr} = run(preloaded(`setTimeout(${thrower})`), '--version', '', {NODE_DEBUG: 'minedelve'});
	expect(stderr).toMatch(/^ +at /m);
});

test('a pack that fails to load behind the first frame is one line on a restored terminal', async () => {
	// A classic game is drawn before any other mode is loaded.
	const terminal = new Terminal(['beginner'], {command: damaged(name => name === 'modes-dungeon.js', makeThrow)});
	expect(await terminal.exited).toMatchObject({exitCode: 1});
	expect(terminal.output).toMatch(/Mines.*10/);
	expectRestored(terminal);
	expect(terminal.output).not.toMatch(/packs|importChunk/);
	expect(terminal.text()).toContain('Minedelve stopped on an error. Error: provoked');
});

test('a thread that fails prints nothing, and the game goes on', async () => {
	const command = damaged(() => false, rmSync);
	makeThrow(command[1].replace('cli.js', 'worker.js'));
	const terminal = new Terminal(['expert', '--seed', 'thread'], {command});
	await terminal.until('Mines 99');
	terminal.send(' ');
	await terminal.until(/\b1 +1\b/);
	terminal.send(':hint\r');
	await terminal.until(/safe|look/i);
	terminal.send(keys.ctrlC);
	expect(await terminal.exited).toMatchObject({exitCode: 0});
	expect(terminal.output).not.toContain('provoked');
});
