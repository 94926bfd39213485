import {spawnSync} from 'node:child_process';
import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import unused, {Ajv2020} from '../../scripts/shims/unused.js';
import {cleanUp, keys, program, scratchFolder, Terminal} from '../support/terminal.js';

afterEach(cleanUp);

/** Notes each pack that is compiled, whether its cache was used, and whether no board had been drawn yet. */
const spy = `const vm = require('node:vm');
const note = line => require('node:fs').appendFileSync('loaded.txt', line + '\\n');
let isEarly = true;
const {write} = process.stdout;
process.stdout.write = function (text, ...rest) {
	if (String(text).includes('MENU')) isEarly = false;
	return write.call(this, text, ...rest);
};
vm.Script = class extends vm.Script {
	constructor(code, options) {
		super(code, options);
		note('pack ' + options.filename + ' ' + (options.cachedData !== undefined && !this.cachedDataRejected) + ' ' + isEarly);
	}
};`;

function spied(entry = program) {
	const home = scratchFolder();
	writeFileSync(path.join(home, 'spy.cjs'), spy);
	const noted = (pattern: RegExp) => [...readFileSync(path.join(home, 'loaded.txt'), 'utf8').matchAll(pattern)];
	return {
		home,
		command: [process.execPath, '--require', './spy.cjs', entry],
		packs: () =>
			noted(/^pack (.+) (\w+) (\w+)$/gm).map(([, file, used, early]) => ({
				file,
				usedCache: used === 'true',
				isEarly: early === 'true',
			})),
	};
}

/** The first line of a pack lists its sources. */
const sourcesIn = packs => packs.flatMap(({file}) => readFileSync(file, 'utf8').split('\n', 1)[0].split(' '));
const notForClassic =
	/^source\/(solver\/ruled|board\/rules|modes\/(?!classic)\w+|formats\/recordings)\/|^node_modules\/meow\//;

test('the first frame of a classic game loads no other mode, and no reader of recordings', async () => {
	const {home, command, packs} = spied();
	const terminal = new Terminal(['expert'], {home, command});
	await terminal.until('Mines 99');
	const sources = sourcesIn(packs().filter(({isEarly}) => isEarly));
	expect(sources).toContain('source/ui/screens/play.tsx');
	expect(sources.filter(file => notForClassic.test(file))).toEqual([]);
});

test.each(['', 'dungeon', 'delve --hero witch', 'room knight --grade 3', 'drill'])(
	'every pack that "minedelve %s" loads comes from the code cache',
	async words => {
		const {home, command, packs} = spied();
		const terminal = new Terminal(words.split(' ').filter(Boolean), {home, command});
		await terminal.until(/[a-z]{4}/i);
		terminal.send(keys.ctrlC);
		expect(await terminal.exited).toMatchObject({exitCode: 0});
		expect(packs().length).toBeGreaterThan(4);
		expect(packs().filter(({usedCache}) => !usedCache)).toEqual([]);
	},
);

test("V8 has its usual flags again by the time that the solver's thread starts, so that too has the code cache", async () => {
	const {home, command, packs} = spied();
	await new Terminal(['delve', '--hero', 'witch'], {home, command}).until('MENU');
	await expect.poll(() => sourcesIn(packs()), {timeout: 20_000}).toContain('source/worker.ts');
	expect(packs().find(pack => sourcesIn([pack]).includes('source/worker.ts')).usedCache).toBe(true);
});

const changes = {
	'nothing has changed': ['command.js.cache', bytes => bytes],
	'a kilobyte of it is zeroed': ['command.js.cache', bytes => bytes.fill(0, 2048, 3072)],
	'it is cut short': ['command.js.cache', bytes => bytes.subarray(0, 3000)],
	'it is empty': ['command.js.cache', () => ''],
	'it is from another platform': [
		'command.js.cache',
		bytes => Buffer.from(bytes.toString('latin1').replace(` ${process.platform} `, ' other '), 'latin1'),
	],
	'the code has changed, but not its length': [
		'command.js',
		bytes => `${bytes}`.replace('no such file', 'NO SUCH FILE'),
	],
};

test.each(Object.entries(changes))('the code cache is used only if it is sound: %s', (name, [file, change]) => {
	const copy = scratchFolder();
	cpSync(path.dirname(program), copy, {recursive: true});
	const changed = path.join(copy, 'packs', file);
	writeFileSync(changed, change(readFileSync(changed)));
	const {home, command, packs} = spied(path.join(copy, 'cli.js'));
	const {status, stderr} = spawnSync(command[0], [...command.slice(1), 'nonsense'], {cwd: home, encoding: 'utf8'});
	expect({status, usedCache: packs().find(pack => pack.file.endsWith('command.js')).usedCache}).toEqual({
		status: 2,
		usedCache: name === 'nothing has changed',
	});
	expect(stderr).toContain(file === 'command.js' ? 'NO SUCH FILE' : 'no such file');
});

test('a module that was left out as unused throws if it is used after all', () => {
	for (const use of [() => unused(), () => new Ajv2020(), () => unused.satisfies]) expect(use).toThrow('left out');
});
