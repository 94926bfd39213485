import {writeSync} from 'node:fs';

const mostRetries = 2000;

/** A busy terminal, or a signal, can cut a write short. On the way out there is no event loop left to finish it. */
export function writeAll(
	descriptor: number,
	text: string,
	write: (descriptor: number, bytes: Uint8Array) => number = writeSync,
): void {
	let rest = Buffer.from(text);
	for (let retries = 0; rest.length > 0; ) {
		try {
			rest = rest.subarray(write(descriptor, rest));
		} catch (error) {
			const {code} = error as NodeJS.ErrnoException;
			if ((code !== 'EAGAIN' && code !== 'EINTR') || ++retries > mostRetries) throw error;
			Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
		}
	}
}
