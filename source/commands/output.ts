import {writeSync} from 'node:fs';

const standardOutput = 1;
const pauseMilliseconds = 2;

/** Repeats a read or a write for as long as a non-blocking pipe or terminal says that it is not ready. */
export function whenReady(transfer: () => number): number {
	for (;;) {
		try {
			return transfer();
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
			Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMilliseconds);
		}
	}
}

/**
 * Prints a line at once, and ends the program quietly if nobody reads any more. `process.stdout` would report a closed
 * pipe only when a long loop had ended, and would hold all the output in memory until then.
 */
export function printLine(text = ''): void {
	const bytes = Buffer.from(`${text}\n`);
	for (let written = 0; written < bytes.length; ) {
		try {
			written += whenReady(() => writeSync(standardOutput, bytes, written));
		} catch (error) {
			const {code} = error as NodeJS.ErrnoException;
			if (code === 'EPIPE' || code === 'ECONNRESET') process.exit(0);
			throw error;
		}
	}
}
