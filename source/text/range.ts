import {InputError} from './input-error.js';

export type Range = {readonly least: number; readonly most: number};

export function requireInRange(name: string, value: number, {least, most}: Range): void {
	if (!Number.isInteger(value) || value < least || value > most) {
		throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
	}
}
