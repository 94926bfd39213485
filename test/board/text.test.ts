import fc from 'fast-check';
import {expect, test} from 'vitest';
import {counted, listed} from '../../source/text/phrases.js';
import {printable, quoted} from '../../source/text/printable.js';
import {requireInRange} from '../../source/text/range.js';
import {timeText} from '../../source/text/time.js';

test('no outside text keeps a control code or half a character, even when it is cut short', () => {
	const anyText = fc.string({unit: fc.oneof(fc.nat(0xa0), fc.nat(0x10ffff)).map(code => String.fromCodePoint(code))});
	fc.assert(
		fc.property(anyText, text => {
			expect(printable(text) + quoted(text, 6)).not.toMatch(/\p{C}/u);
		}),
		{seed: 2, numRuns: 500},
	);
});

test('letters of any script are kept', () => {
	expect(printable('cafe\u0301 \u5730\u96f7\u202e')).toBe('caf\u00e9 \u5730\u96f7?');
});

test('words for sentences', () => {
	expect(quoted('abcdefghij', 8)).toBe('"abcde..."');
	expect([counted(0, 'mine'), counted(1, 'mine'), counted(2, 'try', 'tries')]).toEqual([
		'0 mines',
		'1 mine',
		'2 tries',
	]);
	expect([listed(['a']), listed(['a', 'b', 'c'], 'or')]).toEqual(['a', 'a, b or c']);
});

test.each([1, 10, 2.5, Number.NaN])('%d is out of a range of whole numbers from 2 to 9', value => {
	expect(() => requireInRange('Rows', value, {least: 2, most: 9})).toThrow(`from 2 to 9, not ${value}.`);
});

test('a time reads the same before and after it is stored in whole milliseconds', () => {
	expect(timeText(11_534.6)).toBe(timeText(11_535));
});
