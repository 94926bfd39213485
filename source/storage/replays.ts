import {readFileSync, rmSync} from 'node:fs';
import path from 'node:path';
import {InputError} from '../text/input-error.js';
import {causeOf, errorCode, makeFolder} from './folder.js';
import {whileLocked} from './lock.js';
import {writeWhole} from './whole-file.js';

function replayPath(folder: string, id: string): string {
	return path.join(folder, 'replays', `${id}.json`);
}

export function storeReplay(folder: string, id: string, text: string | undefined): void {
	const file = replayPath(folder, id);
	if (text === undefined) return;
	whileLocked(folder, () => {
		makeFolder(path.dirname(file));
		writeWhole(file, text, 'draft');
	});
}

export function dropReplay(folder: string, id: string): void {
	rmSync(replayPath(folder, id), {force: true});
}

/** Throws an InputError where the replay is gone or damaged. */
export function loadReplay<Value>(folder: string | undefined, id: string, read: (bytes: Uint8Array) => Value): Value {
	const gone = new InputError('The replay of that game is gone.');
	if (folder === undefined) throw gone;
	try {
		return read(readFileSync(replayPath(folder, id)));
	} catch (error) {
		if (errorCode(error) === 'ENOENT') throw gone;
		throw new InputError(
			`That replay cannot be read: ${error instanceof InputError ? error.message : `${causeOf(error)}.`}`,
		);
	}
}
