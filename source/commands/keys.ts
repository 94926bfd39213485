import {loadedParts} from '../app/features.js';
import {actionNames, labelOf, usualKeys} from '../app/keys/named.js';
import {printLine} from '../cli/output.js';
import {Storage} from '../storage/storage.js';

/** Prints each action that settings.json can move, with the keys that it has now. */
export function runKeys(): void {
	const storage = Storage.ofPlayer();
	const {own, keyFaults} = loadedParts(storage.settings().keys);
	for (const name of actionNames) printLine(name.padEnd(13) + (own[name] ?? usualKeys(name)).map(labelOf).join(' '));
	for (const fault of [...storage.notices, ...keyFaults]) console.error(fault);
	if (keyFaults.length > 0) process.exitCode = 2;
}
