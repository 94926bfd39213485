import {spawnSync} from 'node:child_process';
import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {lazyFolderOf} from '../../scripts/build/lazy-imports.js';
import unused, {Ajv2020} from '../../scripts/shims/unused.js';
import {cleanUp, keys, program, scratchFolder, Terminal} from '../support/terminal.js';

afterEach(cleanUp);

/** Notes each pack that is compiled, whether its cache was used, and each name that is taken from a lazy module. */
const spy = `const vm = require('node:vm');
const note = line => require('node:fs').appendFileSync('loaded.txt', line + '\\n');
vm.Script = class extends vm.Script {
	constructor(code, options) {
		super(code, options);
		note('pack ' + options.filename + ' ' + (options.cachedData !== undefined && !this.cachedDataRejected));
	}
};
globalThis.Proxy = new Proxy(Proxy, {construct: (Real, [target, traps]) => new Real(target, {
	...traps,
	get: traps.get && ((...given) => (note('name ' + String(given[1])), traps.get(...given))),
})});`;

function spied(entry = program) {
	const home = scratchFolder();
	writeFileSync(path.join(home, 'spy.cjs'), spy);
	const noted = (pattern: RegExp) => [...readFileSync(path.join(home, 'loaded.txt'), 'utf8').matchAll(pattern)];
	return {
		home,
		command: [process.execPath, '--require', './spy.cjs', entry],
		packs: () => noted(/^pack (.+) (\w+)$/gm).map(([, file, used]) => ({file, usedCache: used === 'true'})),
		names: () => [...new Set(noted(/^name (?!__esModule)(.+)$/gm).map(([, name]) => name))],
	};
}

/** The first line of a pack lists its sources. */
function lazySourcesIn(packs) {
	const sources = packs.flatMap(({file}) => readFileSync(file, 'utf8').split('\n', 1)[0].split(' '));
	return sources.filter(
		file => lazyFolderOf(file) || (/^source/.test(file) && /^'use lazy'/.test(readFileSync(file, 'utf8'))),
	);
}

test('a classic launch and its first moves load nothing of the dungeon, rooms or the coach', async () => {
	const {home, command, packs, names} = spied();
	const terminal = new Terminal(['expert'], {home, command});
	await terminal.until('Mines 99');
	terminal.send('l \tf');
	await terminal.until('Mines 98');
	expect(lazySourcesIn(packs()), `It used these names from lazy modules: ${names().join(', ')}`).toEqual([]);
	expect(packs().map(({file}) => path.basename(file))).toEqual(['game.js', 'core.js']);
});

test('a run loads the dungeon when it needs it', async () => {
	const {home, command, packs} = spied();
	const terminal = new Terminal(['dungeon'], {home, command});
	await terminal.until('MENU');
	terminal.send(keys.ctrlC);
	expect(await terminal.exited).toMatchObject({exitCode: 0});
	expect(lazySourcesIn(packs())).toContainEqual(expect.stringMatching(/^source\/dungeon\//));
});

const changes = {
	'nothing has changed': ['game.cache', bytes => bytes],
	'four kilobytes of it are zeroed': ['game.cache', bytes => bytes.fill(0, 40_960, 45_056)],
	'it is cut short': ['game.cache', bytes => bytes.subarray(0, 100_000)],
	'it is empty': ['game.cache', () => ''],
	'it is from another platform': [
		'game.cache',
		bytes => Buffer.from(bytes.toString('latin1').replace(` ${process.platform} `, ' other '), 'latin1'),
	],
	'the code has changed, but not its length': ['game.js', bytes => `${bytes}`.replace('no such file', 'NO SUCH FILE')],
};

test.each(Object.entries(changes))('the code cache is used only if it is sound: %s', (name, [file, change]) => {
	const copy = scratchFolder();
	cpSync(path.dirname(program), copy, {recursive: true});
	const changed = path.join(copy, 'packs', file);
	writeFileSync(changed, change(readFileSync(changed)));
	const {home, command, packs} = spied(path.join(copy, 'cli.js'));
	const {status, stderr} = spawnSync(command[0], [...command.slice(1), 'nonsense'], {cwd: home, encoding: 'utf8'});
	expect({status, usedCache: packs()[0].usedCache}).toEqual({status: 2, usedCache: name === 'nothing has changed'});
	expect(stderr).toContain(file === 'game.js' ? 'NO SUCH FILE' : 'no such file');
});

test('a module that was left out as unused throws if it is used after all', () => {
	for (const use of [() => unused(), () => new Ajv2020(), () => unused.satisfies]) expect(use).toThrow('left out');
});
