import {spawnSync} from 'node:child_process';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {cleanUp} from '../support/terminal.js';
import {pinned, storedHome} from './pins.js';

afterEach(cleanUp);

test.each(pinned('pins/commands'))('minedelve $words prints what it did', ({words, status, lines}) => {
	const home = storedHome('records');
	const result = spawnSync(process.execPath, [path.resolve('dist/cli.js'), ...words.split(' ')], {
		cwd: home,
		env: {...process.env, XDG_CONFIG_HOME: home},
		encoding: 'utf8',
	});
	expect(result.status).toBe(status);
	const printed = result.stdout.split('\n').filter(Boolean);
	expect(printed.map(line => JSON.parse(line))).toMatchObject(lines);
});
