import {expect, test} from 'vitest';
import {writeAll} from '../../source/terminal/blocking-io.js';

const failing = (code: string) => () => {
	throw Object.assign(new Error(code), {code});
};

test.each(['EAGAIN', 'EINTR'])('a write that is cut short or refused with %s is finished', code => {
	const taken = [];
	let calls = 0;
	const write = (_, bytes) => {
		if (calls++ % 2 === 1) failing(code)();
		taken.push(bytes[0]);
		return 1;
	};
	writeAll(1, 'restore é', {write});
	expect(Buffer.from(taken).toString()).toBe('restore é');
});

test('a dead terminal is not waited for', () => {
	expect(() => writeAll(1, 'restore', {write: failing('EIO')})).toThrow('EIO');
});

test('a terminal that takes nothing is given up when patience ends', () => {
	expect(() => writeAll(1, 'restore', {write: failing('EAGAIN'), patience: 6})).toThrow('EAGAIN');
});
