/** A fault in what the user gave us. Its message is one sentence, fit to show as it is. */
export class InputError extends Error {
	override readonly name = 'InputError';
}

/** Its message begins with a place in a file, as "Line 3:" does. */
export class PlacedError extends InputError {}
