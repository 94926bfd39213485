import {fstatSync, readdirSync, readSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, dirname, join, resolve} from 'node:path';
import {type Content, readContent} from '../formats/index.js';
import {isOwnContent} from '../formats/inline.js';
import {InputError, PlacedError} from '../text/input-error.js';
import {quoted} from '../text/printable.js';
import {withOpen} from './folder.js';

export type FolderEntry = {
	readonly name: string;
	readonly path: string;
	readonly isFolder: boolean;
	/** Milliseconds since 1970. */
	readonly changed: number;
};

export type Folder = {readonly path: string; readonly parent: string; readonly entries: readonly FolderEntry[]};
export type Found = {readonly folder: Folder} | {readonly name: string; readonly content: Content};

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

/** A pipe or a device has no size to ask for, so the reading itself stops at the limit. `patiently` waits for a pipe. */
export function readAll(descriptor: number, patiently = (read: () => number): number => read()): Uint8Array {
	if (fstatSync(descriptor).size > mostBytes) throw new InputError(tooLarge);
	const bytes = Buffer.allocUnsafe(mostBytes + 1);
	for (let length = 0; length <= mostBytes; ) {
		const count = patiently(() => readSync(descriptor, bytes, length, bytes.length - length, null));
		if (count === 0) return bytes.subarray(0, length);
		length += count;
	}
	throw new InputError(tooLarge);
}

export function readFile(path: string, patiently?: (read: () => number) => number): Uint8Array {
	return withOpen(path, 'r', descriptor => readAll(descriptor, patiently));
}

/** A long path keeps its end, where the file's own name is. */
export function pathName(path: string, longest = longestName): string {
	return quoted(path.length > longest ? `...${path.slice(3 - longest)}` : path, longest);
}

function causeOf(error: unknown): string {
	if (error instanceof InputError) return error.message;
	const {code, syscall} = error as NodeJS.ErrnoException;
	if (code === undefined || syscall === undefined) throw error;
	return causes[code] ?? `The system answers ${code}.`;
}

/** One sentence that names an input and why it cannot be read. */
export function unreadable(name: string, error: unknown): InputError {
	const cause = causeOf(error).replace(/^./, letter => letter.toLowerCase());
	return new InputError(`Cannot read ${name}${error instanceof PlacedError ? ',' : ':'} ${cause}`);
}

/** What cannot be looked at, such as a broken link, is left out. */
function entryAt(path: string): FolderEntry[] {
	try {
		const stats = statSync(path);
		const isFolder = stats.isDirectory();
		return isFolder || stats.isFile() ? [{name: basename(path), path, isFolder, changed: stats.mtimeMs}] : [];
	} catch {
		return [];
	}
}

function foundAt(path: string): Found {
	const stats = statSync(path);
	if (stats.isFile()) return {name: basename(path), content: readContent(readFile(path))};
	// Reading a pipe or a terminal would stop the game.
	if (!stats.isDirectory()) throw new InputError('It is neither a file nor a folder.');
	const names = readdirSync(path).filter(name => !name.startsWith('.'));
	return {folder: {path, parent: dirname(path), entries: names.flatMap(name => entryAt(join(path, name)))}};
}

/** A path as it stands, or else as a shell would take it: a file dropped on a terminal arrives quoted or escaped. */
function existingPath(typed: string, from: string): string | undefined {
	const bare = typed.replace(/^(["'])(.*)\1$/, '$2');
	return [typed, bare, bare.replace(/\\(.)/g, '$1')]
		.map(path =>
			resolve(
				from,
				path.replace(/^~(?=$|[/\\])/, () => homedir()),
			),
		)
		.find(path => entryAt(path).length > 0);
}

/** What a path, a game ID or a room's code names. A relative path starts from the folder `from`. */
export function lookUp(typed: string, from = '.'): Found {
	try {
		const path = existingPath(typed, from);
		if (path === undefined && isOwnContent(typed)) return {name: 'Game ID', content: readContent(Buffer.from(typed))};
		return foundAt(path ?? resolve(from, typed));
	} catch (error) {
		throw unreadable(pathName(basename(typed) || typed, 30), error);
	}
}
