import {closeSync, constants, openSync} from 'node:fs';
import {createRequire} from 'node:module';

type Library = typeof import('@lydell/node-pty');

/** What happens to whoever asks for a pseudo-terminal where there is none. Under vitest, the test is skipped. */
export const without = {
	giveUp(reason: string): never {
		throw new Error(`This cannot run, as ${reason}.`);
	},
};

/** The library has no binary for some systems, such as Termux's, and a container may have no device. */
export function pseudoTerminals(): Library {
	try {
		closeSync(openSync('/dev/ptmx', constants.O_RDWR | constants.O_NOCTTY));
		return createRequire(import.meta.url)('@lydell/node-pty');
	} catch (error) {
		// Where one is expected, a broken install must not pass for a green run.
		if (process.env.CI) throw error;
		return without.giveUp('there is no pseudo-terminal here');
	}
}
