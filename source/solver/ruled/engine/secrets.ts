import {lowestBit} from './table.js';

// A domain is the mask of the values that an unknown may have. No two unknowns share a value in `exclusive`.
// That is no fact, and comes free: a value goes when no assignment of all unknowns has it. Likewise two facts together
// have different values, and one that either must have is barred to the rest.

const mostValues = 16;
const holders = new Int32Array(mostValues);
const escapes = new Int32Array(mostValues);
let tried = 0;

/** Finds an unknown a value, moving others along where it must. */
function seat(unknown: number, domains: number[], exclusive: number, values: number[]): boolean {
	for (let pass = 0; pass < 2; pass++) {
		for (let left = domains[unknown]!; left !== 0; left &= left - 1) {
			const value = lowestBit(left);
			if ((exclusive >> value) & 1 && holders[value]! >= 0) {
				if (pass === 0 || (tried >> value) & 1) continue;
				tried |= 1 << value;
				if (!seat(holders[value]!, domains, exclusive, values)) continue;
			}
			holders[value] = unknown;
			values[unknown] = value;
			return true;
		}
	}
	return false;
}

/** Gives every unknown a value from its domain, changing few of `values`. False where that cannot be done. */
export function matchSecrets(domains: number[], exclusive: number, values: number[]): boolean {
	holders.fill(-1);
	for (let unknown = 0; unknown < domains.length; unknown++) {
		const value = values[unknown]!;
		const isTaken = (exclusive >> value) & 1 && holders[value]! >= 0;
		if (value >= 0 && (domains[unknown]! >> value) & 1 && !isTaken) holders[value] = unknown;
		else values[unknown] = -1;
	}
	for (let unknown = 0; unknown < domains.length; unknown++) {
		tried = 0;
		if (values[unknown]! < 0 && !seat(unknown, domains, exclusive, values)) return false;
	}
	return true;
}

/** Strikes out, in place, each value that no matching gives its unknown. False where there is no matching. */
export function narrowSecrets(domains: number[], exclusive: number): boolean {
	const values = domains.map(() => 0);
	if (!matchSecrets(domains, exclusive, values)) return false;
	let held = 0;
	for (const value of values) held |= (1 << value) & exclusive;

	// A value's escapes are those to which a line of holders, each making way for the last, can move.
	for (let left = held; left !== 0; left &= left - 1) escapes[lowestBit(left)] = domains[holders[lowestBit(left)]!]!;
	for (let middles = held; middles !== 0; middles &= middles - 1) {
		const middle = lowestBit(middles);
		for (let left = held; left !== 0; left &= left - 1) {
			if ((escapes[lowestBit(left)]! >> middle) & 1) escapes[lowestBit(left)]! |= escapes[middle]!;
		}
	}
	for (let left = held; left !== 0; left &= left - 1) {
		const value = lowestBit(left);
		if ((escapes[value]! & ~held) !== 0) continue;
		for (let unknown = 0; unknown < domains.length; unknown++) {
			if (((escapes[value]! >> values[unknown]!) & 1) === 0) domains[unknown]! &= ~(1 << value);
		}
	}
	return true;
}
