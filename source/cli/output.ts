import {causeOf} from '../storage/folder.js';
import {writeAll} from '../terminal/blocking-io.js';

const standardOutput = 1;

/**
 * Prints a line at once, and ends the program quietly if nobody reads any more. `process.stdout` would report a closed
 * pipe only when a long loop had ended, and would hold all the output in memory until then.
 */
export function printLine(text = '', onHangUp?: () => void): void {
	try {
		writeAll(standardOutput, `${text}\n`);
	} catch (error) {
		const {code} = error as NodeJS.ErrnoException;
		if (code === 'EPIPE' || code === 'ECONNRESET') process.exit(0);
		if (code === 'EIO') onHangUp?.();
		console.error(`Cannot write the output, as ${causeOf(error)}.`);
		process.exit(1);
	}
}

/** JSON that any terminal can show. */
export function asciiJson(json: string): string {
	return json.replace(/[^ -~]/g, character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
