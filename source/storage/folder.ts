import {homedir} from 'node:os';
import path from 'node:path';

/** Where the player's files live; nowhere, for a user with no home. */
export function configFolder({XDG_CONFIG_HOME}: NodeJS.ProcessEnv): string | undefined {
	if (XDG_CONFIG_HOME) return path.resolve(XDG_CONFIG_HOME, 'minedelve');
	try {
		const home = homedir();
		return path.isAbsolute(home) ? path.join(home, '.config', 'minedelve') : undefined;
	} catch {
		return undefined;
	}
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
	EISDIR: 'a folder stands where a file should',
	ENOENT: 'the folder does not exist',
};

/** Why a file could not be used, to end a sentence with. Anything but a fault of the file system is thrown on. */
export function causeOf(error: unknown): string {
	const code = errorCode(error);
	if (code === undefined) throw error;
	return causes[code] ?? `the system says ${code}`;
}
