import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, openSync} from 'node:fs';
import {text} from 'node:stream/consumers';
import {buildSync} from 'esbuild';
import {expect, test} from 'vitest';

/** Runs a loop over `printLine` in a process of its own. Touching `process.stdout` makes its pipe non-blocking. */
function printer(loop: string, output: 'pipe' | number = 'pipe') {
	const contents = `import {printLine} from './source/cli/output.js'; process.stdout.write(''); ${loop}`;
	const {outputFiles} = buildSync({stdin: {contents, resolveDir: '.'}, bundle: true, platform: 'node', write: false});
	return spawn(process.execPath, ['-e', outputFiles[0].text], {stdio: ['ignore', output, 'pipe']});
}

test('endless output ends quietly when the reader leaves', async () => {
	const child = printer("for (;;) printLine('board');");
	child.stdout.once('data', () => child.stdout.destroy());
	const [complaint, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
	expect([complaint, status]).toEqual(['', 0]);
});

test.runIf(existsSync('/dev/full'))('output that cannot be written gets one sentence, and status 1', async () => {
	const child = printer("printLine('board');", openSync('/dev/full', 'w'));
	const [complaint, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
	expect([complaint, status]).toEqual(['Cannot write the output, as the disk is full.\n', 1]);
});

test('a line far longer than the pipe arrives whole', async () => {
	const child = printer("printLine('x'.repeat(3e6));");
	expect((await text(child.stdout)).length).toBe(3e6 + 1);
});
