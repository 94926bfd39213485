import {closeSync, existsSync, fstatSync, openSync, readSync} from 'node:fs';
import {InputError, quoted} from '../board/text.js';
import {looksLikeGameId} from '../formats/game-id.js';
import {type Content, readContent} from '../formats/index.js';
import {whenReady} from '../terminal/blocking-io.js';

export {looksLikeGameId};

const standardInput = 0;
const mostBytes = 16 * 1024 * 1024;
const longestName = 120;
const tooLarge = 'It is larger than 16 MB.';

const causes: Record<string, string> = {
	ENOENT: 'There is no such file.',
	ENOTDIR: 'There is no such file.',
	ENAMETOOLONG: 'The name is too long.',
	EACCES: 'Permission is denied.',
	EPERM: 'Permission is denied.',
	EISDIR: 'It is a folder, not a file.',
	ELOOP: 'Its links lead in a circle.',
};

/** A pipe or a device has no size to ask for, so the reading itself stops at the limit. */
function readAll(descriptor: number): Uint8Array {
	if (fstatSync(descriptor).size > mostBytes) throw new InputError(tooLarge);
	const bytes = Buffer.allocUnsafe(mostBytes + 1);
	for (let length = 0; length <= mostBytes; ) {
		const count = whenReady(() => readSync(descriptor, bytes, length, bytes.length - length, null));
		if (count === 0) return bytes.subarray(0, length);
		length += count;
	}
	throw new InputError(tooLarge);
}

function readFile(path: string): Uint8Array {
	const descriptor = openSync(path, 'r');
	try {
		return readAll(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

/** A file of that very name comes first. */
function isGameId(argument: string): boolean {
	return looksLikeGameId(argument) && !existsSync(argument);
}

function bytesOf(argument: string): Uint8Array {
	if (isGameId(argument)) return Buffer.from(argument);
	return argument === '-' ? readAll(standardInput) : readFile(argument);
}

/** What to call an input in a sentence. A long path keeps its end, where the file's own name is. */
export function inputName(argument: string): string {
	if (argument === '-') return 'standard input';
	if (isGameId(argument)) return quoted(argument.replace(/[\s"']+/g, ''), 40);
	return quoted(argument.length > longestName ? `...${argument.slice(3 - longestName)}` : argument, longestName);
}

function causeOf(error: unknown): string {
	if (error instanceof InputError) return error.message;
	const {code, syscall} = error as NodeJS.ErrnoException;
	if (code === undefined || syscall === undefined) throw error;
	return causes[code] ?? `The system answers ${code}.`;
}

/** Reads a path, a game ID, or "-" for standard input. Throws an InputError that names the input and the cause. */
export function readInput(argument: string): Content {
	try {
		return readContent(bytesOf(argument));
	} catch (error) {
		const cause = causeOf(error).replace(/^./, letter => letter.toLowerCase());
		const place = /^(?:line|byte) \d/.test(cause) ? ',' : ':';
		throw new InputError(`Cannot read ${inputName(argument)}${place} ${cause}`);
	}
}
