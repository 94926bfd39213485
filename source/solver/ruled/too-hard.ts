import {InputError} from '../../text/input-error.js';

/** The complete search ran out of steps. That shows nothing, so it is never taken for a proof, nor for the lack of one. */
export class TooHard extends InputError {
	constructor() {
		super('This position is too hard for the solver to settle.');
	}
}

/** Undefined where the question is too hard. */
export function ifSettled<Answer>(ask: () => Answer): Answer | undefined {
	try {
		return ask();
	} catch (error) {
		if (error instanceof TooHard) return undefined;
		throw error;
	}
}
