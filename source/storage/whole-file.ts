import {existsSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';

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

/** Copies records.json to records.damaged-1.json, or the next free number, unless a copy is there. Returns its path. */
export function setAside(file: string, reason: 'damaged' | 'original'): string {
	const original = readFileSync(file);
	for (let number = 1; ; number++) {
		const aside = file.replace(/\.json$/, `.${reason}-${number}.json`);
		if (!existsSync(aside)) writeWhole(aside, original, 'draft');
		if (readFileSync(aside).equals(original)) return aside;
	}
}
