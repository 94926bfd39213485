import {type Field, fieldWithMines, minesOf} from '../board/field.js';
import {areaOf, type Cell, cellAt, contains, pointOf} from '../board/grid.js';
import {PlacedError} from '../text/input-error.js';
import {counted} from '../text/phrases.js';
import type {Content, Format, Source} from './format.js';

const headerLength = 4;
const longestHex = 1_000_000;

function headerOf([width = 0, height = 0, high = 0, low = 0]: Uint8Array): {
	width: number;
	height: number;
	mines: number;
} {
	return {width, height, mines: high * 256 + low};
}

/** The field, or why the bytes hold none. */
function parse(bytes: Uint8Array): Field | string {
	if (bytes.length < headerLength) return `Byte ${bytes.length}: the MBF board is cut off in its header.`;
	const header = headerOf(bytes);
	const {width, height, mines: count} = header;
	if (areaOf(header) === 0) return `Byte 1: an MBF board cannot be ${width}x${height}.`;
	const length = headerLength + 2 * count;
	if (bytes.length !== length) {
		const fault = bytes.length < length ? 'is cut off' : 'runs on';
		const need = `a mine count of ${count} takes ${length} bytes, not ${bytes.length}`;
		return `Byte ${Math.min(bytes.length, length + 1)}: the MBF board ${fault}, as ${need}.`;
	}

	const mines = new Set<Cell>();
	for (let offset = headerLength; offset < length; offset += 2) {
		const [x = 0, y = 0] = bytes.subarray(offset, offset + 2);
		const isOnBoard = contains(header, x, y);
		if (!isOnBoard || mines.has(cellAt(header, x, y))) {
			const fault = isOnBoard
				? `listed twice, so there are not ${counted(count, 'mine')}`
				: `off the ${width}x${height} board`;
			return `Byte ${offset + 1}: the mine at ${x},${y} is ${fault}.`;
		}
		mines.add(cellAt(header, x, y));
	}
	return fieldWithMines(header, mines);
}

export function isSoundMbf(bytes: Uint8Array): boolean {
	return typeof parse(bytes) !== 'string';
}

/** Players also paste the bytes as hex pairs. */
function pastedBytes(text: string): Uint8Array | undefined {
	if (text.length > longestHex || !/^\s*(?:[\da-f]{2}\s+){3}/i.test(text)) return undefined;
	const pairs = text.trim().split(/\s+/);
	if (!pairs.every(pair => /^[\da-f]{2}$/i.test(pair))) return undefined;
	return Uint8Array.from(pairs, pair => Number.parseInt(pair, 16));
}

/** With no signature to go by, a file is MBF if it is a sound one, or if it is not text and its header could be true. */
function recognises({bytes, text}: Source): boolean {
	if (isSoundMbf(bytes) || pastedBytes(text)) return true;
	const header = headerOf(bytes);
	return (
		text === '' &&
		areaOf(header) > 0 &&
		header.mines <= areaOf(header) &&
		bytes.length <= headerLength + 2 * areaOf(header)
	);
}

function read({bytes, text}: Source): Content {
	const field = parse(pastedBytes(text) ?? bytes);
	if (typeof field === 'string') throw new PlacedError(field);
	return {kind: 'board', field};
}

export function mbfBytes(field: Field): Uint8Array {
	const mines = minesOf(field);
	const header = [field.width, field.height, mines.length >> 8, mines.length & 0xff];
	return Uint8Array.from([...header, ...mines.flatMap(mine => pointOf(field, mine))]);
}

export const mbf: Format = {
	name: 'MBF board',
	recognises,
	read,
	exporter: {extension: 'mbf', write: ({field}) => mbfBytes(field)},
};
