import {renameSync, rmSync, writeFileSync} from 'node:fs';

/**
 * Writes all of a file or none of it: a failure leaves the old one as it was. Under the lock the draft can have a fixed
 * ending, so that one which a kill left behind is used up by the next try.
 */
export function writeWhole(file: string, content: string | Uint8Array, ending = `${process.pid}.draft`): void {
	const draft = `${file}.${ending}`;
	try {
		writeFileSync(draft, content);
		renameSync(draft, file);
	} finally {
		rmSync(draft, {force: true});
	}
}
