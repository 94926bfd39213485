import {renameSync, rmSync, writeFileSync} from 'node:fs';

/** Writes all of a file or none of it: a failure leaves the old one as it was. */
export function writeWhole(file: string, content: string | Uint8Array): void {
	const draft = `${file}.${process.pid}.draft`;
	try {
		writeFileSync(draft, content);
		renameSync(draft, file);
	} finally {
		rmSync(draft, {force: true});
	}
}
