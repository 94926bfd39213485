import fs, {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {onTestFinished, vi} from 'vitest';

/** All that a command prints. */
export function printedBy(command: () => void): string {
	const {writeSync} = fs;
	let printed = '';
	const spy = vi.spyOn(fs, 'writeSync').mockImplementation((descriptor, bytes, ...more) => {
		if (descriptor !== 1) return writeSync(descriptor, bytes, ...more);
		printed += bytes;
		return bytes.length;
	});
	syncBuiltinESMExports();
	try {
		command();
	} finally {
		spy.mockRestore();
		syncBuiltinESMExports();
	}
	return printed.replace(/\n$/, '');
}

/** A file in a folder of its own, which goes when the test ends. */
export function fileWith(content: string | Uint8Array, name = 'input'): string {
	const folder = mkdtempSync(path.join(tmpdir(), 'minedelve-'));
	onTestFinished(() => rmSync(folder, {recursive: true}));
	const file = path.join(folder, name);
	writeFileSync(file, content);
	return file;
}
