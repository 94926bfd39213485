import {readFileSync} from 'node:fs';
import {causeOf, errorCode} from './folder.js';
import {writeWhole} from './whole-file.js';

type Written = 'written' | 'exists' | {readonly cause: string};

function existing(name: string): Buffer | undefined {
	try {
		return readFileSync(name);
	} catch (error) {
		if (errorCode(error) === 'ENOENT') return undefined;
		throw error;
	}
}

/**
 * Returns a function that saves or exports into the current folder. Unless told to overwrite, it replaces only what it
 * wrote itself for the same game.
 */
export function playerFileWriter(): (
	name: string,
	gameId: string,
	content: string | Uint8Array,
	overwrite: boolean,
) => Written {
	const ours = new Map<string, Buffer>();
	return (name, gameId, content, overwrite) => {
		const key = `${gameId} ${name}`;
		try {
			const old = overwrite ? undefined : existing(name);
			if (old && !ours.get(key)?.equals(old)) return 'exists';
			writeWhole(name, content);
			ours.set(key, Buffer.from(content));
			return 'written';
		} catch (error) {
			return {cause: causeOf(error)};
		}
	};
}
