import {existsSync} from 'node:fs';
import {type Content, readContent} from '../formats/index.js';
import {isOwnContent} from '../formats/inline.js';
import {pathName, readAll, readFile, unreadable} from '../storage/outside-files.js';
import {whenReady} from '../terminal/blocking-io.js';
import {quoted} from '../text/printable.js';

const standardInput = 0;

/** A file of that very name comes first. */
function isGameId(argument: string): boolean {
	return isOwnContent(argument) && !existsSync(argument);
}

function bytesOf(argument: string): Uint8Array {
	if (isGameId(argument)) return Buffer.from(argument);
	return argument === '-' ? readAll(standardInput, whenReady) : readFile(argument, whenReady);
}

/** What to call an input in a sentence. */
export function inputName(argument: string): string {
	if (argument === '-') return 'standard input';
	return isGameId(argument) ? quoted(argument.replace(/[\s"']+/g, ''), 40) : pathName(argument);
}

/** Reads a path, a game ID, or "-" for standard input. Throws an InputError that names the input and the cause. */
export function readInput(argument: string): Content {
	try {
		return readContent(bytesOf(argument));
	} catch (error) {
		throw unreadable(inputName(argument), error);
	}
}
