import {existsSync, readFileSync} from 'node:fs';
import {writeWhole} from './whole-file.js';

/** Copies records.json to records.damaged-1.json, or the next free number, unless a copy is there. Returns its path. */
export function setAside(file: string, reason: 'damaged' | 'original'): string {
	const original = readFileSync(file);
	for (let number = 1; ; number++) {
		const aside = file.replace(/\.json$/, `.${reason}-${number}.json`);
		if (!existsSync(aside)) writeWhole(aside, original, 'draft');
		if (readFileSync(aside).equals(original)) return aside;
	}
}
