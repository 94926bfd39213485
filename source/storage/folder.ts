import {closeSync, existsSync, fstatSync, mkdirSync, openSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import path from 'node:path';

/** With the longest of our file names, this fills a line of 80 columns. */
const longestShownFolder = 52;

function homeFolder(): string | undefined {
	try {
		const home = homedir();
		return path.isAbsolute(home) ? home : undefined;
	} catch {
		return undefined;
	}
}

/** Where the player's files live; nowhere, for a user with no home. */
export function configFolder({XDG_CONFIG_HOME}: NodeJS.ProcessEnv): string | undefined {
	if (XDG_CONFIG_HOME) return path.resolve(XDG_CONFIG_HOME, 'minedelve');
	const home = homeFolder();
	return home && path.join(home, '.config', 'minedelve');
}

/** A folder as a notice names it: in full where that fits, then from "~", and failing that by its two ends. */
export function shortPath(folder: string): string {
	if (folder.length <= longestShownFolder) return folder;
	const home = homeFolder();
	const short = home && folder.startsWith(home + path.sep) ? `~${folder.slice(home.length)}` : folder;
	return short.length <= longestShownFolder ? short : `${short.slice(0, 12)}...${short.slice(15 - longestShownFolder)}`;
}

/** Node's own recursive mkdir never returns where a folder that exists, such as /proc, says that it does not. */
export function makeFolder(folder: string): void {
	if (existsSync(folder)) return;
	const parent = path.dirname(folder);
	if (parent !== folder) makeFolder(parent);
	try {
		mkdirSync(folder);
	} catch (error) {
		if (!existsSync(folder)) throw error;
	}
}

export function withOpen<Value>(file: string, flags: string, work: (descriptor: number, size: number) => Value): Value {
	const descriptor = openSync(file, flags);
	try {
		return work(descriptor, fstatSync(descriptor).size);
	} finally {
		closeSync(descriptor);
	}
}

/** Opening a pipe would wait for ever, so anything but a file is a fault. */
export function isThere(file: string): boolean {
	const entry = statSync(file, {throwIfNoEntry: false});
	if (entry && !entry.isFile()) throw Object.assign(new Error(`${file} is no file`), {code: 'EISDIR'});
	return entry !== undefined;
}

/** Undoes two things that conf does to a process. */
export function restrainConf(): void {
	// Started from a snap, such as an editor's terminal, it would write files in place, where a kill could cut them off.
	delete process.env.SNAP;
	// A write beyond `ulimit -f` fails like any other, but also raises a signal, on which it would end the process.
	const confs = process.listeners('SIGXFSZ');
	process.on('SIGXFSZ', () => {});
	for (const listener of confs) process.off('SIGXFSZ', listener);
}

export function errorCode(error: unknown): string | undefined {
	return (error as NodeJS.ErrnoException | undefined)?.code;
}

const causes: Readonly<Record<string, string>> = {
	EACCES: 'permission is denied',
	EPERM: 'permission is denied',
	EROFS: 'the folder is read-only',
	ENOSPC: 'the disk is full',
	EDQUOT: 'the disk is full',
	EFBIG: 'the disk is full',
	ENOTDIR: 'a file stands where a folder should',
	EEXIST: 'a file stands where a folder should',
	EISDIR: 'something else stands where a file should',
	ENOENT: 'the folder is missing',
};

/** Why a file could not be used, to end a sentence with. Anything but a fault of the file system is thrown on. */
export function causeOf(error: unknown): string {
	const code = errorCode(error);
	if (code === undefined) throw error;
	return causes[code] ?? `the system says ${code}`;
}

/** For work that the game can do without, should the file system refuse it. */
export function ifPossible<Value>(work: () => Value): Value | undefined {
	try {
		return work();
	} catch (error) {
		if (errorCode(error) === undefined) throw error;
		return undefined;
	}
}
