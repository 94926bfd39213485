import {expect, test} from 'vitest';
import {writeAll} from '../../source/terminal/write-all.js';

const failing = (code: string) => () => {
	throw Object.assign(new Error(code), {code});
};

test('a write that is cut short or refused for a moment is finished', () => {
	const taken = [];
	let calls = 0;
	writeAll(1, 'restore é', (_, bytes) => {
		if (calls++ % 2 === 1) failing('EAGAIN')();
		taken.push(bytes[0]);
		return 1;
	});
	expect(Buffer.from(taken).toString()).toBe('restore é');
});

test('a dead terminal is not waited for', () => {
	expect(() => writeAll(1, 'restore', failing('EIO'))).toThrow('EIO');
});
