import {columnName} from '../../source/board/coordinates.js';
import {minesOf} from '../../source/board/field.js';
import {cellsOf, pointOf} from '../../source/board/grid.js';

// Writers of the other programs' files, which share no code with the readers.

export const secret = 'SECRET-TOKEN';

/** "lc:B2 lr:B2" as events 300 ms apart, from the first release on. "out" is off the board. */
export function takeOf(field, script: string, {name = Buffer.from('Ada'), marks = false} = {}) {
	const events = script.split(' ').map((word, index) => {
		const [code, place] = word.split(':');
		const cell = cellsOf(field).find(other => {
			const [x, y] = pointOf(field, other);
			return `${columnName(x)}${y + 1}` === place;
		});
		const [x, y] = cell === undefined ? [field.width, field.height] : pointOf(field, cell);
		return {code, x: x * 16 + 3, y: y * 16 + 12, time: Math.max(0, index - 1) * 300};
	});
	const mines = minesOf(field).map(mine => pointOf(field, mine));
	return {...field, mines, events, name: [...name], marks, end: events.at(-1).time};
}

const int = (length, value) => Array.from({length}, (_, at) => (value >> (8 * (length - 1 - at))) & 0xff);
const text = words => [...Buffer.from(words)];
const filler = (length, byte = 0) => new Array(length).fill(byte);
const counted = bytes => [bytes.length, ...bytes];
const file = (...parts) => Uint8Array.from(parts.flat(9));
const mouseCodes = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'both', 'l', 'r', 'm'];

export function avfFile({width, height, mines, events, name, marks}) {
	const codes = {mv: 1, lc: 3, lr: 5, rc: 9, rr: 145, mc: 33, mr: 65, sc: 11};
	const level = width === 8 ? [3] : [6, width - 1, height - 1, int(2, mines.length)];
	const records = events.map(({code, x, y, time}) => {
		const seconds = Math.floor(time / 1000) + 1;
		return [codes[code], x >> 8, seconds & 255, x & 255, (time % 1000) / 10, y >> 8, seconds >> 8, y & 255];
	});
	return file(
		[52, 201, 77, 9, 140, level, mines.map(([x, y]) => [y + 1, x + 1]), text('x[y'), marks ? 17 : 127, 40],
		[text('[3|1.2.2020.3:4:5:6|1.2.2020.3:4:9:6|B4T99.99]'), 9, 9, 9, records, filler(8)],
		[text('cs='), filler(17, 13), text('RealTime: 1\rSkin: 1\r'), name, text('\rMinesweeper Arbiter 0.52.3')],
	);
}

export function rmvFile({width, height, mines, events, name, marks, end}, version, {flags = [], square = 16} = {}) {
	const [left, top] = version === 1 ? [12, 56] : [0, 0];
	const records = events.slice(1).map(({code, x, y, time}) => {
		const [px, py] = [Math.floor((x * square) / 16) + left, Math.floor((y * square) / 16) + top];
		const record = [mouseCodes.indexOf(code) + 1, int(3, time), 0, int(2, px), int(2, py)];
		return [record, version === 1 ? [0, filler(4, 99)] : [28, 0, 0xf1], 18, 0, 0];
	});
	const sections = [
		...(version === 1 ? [text('\n3BV:4#\n')] : []),
		text('Vienna'),
		[int(2, 4), counted(name), counted([]), counted(text('AT')), counted(text(secret))],
		[filler(4), width, height, int(2, mines.length), mines],
		flags.length > 0 ? [int(2, flags.length), flags] : [],
		[Number(marks), 0, 0, 3, version === 2 ? [4, 0, square] : []],
		...(version === 2 ? [int(2, 0)] : []),
		[records, 17, int(3, end)],
		filler(18, 7),
	].map(section => section.flat(9));
	const lengths = sections.map(({length}, at) => int(at === sections.length - 2 ? 4 : 2, length));
	const size = (version === 1 ? 28 : 30) + sections.flat().length;
	return file(text('*rmv'), int(2, version), version === 2 ? [1, 5] : [], int(4, size), lengths, sections);
}

/** The buttons that are down after each event, as bits in this order. */
function samplesOf(events, order: string) {
	let bits = 0;
	return events.map(event => {
		const bit = 1 << order.indexOf(event.code[0]);
		if (event.code !== 'mv') bits = event.code[1] === 'c' ? bits | bit : bits & ~bit;
		return {...event, bits};
	});
}

