import xterm from '@xterm/headless';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {trueColour} from '../../source/terminal/colours.js';
import {frameBytes} from '../../source/terminal/frame-writer.js';
import {readInkFrame} from '../../source/terminal/ink-frame.js';
import * as surfaces from '../../source/terminal/surface.js';
import {repeats} from '../support/repeats.js';

const {blankSurface, bold, inkOf, inverse, paperOf, penFor, styleOf, underline} = surfaces;
const [width, height] = [7, 3];
const colours = {ink: 0xd0d0d0, paper: 0x1c1c1c};

const inkLine = fc.array(
	fc.constantFrom(...'ab  █é地雷', '\u001B[1m', '\u001B[38;2;0;215;0m', '\u001B[48;2;0;0;95m', '\u001B[0m'),
);
const stroke = fc.tuple(
	fc.integer({min: -2, max: width}),
	fc.integer({min: -1, max: height}),
	fc.constantFrom('', 'x', '▀▄', '···'),
	fc.constantFrom(0, styleOf(0xff0000, 0x0000ff, bold), styleOf(0, 0xbcbcbc, inverse | underline)),
);
const surface = fc
	.tuple(fc.array(inkLine, {maxLength: 4}), fc.array(stroke, {maxLength: 3}))
	.map(([lines, strokes]) => {
		const drawn = blankSurface(width, height);
		readInkFrame(lines.map(line => line.join('')).join('\n'), drawn);
		for (const [x, y, text, style] of strokes) penFor(drawn, {x: 0, y: 0, width, height})(x, y, text, style);
		return drawn;
	});

async function cellsAfter(bytes: string) {
	const screen = new xterm.Terminal({cols: width, rows: height, allowProposedApi: true});
	await new Promise(resolve => screen.write(`\u001B[?7l${bytes}`, resolve));
	return Array.from({length: width * height}, (_, at) => {
		const cell = screen.buffer.active.getLine(Math.floor(at / width)).getCell(at % width);
		const attributes = (cell.isBold() && bold) | (cell.isInverse() && inverse) | (cell.isUnderline() && underline);
		return {text: cell.getChars(), ink: cell.getFgColor(), paper: cell.getBgColor(), attributes};
	});
}

const bytesOf = (frames, finish) => frames.map((frame, index) => frameBytes(frames[index - 1], frame, finish)).join('');

test('a terminal that is sent only the changes shows the last frame, wide characters included', async () => {
	const check = async frames => {
		const {glyphs, styles} = frames.at(-1);
		const expected = [...styles].map((style, at) => ({
			text: glyphs[at] === 0 ? '' : String.fromCodePoint(glyphs[at]),
			ink: inkOf(style) || colours.ink,
			paper: paperOf(style) || colours.paper,
			attributes: surfaces.attributesOf(style),
		}));
		expect(await cellsAfter(bytesOf(frames, {...colours, depth: trueColour, repertoire: 'full'}))).toEqual(expected);
	};
	await fc.assert(fc.asyncProperty(fc.array(surface, {minLength: 1, maxLength: 5}), check), {
		seed: 1,
		numRuns: repeats(200),
	});
});

test('in 16 colours, in none and with stand-ins, the changes come to the same as a whole frame', async () => {
	const finish = fc
		.record({
			depth: fc.constantFrom(0, 16),
			repertoire: fc.constantFrom('full', 'console', 'unambiguous', 'ascii'),
			isConsole: fc.boolean(),
		})
		.map(part => ({...colours, ...part}));
	const check = async (frames, chosen) => {
		const bytes = bytesOf(frames, chosen);
		expect(await cellsAfter(bytes)).toEqual(await cellsAfter(bytesOf(frames.slice(-1), chosen)));
		expect(bytes).not.toContain('8;5;');
		if (chosen.repertoire === 'ascii') expect(Buffer.byteLength(bytes)).toBe(bytes.length);
	};
	const frames = fc.array(surface, {minLength: 2, maxLength: 4});
	await fc.assert(fc.asyncProperty(frames, finish, check), {seed: 2, numRuns: repeats(100)});
});

test('a frame like the last costs nothing', () => {
	const finish = {...colours, depth: 256, repertoire: 'full'};
	fc.assert(
		fc.property(surface, frame => frameBytes(frame, structuredClone(frame), finish) === ''),
		{seed: 3},
	);
});

test('no control code in a frame reaches the surface', () => {
	const drawn = blankSurface(20, 1);
	readInkFrame('a\u001B[2J\u001B]0;b\u0007\u009Bc\r', drawn);
	expect(String.fromCodePoint(...drawn.glyphs)).toBe('a[2J]0;bc'.padEnd(20));
});
