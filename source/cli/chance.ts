import {closeSync, openSync, readSync} from 'node:fs';

const seedLength = 12;

/** For names, and for seeds that nothing rests on. */
export function randomWord(): string {
	return Array.from({length: 8}, () => Math.floor(Math.random() * 36).toString(36)).join('');
}

/** The device is read where there is one, because loading Node's cryptography would slow a launch. */
function systemBytes(count: number): Uint8Array {
	const bytes = new Uint8Array(count);
	try {
		const device = openSync('/dev/urandom', 'r');
		const length = readSync(device, bytes);
		closeSync(device);
		if (length === count) return bytes;
	} catch {
		// Windows has no such device.
	}
	return crypto.getRandomValues(bytes);
}

/** Drawn from the system each time, so that it follows from no id and no earlier seed, as Math.random's would. */
export function secretSeed(): string {
	return Array.from(systemBytes(seedLength), byte => (byte % 32).toString(32)).join('');
}