function shuffled(key, length, value: bigint) {
	const [a, b] = [Math.sqrt(key), Math.sqrt(key + 1000)];
	const [c, d] = [Math.sqrt(a + 1000), Math.sqrt(b + 1000)];
	const numbers = [
		Math.cos(c + 1000),
		Math.sin(b ** 0.5),
		Math.cos(c),
		Math.sin(a ** 0.5 + 1000),
		Math.cos(d),
		Math.sin(d),
	];
	const digits = numbers.map(number => Math.abs(number).toFixed(8).slice(2)).join('');
	const bytes = filler(length);
	let rest = value;
	for (const digit of '0123456789') {
		for (let place = 0; place < length * 8; place++) {
			if (digits[place] !== digit) continue;
			bytes[place >> 3] |= Number(rest & 1n) << (place % 8);
			rest >>= 1n;
		}
	}
	return bytes;
}

/** `year` is its last digit, or "" for the variant with no signature. */
export function mvfFile({width, height, mines, events, name, marks}, year: string) {
	const isLong = year === '6' || year === '7';
	const signature = text(`\u0011Minesweeper Clone`.padEnd(27) + year);
	const top = year === '' ? filler(7) : [signature, filler((isLong ? 71 : 74) - 28, 32)];
	const samples = samplesOf(events, 'rml').map(({bits, x, y, time}) => {
		const fields = isLong
			? [bits, (y + 32) * 2 ** 3, (x + 32) * 2 ** 14, time * 2 ** 25]
			: [bits, y * 2 ** 3, x * 2 ** 12, ((time % 1000) / 10) * 2 ** 21, Math.floor(time / 1000) * 2 ** 28];
		return shuffled(4321, isLong ? 6 : 5, BigInt(fields.reduce((sum, each) => sum + each)));
	});
	return file(
		[top, 2, 1, int(2, 2007), 3, 4, 5, 4, 1, filler(isLong ? 3 : 13), Number(marks), width, height],
		[int(2, mines.length), mines.map(([x, y]) => [x + 1, y + 1]), counted(name), int(2, 4321)],
		[int(3, samples.length), samples],
	);
}

/** Up to 0.96. The last release is left out, as it is there. */
export function oldMvfFile({width, height, mines, events, name, marks, end}, trailer: 125 | 113 | 13) {
	const clock = time => [Math.floor(time / 1000), (time % 1000) / 10];
	const last = {...events.at(-1), code: 'mv'};
	const samples = samplesOf([...events.slice(0, -1), last], 'lmr');
	const records = samples.map(({bits, x, y, time}) => [clock(time), bits, int(2, x), int(2, y), 0]);
	const named = trailer === 13 ? [] : [name, filler(100 - name.length, 32)];
	const checksum = trailer === 125 ? filler(22, 200) : text('0123456789');
	return file(width, height, int(2, mines.length), mines, Number(marks), 0, records, 0, clock(end), named, checksum);
}

export function evfFile({width, height, tiles, mines, events, name, marks}, version, {mode = 0, delay = 70} = {}) {
	const bitmap = tiles
		.match(/.{1,8}/g)
		.map(cells => Number.parseInt(cells.replace(/./g, cell => +(cell === '*')).padEnd(8, 0), 2));
	const ended = (...strings) => strings.map(string => [text(string), 0]);
	const settings = version >= 3 ? [marks ? 0 : 0x80] : [];
	const start = [
		version,
		version === 4 ? 0x88 : 0x80,
		settings,
		height,
		width,
		int(2, mines.length),
		16,
		int(2, mode),
		0,
		4,
	];
	const timed = events.map((event, index) => ({
		...event,
		kind: mouseCodes.indexOf(event.code) + 1,
		time: event.time + (index && delay),
	}));
	if (version < 4) {
		const records = timed.map(({kind, x, y, time}) => [kind, int(3, time), int(2, x), int(2, y)]);
		const strings = [
			ended('Metasweeper'),
			name,
			0,
			ended('', secret, '1', '2', 'CN'),
			version >= 2 ? ended(secret) : [],
		];
		return file(start, filler(3), strings, bitmap, records, version % 2 ? [0, filler(32, 9)] : 255);
	}
	const records = timed.map(({kind, x, y, time}, index) => {
		const last = timed[index - 1] ?? {x: 0, y: 0, time: 0};
		const gap = time - last.time;
		const others = [100, 0, 1, 1, 200, 0, int(2, 10_000), filler(8), 201, 0, int(2, 10_001), ended('note')];
		return [gap > 255 ? [255, int(2, gap - 9), kind, 9] : [kind, gap], int(2, x - last.x), int(2, y - last.y), others];
	});
	return file(
		[start, filler(4), text('CN'), filler(16), ended('Metasweeper', 'converter', 'gbk'), name, 0, ended('', secret)],
		[
			int(2, secret.length),
			text(secret),
			bitmap,
			int(2, 2),
			ended('a', 'b'),
			records,
			82,
			0,
			0,
			int(2, 4),
			filler(4, 9),
		],
	);
}
