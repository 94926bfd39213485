import {createHash} from 'node:crypto';
import {type Field, fieldWithMines} from '../board/field.js';
import {areaOf, type Cell, cellAt, contains, pointOf, type Size} from '../board/grid.js';
import {counted} from '../text/phrases.js';
import {quoted} from '../text/printable.js';
import {bitmapOf, minesInBitmap} from './bitmap.js';
import type {Content, Format, Source} from './format.js';
import {checkMineCount, checkSize, faultAt, lineNumberAt, type SourceLine} from './lines.js';
import {idsAmongWords, linkIndexIn, percentDecoded} from './links.js';

const digestLength = 20;
/** X and Y, in small letters by now, are where Tatham's Mines deals from. They say nothing of the board. */
const parameters = /^(\d+)(?:x(\d+))??(?:n(\d+))?a?(?:x\d+y\d+)?a?([:#])/;

/** Changes `target` by a stream of SHA-1 digests of `key`. Done twice, it changes nothing. */
function scramble(target: Uint8Array, key: Uint8Array): void {
	for (let offset = 0; offset < target.length; offset += digestLength) {
		const digest = createHash('sha1')
			.update(key)
			.update(String(offset / digestLength))
			.digest();
		target.set(
			target.subarray(offset, offset + digestLength).map((byte, index) => byte ^ digest.readUInt8(index)),
			offset,
		);
	}
}

/** Tatham's mask, which keeps a glance at an ID from giving the mines away. */
function turnMask(bitmap: Buffer, area: number, way: 'on' | 'off'): void {
	const front = bitmap.subarray(0, bitmap.length >> 1);
	const back = bitmap.subarray(front.length);
	const last = bitmap.length - 1;
	if (way === 'on') scramble(front, back);
	scramble(back, front);
	bitmap[last] = bitmap.readUInt8(last) & (0xff << (bitmap.length * 8 - area));
	if (way === 'off') scramble(front, back);
}

function hexLength(size: Size): number {
	return Math.ceil(areaOf(size) / 4);
}

/** The masked ID of Simon Tatham's Mines, which opens `start` on loading. */
export function gameIdOf(field: Field, start?: Cell): string {
	const bitmap = bitmapOf(field);
	turnMask(bitmap, areaOf(field), 'on');
	const first = start === undefined ? '' : `${pointOf(field, start).join(',')},`;
	return `${field.width}x${field.height}:${first}m${bitmap.toString('hex').slice(0, hexLength(field))}`;
}

/** Takes off what pasting adds: quotes, brackets, line breaks and capitals. */
function bare(text: string): string {
	return text.replace(/[\s"'`<>\u2018\u2019\u201c\u201d]+/g, '').toLowerCase();
}

function beginsWithId(text: string): boolean {
	return parameters.test(bare(percentDecoded(text.trimStart().slice(0, 200))));
}

/** A link counts even if it holds no ID, so that it is refused as a link and not looked for as a file. */
export function looksLikeGameId(text: string): boolean {
	return beginsWithId(text) || idsAmongWords(text).length > 0 || linkIndexIn(text) >= 0;
}

/** The ID that is the whole text, or the one in a link or a sentence. */
function idIn(text: string): SourceLine {
	const [first, second] = idsAmongWords(text);
	if (second) throw faultAt(second.number, 'a second game ID begins here: give one at a time');
	if (beginsWithId(text)) return {number: lineNumberAt(text, text.search(/\S/)), text: percentDecoded(text)};
	if (first) return first;
	const cause = 'nothing is fetched, and this link holds no game ID such as "mines.html#3x2:0,0,u04"';
	throw faultAt(lineNumberAt(text, linkIndexIn(text)), cause);
}

function minesIn(line: number, size: Size, hex: string, isMasked: boolean): Cell[] {
	const [stray] = /[^\da-f]/u.exec(hex) ?? [];
	if (stray) throw faultAt(line, `${quoted(stray)} in the game ID is not a hex digit`);
	if (hex.length !== hexLength(size)) {
		const fault = hex.length < hexLength(size) ? 'is cut off' : 'is too long';
		const need = `${size.width}x${size.height} takes ${counted(hexLength(size), 'hex digit')}, not ${hex.length}`;
		throw faultAt(line, `the game ID ${fault}, as ${need}`);
	}
	const bitmap = Buffer.from(hex.length % 2 === 0 ? hex : `${hex}0`, 'hex');
	if (isMasked) turnMask(bitmap, areaOf(size), 'off');
	return minesInBitmap(size, bitmap);
}

function read({text}: Source): Content {
	const {number: line, text: pasted} = idIn(text);
	const id = bare(pasted);
	const [head = '', width, height = width, count, separator] = parameters.exec(id) ?? [];
	const size = {width: Number(width), height: Number(height)};
	checkSize(line, size);
	const description = id.slice(head.length);
	if (separator === '#')
		throw faultAt(line, "this is a random seed, which only Tatham's Mines can deal: copy its game ID");
	if (description.startsWith('r'))
		throw faultAt(line, 'this game ID was copied before the first click, and holds no mines');

	const [lead = '', x, y, mask] = /^(?:(\d+),(\d+),)?([mu]?)/.exec(description) ?? [];
	if (x !== undefined && !contains(size, Number(x), Number(y))) {
		throw faultAt(line, `the first cell, ${Number(x)},${Number(y)}, is off the ${size.width}x${size.height} board`);
	}
	const mines = minesIn(line, size, description.slice(lead.length), mask === 'm');
	if (count !== undefined) checkMineCount(line, Number(count), mines.length);
	const start = x === undefined ? undefined : cellAt(size, Number(x), Number(y));
	return {kind: 'board', field: fieldWithMines(size, mines), start};
}

export const gameId: Format = {name: 'Tatham game ID', recognises: ({text}) => looksLikeGameId(text), read};
