import {InputError} from '../../../text/input-error.js';
import {quoted} from '../../../text/printable.js';
import {pairPatterns} from './pairs.js';
import type {Pattern} from './pattern.js';
import {chain, counting, full, satisfied} from './plain.js';
import {shapePatterns} from './shapes.js';

export const patterns: readonly Pattern[] = [full, satisfied, ...pairPatterns, ...shapePatterns, chain, counting];

/** By its id or its name, in any case, with spaces, hyphens or neither, and singular or plural. */
export function parsePattern(text: string): Pattern {
	const keyOf = (name: string): string => name.toLowerCase().replace(/[ -]|s$/g, '');
	const found = patterns.find(({id, name}) => [id, name].map(keyOf).includes(keyOf(text)));
	if (found) return found;
	throw new InputError(`There is no pattern ${quoted(text, 30)}; there are ${patterns.map(({id}) => id).join(', ')}.`);
}
