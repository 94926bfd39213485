// The build at f39af79 wrote everything under test/fixtures/1.0. None of it is ever recorded again or edited.
import {cpSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {expect} from 'vitest';
import {scratchFolder} from '../support/terminal.js';
import {digestOf} from './trace.js';

const folder = 'test/fixtures/1.0';

export const pinned = (name: string) => JSON.parse(readFileSync(path.join(folder, `${name}.json`), 'utf8'));

const names = pinned('pins/names');

export function expectTrace(trace: unknown[], digests: string) {
	expect(trace.map(step => digestOf(step, names))).toEqual(digests.split(' '));
}

/** A copy of one of the folders that the release stored, to be XDG_CONFIG_HOME. */
export function storedHome(name: string) {
	const home = scratchFolder();
	cpSync(path.join(folder, 'stored', name), home, {recursive: true});
	return home;
}
