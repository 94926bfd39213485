import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, describe, expect, test} from 'vitest';
import {cleanUp, keys, program, scratchFolder, Terminal} from '../support/terminal.js';

afterEach(cleanUp);

function piped(args, input, home = scratchFolder()) {
	const env = {XDG_CONFIG_HOME: home, LANG: 'C.UTF-8'};
	return spawnSync(process.execPath, [program, ...args], {env, cwd: home, input, encoding: 'utf8'});
}

describe('through pipes', () => {
	test('--json prints one 7-bit object at the start and for each line, and nothing at the end', () => {
		const {status, stdout} = piped(['delve', '--seed', 'json', '--json'], '\né\u009B\r\nhint\nmap');
		const objects = stdout.trimEnd().split('\n');
		expect([status, objects.length]).toEqual([0, 5]);
		for (const line of objects) expect(JSON.parse(line)).toMatchObject({status: 'playing', depth: 1});
		expect(stdout).toMatch(/^[ -~\n]+$/);
	});

	test('a bare launch plays Beginner to the end of input, and writes nothing', () => {
		const home = scratchFolder();
		const {status, stdout, stderr} = piped([], '\uFEFFDA1\r\nlook a1', home);
		expect({status, stderr}).toEqual({status: 0, stderr: ''});
		expect(stdout).toMatch(/Mines 10[\s\S]*Opened \d+ cells[\s\S]*Neighbours/);
		expect(piped(['replay'], '', home).status).toBe(2);
		expect(readdirSync(home)).toEqual([]);
	});

	test.each([[[]], [['--no-guess']]])('a seed deals the board that generate prints, with %j', flags => {
		const args = ['beginner', '--seed', '007', ...flags];
		const {rows, gameId} = JSON.parse(piped(['generate', ...args, '--start', 'B2', '--json'], '').stdout);
		const digs = rows.flatMap((row, y) =>
			[...row].flatMap((tile, x) => (tile === '.' ? `D${'ABCDEFGHI'[x]}${y + 1}` : [])),
		);
		const {stdout} = piped(args, ['DB2', ...digs, 'copy', 'quit', 'help'].join('\n'));
		expect(stdout).toContain('You win');
		expect(stdout.endsWith(`\n${gameId}\n\nGoodbye.\n`)).toBe(true);
	});

	test('outside text comes out as 7-bit text with no control code', () => {
		const {stdout} = piped(
			['dungeon', '--ascii', '--seed', 'é\u001B[2J\u0007'],
			'summary\ncopy\né\u009B\u0007\nstats\n',
		);
		expect(stdout).toContain('Seed: ??[2J?');
		expect(stdout).toMatch(/^[\n -~]+$/);
	});

	test('saving asks before it overwrites', () => {
		const home = scratchFolder();
		const file = path.join(home, 'saved_game.txt');
		writeFileSync(file, 'mine');
		expect(piped([], 'da1\nsave\nn\n', home).stdout).toContain('Overwrite the file?');
		expect(readFileSync(file, 'utf8')).toBe('mine');
		piped([], 'da1\nsave\ny\n', home);
		expect(piped(['replay', 'saved_game.txt'], '', home).stdout).toContain(': dig A1.');
	});

	test('a closed output ends it quietly', async () => {
		const child = spawn(process.execPath, [program, 'expert'], {env: {XDG_CONFIG_HOME: scratchFolder()}});
		let errors = '';
		child.stderr.on('data', chunk => {
			errors += chunk;
		});
		await once(child.stdout, 'data');
		child.stdout.destroy();
		child.stdin.on('error', () => {}).write('board\n'.repeat(500));
		expect([...(await once(child, 'close')), errors]).toEqual([0, null, '']);
	});
});

describe('on a terminal', () => {
	async function underWay(args, options = {}) {
		const terminal = new Terminal(['expert', ...args], options);
		await terminal.until('Press Enter');
		expect(terminal.text()).not.toContain('Mines 99');
		terminal.send('\rDA1\r');
		await terminal.until('Opened');
		return terminal;
	}

	test.each([
		['Ctrl+C', terminal => terminal.send(keys.ctrlC), {exitCode: 0, signal: 0}],
		['Ctrl+D', terminal => terminal.send('\u0004'), {exitCode: 0, signal: 0}],
		['SIGTERM', terminal => terminal.kill('SIGTERM'), {signal: 15}],
		['SIGHUP', terminal => terminal.kill('SIGHUP'), {signal: 1}],
	])('%s keeps the game with its clock', async (_name, leave, exit) => {
		const terminal = await underWay(['--plain']);
		leave(terminal);
		expect(await terminal.exited).toMatchObject(exit);
		const [{game}] = terminal.stored('session').plays;
		expect(game.status).toBe('playing');
		expect(game.elapsed).toBeGreaterThan(0);
	});

	test('a pasted ID of 255x255 opens, and a letter can be rubbed out', async () => {
		const {gameId} = JSON.parse(piped(['generate', '255', '255', '9000', '--seed', 'long', '--json'], '').stdout);
		expect(gameId.length).toBeGreaterThan(16_000);
		const terminal = new Terminal(['expert', '--plain']);
		await terminal.until('Press Enter');
		terminal.send(`\ropex\u007Fn ${gameId}\r`);
		await terminal.until(() => terminal.output.includes('Mines 9000'));
		expect(terminal.output).not.toContain('cut this line short');
	});

	test('a time limit ends the game by itself, with no escape code or bell, and it is recorded', async () => {
		const terminal = await underWay(['--time-limit', '1'], {env: {TERM: 'dumb'}});
		await terminal.until('Time is up');
		terminal.send('quit\r');
		await terminal.exited;
		expect(terminal.output).toMatch(/^[\r\n -~]+$/);
		expect(JSON.parse(piped(['stats', '--json'], '', terminal.home).stdout).played).toBe(1);
		expect(piped(['replay'], '', terminal.home).stdout).toContain('Move 1 at');
	});
});
