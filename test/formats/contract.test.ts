import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {cellsOf} from '../../source/board/grid.js';
import {textOf} from '../../source/formats/decode.js';
import {gameFrom, saveText} from '../../source/formats/index.js';
import {formats} from '../../source/formats/list.js';
import {playMove} from '../../source/game/game.js';
import {InputError} from '../../source/text/input-error.js';
import {repeats} from '../support/repeats.js';
import {bytesOf, field, read, refusalOf, samples} from './samples.js';

const utf16 = text => Buffer.from(text, 'utf16le');

const keptForms = {
	'a byte-order mark': text => `\ufeff${text}`,
	CRLF: text => text.replaceAll('\n', '\r\n'),
	'CR alone': text => text.replaceAll('\n', '\r'),
	'UTF-16': text => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
	'big-endian UTF-16': text => utf16(`\ufeff${text}`).swap16(),
	'trailing spaces': text => text.replaceAll('\n', ' \t\u00a0\n'),
	'blank lines': text => `\n\n${text.replaceAll('\n', '\n\n')}`,
	indentation: text => text.replace(/^/gm, '  '),
	'a code fence': text => `\`\`\`text\n${text}\`\`\`\n`,
	'no last line end': text => text.trimEnd(),
	'the end-of-file mark of DOS': text => `${text}\u001a`,
};

const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0123456789*.-,:x" \n\u001b')));
const anyEdit = fc.record({
	at: fc.nat(),
	removed: fc.constantFrom(0, 1, 1, 1, 7, 9999),
	added: fc.array(anyByte, {maxLength: 3}),
});

function edited(file, edits) {
	const bytes = [...bytesOf(file)];
	for (const {at, removed, added} of edits) bytes.splice(at % (bytes.length + 1), removed, ...added);
	return Uint8Array.from(bytes);
}

/** Whatever is accepted must be fit to play to its end, and to save. */
function playOut(bytes) {
	let game = gameFrom(read(bytes), 'mutant');
	for (const cell of cellsOf(game.setup).slice(0, 20)) game = playMove(game, {type: 'dig', cell}).game;
	return game;
}

// These never give a board to play.
const unplayable = ['Room', 'Room code', 'Generated room', 'Pasted position', 'Minedelve replay of a run'];

describe.each(formats.filter(({name}) => !unplayable.includes(name)))('$name', format => {
	const sample = samples[format.name];

	test('is the format that claims its sample', () => {
		const source = {bytes: bytesOf(sample), text: textOf(bytesOf(sample))};
		expect(formats.find(({recognises}) => recognises(source))).toBe(format);
	});

	test('gives a practice game on the board in the file', () => {
		expect(gameFrom(read(sample), 'new')).toMatchObject({id: 'new', practice: true, board: {field}});
	});

	if (typeof sample === 'string') {
		test.each(Object.entries(keptForms))('reads the same with %s', (_, keep) => {
			expect(read(keep(sample))).toEqual(read(sample));
		});
	}

	test('names the place where a file is cut off', () => {
		const cut = bytesOf(sample).subarray(
			0,
			{'RAWVF replay': -6, 'AVF replay': -80, 'Listed board': -9}[format.name] ?? -3,
		);
		expect(refusalOf(cut)).toMatch(/^(Line|Byte) \d+: .*(cut off|row has)/);
	});

	test('answers damage with a sound game or one printable sentence', () => {
		const property = fc.property(fc.array(anyEdit, {minLength: 1, maxLength: 3}), edits => {
			let game: ReturnType<typeof playOut>;
			try {
				game = playOut(edited(sample, edits));
			} catch (error) {
				if (!(error instanceof InputError)) throw error;
				expect(error.message).toMatch(/^[A-Z][^\p{C}]{5,200}\.$/u);
				expect(error.message).not.toMatch(/undefined|NaN/);
				return;
			}
			expect(read(saveText(game))).toEqual({kind: 'game', game});
		});
		fc.assert(property, {seed: 5, numRuns: repeats(250)});
	});
});

test.each([
	['', 'It is empty.'],
	['\ufeff \r\n', 'It is empty.'],
	['\n\nDear \u001b[2JSam,\nhello', /^Line 3: "Dear \?\[2JSam," does not begin a board/],
	[Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0), /^It is not a board/],
])('refuses %j as no format at all', (file, message) => {
	expect(refusalOf(file)).toMatch(message);
});
