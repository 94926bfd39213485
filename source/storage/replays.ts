import {readFileSync, rmSync} from 'node:fs';
import path from 'node:path';
import {InputError} from '../board/text.js';
import type {Game} from '../classic/game.js';
import {type Replay, replayOf} from '../classic/replay.js';
import {readContent, replayFrom, replayText} from '../formats/index.js';
import {causeOf, errorCode, makeFolder} from './folder.js';
import {whileLocked} from './lock.js';
import {writeWhole} from './whole-file.js';

function replayPath(folder: string, id: string): string {
	return path.join(folder, 'replays', `${id}.json`);
}

export function storeReplay(folder: string, game: Game): void {
	const file = replayPath(folder, game.id);
	const text = replayText(replayOf(game));
	whileLocked(folder, () => {
		makeFolder(path.dirname(file));
		writeWhole(file, text, 'draft');
	});
}

export function dropReplay(folder: string, id: string): void {
	rmSync(replayPath(folder, id), {force: true});
}

/** Throws an InputError where the replay is gone or damaged. */
export function loadReplay(folder: string | undefined, id: string): Replay {
	const gone = new InputError('The replay of that game is gone.');
	if (folder === undefined) throw gone;
	try {
		return replayFrom(readContent(readFileSync(replayPath(folder, id))));
	} catch (error) {
		if (errorCode(error) === 'ENOENT') throw gone;
		throw new InputError(
			`That replay cannot be read: ${error instanceof InputError ? error.message : `${causeOf(error)}.`}`,
		);
	}
}
