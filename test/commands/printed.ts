import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {onTestFinished, vi} from 'vitest';
import * as output from '../../source/commands/output.js';

/** All that a command prints. */
export function printedBy(command: () => void): string {
	const lines: string[] = [];
	const spy = vi.spyOn(output, 'printLine').mockImplementation((text = '') => void lines.push(text));
	try {
		command();
	} finally {
		spy.mockRestore();
	}
	return lines.join('\n');
}

/** A file in a folder of its own, which goes when the test ends. */
export function fileWith(content: string | Uint8Array, name = 'input'): string {
	const folder = mkdtempSync(path.join(tmpdir(), 'minedelve-'));
	onTestFinished(() => rmSync(folder, {recursive: true}));
	const file = path.join(folder, name);
	writeFileSync(file, content);
	return file;
}
