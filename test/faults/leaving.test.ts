import {writeFileSync} from 'node:fs';
import {constants} from 'node:os';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {isRunning} from '../../source/storage/lock.js';
import {cleanUp, keys, program, Terminal} from '../support/terminal.js';
import {eventually, expectRestored, firstOf, homeWithBoard, onBoard, preloaded, underWay} from './trials.js';

afterEach(cleanUp);

const direct = `'${process.execPath}' '${program}'`;

/** The cursor is saved only on the way out, so it shows that the game was kept to the last. */
async function moveCursor(terminal: Terminal): Promise<void> {
	terminal.send(':go C2\r');
	await terminal.until(text => /^\s*2 .*\[/m.test(text));
}

function expectKept(terminal: Terminal): void {
	expect(terminal.stored('session').plays).toMatchObject([{cursor: 11, game: {status: 'playing'}}]);
}

/** An interactive shell with the game under way in it. */
async function inShell(command: string) {
	const home = homeWithBoard();
	writeFileSync(path.join(home, 'package.json'), JSON.stringify({scripts: {start: direct}}));
	const env = {PS1: 'ready> ', HOME: home, npm_config_update_notifier: 'false'};
	const shell = new Terminal([], {home, env, command: ['bash', '--norc', '-i']});
	await shell.until('ready>');
	shell.send(`ulimit -c 0; ${command} ${onBoard.join(' ')}\r`);
	await shell.until('Mines 9');
	shell.send('FA1\r');
	await shell.until('Mines 8');
	await moveCursor(shell);
	return {shell, pid: shell.stored('session').plays[0].holder};
}

async function expectShellBack(shell: Terminal): Promise<void> {
	await shell.until(text => /ready>$/.test(text.trimEnd()));
	expectRestored(shell);
	expectKept(shell);
}

const signals = ['TERM', 'HUP', 'ABRT', 'USR2', 'INT', 'QUIT', 'ALRM', 'USR1', 'XCPU', 'VTALRM'];

/** A shell that is not interactive does not mend the modes of the line itself, so it shows how they were left. */
const reporting = [
	'sh',
	'-c',
	'ulimit -c 0; modes=$(stty -g); "$@"; echo "status $? $(stty -g | grep -cxF "$modes")"',
	'sh',
];

test.each([['Ctrl+C'], ...firstOf(3, signals).map(name => [`SIG${name}`])])(
	'%s restores the terminal and keeps the game',
	async way => {
		const terminal = await underWay({command: [...reporting, process.execPath, program]});
		await moveCursor(terminal);
		if (way === 'Ctrl+C') terminal.send(`\u001B[1;5P${keys.ctrlC}`);
		else process.kill(terminal.stored('session').plays[0].holder, way);
		await terminal.until(/status \d+ \d/);
		expect(terminal.text()).toContain(`status ${way === 'Ctrl+C' ? 0 : 128 + constants.signals[way]} 1`);
		expectRestored(terminal);
		expectKept(terminal);
	},
);

test.each(firstOf(1, ['npm start --', direct]))('Ctrl+Z and fg, with a resize between, under %s', async command => {
	const {shell} = await inShell(command);
	for (const columns of [60, 100]) {
		shell.send(keys.ctrlZ);
		await expectShellBack(shell);
		shell.resize(columns, 30);
		shell.send('fg\r');
		await shell.until(() => shell.lines()[29].includes('help') && shell.lines()[0].includes('Time'));
		expect(shell.screen.modes.mouseTrackingMode).toBe('drag');
	}
	shell.send('f');
	await shell.until('Mines 7');
	shell.send(keys.ctrlC);
	await expectShellBack(shell);
});

test('a suspended game can be sent to the background, brought back, and ended by kill', async () => {
	const {shell, pid} = await inShell(direct);
	shell.send(keys.ctrlZ);
	await expectShellBack(shell);
	shell.send('bg; wait %1; fg\r');
	await shell.until('Mines 8');
	process.kill(pid, 'SIGTSTP');
	await expectShellBack(shell);
	shell.send('kill %1\r');
	await eventually(() => !isRunning(pid));
	expectRestored(shell);
});

test.each(firstOf(1, ['playing', 'suspended', 'under npm']))(
	'closing the terminal while %s ends the game, and keeps it',
	async state => {
		const {shell, pid} = await inShell(state === 'under npm' ? 'npm start --' : direct);
		if (state === 'suspended') {
			shell.send(keys.ctrlZ);
			await expectShellBack(shell);
		}
		shell.process.destroy();
		await eventually(() => !isRunning(pid));
		expectKept(shell);
	},
);

/** Sends keys as the first frame is written, and so before the rest of the game has loaded. */
const typingAhead = (typed: string) => `
	const {write} = process.stdout;
	process.stdout.write = function (text, ...rest) {
		if (String(text).includes('MENU')) {
			process.stdout.write = write;
			queueMicrotask(() => process.stdin.emit('data', Buffer.from(${JSON.stringify(typed)})));
		}
		return write.call(this, text, ...rest);
	};`;

test('Ctrl+C during a launch keeps the moves that were typed before it', async () => {
	const terminal = new Terminal(onBoard, {
		home: homeWithBoard(),
		command: preloaded(typingAhead(`FA1\r${keys.ctrlC}`)),
	});
	expect(await terminal.exited).toEqual({exitCode: 0, signal: 0});
	expect(terminal.stored('session').plays).toMatchObject([{revision: 1}]);
});

/** Makes a method throw from when the key "!" has been sent. */
const throwing = (method: string) => `
	process.stdin.prependListener('data', keys => {
		if (keys.includes('!')) ${method} = () => { throw new Error('provoked\\u001B[2J'); };
	});`;

const errors = [
	['a render', 'String.prototype.repeat', '?'],
	['painting', 'Uint32Array.prototype.set', '\f'],
];

test.each(errors)('an error in %s is shown on a restored terminal, with status 1', async (_, method, key) => {
	const terminal = await underWay({rows: 60, columns: 200, command: preloaded(throwing(method))});
	await moveCursor(terminal);
	terminal.send(`!${key}`);
	expect(await terminal.exited).toEqual({exitCode: 1, signal: 0});
	expectRestored(terminal);
	expect(terminal.text().trim()).toBe('Minedelve stopped on an error. Error: provoked?[2J');
	expect(terminal.output).not.toContain('packs');
	expectKept(terminal);
});
