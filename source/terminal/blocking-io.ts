import {writeSync} from 'node:fs';

const pauseMilliseconds = 2;

type WriteOptions = {
	/** Milliseconds to wait for a reader that takes nothing. There is no limit by default. */
	readonly patience?: number;
	readonly write?: (descriptor: number, bytes: Uint8Array) => number;
};

/** Repeats a read or a write for as long as a non-blocking pipe or terminal says that it is not ready. */
export function whenReady(transfer: () => number, patience: number = Number.POSITIVE_INFINITY): number {
	for (let waited = 0; ; waited += pauseMilliseconds) {
		try {
			return transfer();
		} catch (error) {
			const {code} = error as NodeJS.ErrnoException;
			if ((code !== 'EAGAIN' && code !== 'EINTR') || waited >= patience) throw error;
			Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMilliseconds);
		}
	}
}

/** Windows shows plain bytes in the console's code page. Node's own stream gives a console wide characters instead. */
function writeBytes(descriptor: number, bytes: Uint8Array): number {
	const stream = process.platform === 'win32' ? [undefined, process.stdout, process.stderr][descriptor] : undefined;
	if (!stream?.isTTY) return writeSync(descriptor, bytes);
	stream.write(bytes);
	return bytes.length;
}

/** A busy terminal, or a signal, can cut a write short. This finishes it without the event loop. */
export function writeAll(descriptor: number, text: string, {patience, write = writeBytes}: WriteOptions = {}): void {
	let rest = Buffer.from(text);
	while (rest.length > 0) rest = rest.subarray(whenReady(() => write(descriptor, rest), patience));
}
