import {truncateSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {readInput} from '../../source/cli/read-input.js';
import {InputError} from '../../source/text/input-error.js';
import {field, samples} from '../formats/samples.js';
import {fileWith} from './printed.js';

test('a file is known by its content, not by its name', () => {
	expect(readInput(fileWith(samples['MBF board'], 'board.rawvf'))).toEqual({kind: 'board', field});
});

test('a pasted game ID is no path', () => {
	const id = samples['Tatham game ID'];
	expect(readInput(`"${id.slice(0, 10)}\n${id.slice(10)}"`)).toEqual({kind: 'board', field, start: 0});
});

test('a fault names the file, the line and the cause', () => {
	const file = fileWith('...\n..\n', 'ragged.txt');
	expect(() => readInput(file)).toThrow(
		new InputError(`Cannot read "${file}", line 2: this row has 2 cells, but the width is 3.`),
	);
});

test('folders and missing files are refused', () => {
	const file = fileWith('');
	expect(() => readInput(path.dirname(file))).toThrow('it is a folder, not a file.');
	expect(() => readInput(`${file}s`)).toThrow('there is no such file.');
	expect(() => readInput(`${file}/below`)).toThrow('there is no such file.');
});

test('a file over 16 MB is refused, and so is a device with no end', () => {
	const file = fileWith('');
	truncateSync(file, 16 * 1024 * 1024 + 1);
	expect(() => readInput(file)).toThrow('it is larger than 16 MB.');
	expect(() => readInput('/dev/zero')).toThrow('it is larger than 16 MB.');
});

test("a file's name is shown without its escape codes, and a long path keeps its end", () => {
	expect(() => readInput('a\u001b[2J\nb')).toThrow('Cannot read "a?[2J?b"');
	expect(() => readInput(`${'deep/'.repeat(60)}mine.txt`)).toThrow(/"\.\.\..{100,120}mine\.txt"/);
});
