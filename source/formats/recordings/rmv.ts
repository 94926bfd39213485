import type {Cell, Size} from '../../board/grid.js';
import type {Content, Format, Source} from '../format.js';
import {cellUnder, gathered, type MouseEvent, usualSquareSize} from './buttons.js';
import {ByteReader, checkMode} from './byte-reader.js';
import {playClicks, recordingOf} from './play-clicks.js';

const signature = '*rmv';
const mouseCodes = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];
const shortMove = 28;
/** Version 1 counts pixels from the corner of the window. */
const windowMargin = {left: 12, top: 56};

const sectionsOf = {
	1: ['result', 'version', 'player', 'board', 'early flags', 'properties', 'events', 'checksum'],
	2: ['version', 'player', 'board', 'early flags', 'properties', 'extensions', 'events', 'checksum'],
} as const;

type Version = keyof typeof sectionsOf;
type Section = (typeof sectionsOf)[Version][number];
type Sections = Map<Section, {readonly start: number; readonly end: number}>;

function sectionsIn(reader: ByteReader, version: Version): Sections {
	reader.skip(version === 2 ? 2 : 0);
	const fileSize = reader.unsigned(4);
	const lengths = sectionsOf[version].map(name => [name, reader.unsigned(name === 'events' ? 4 : 2)] as const);
	const sections: Sections = new Map();
	for (const [name, length] of lengths) {
		reader.part = name;
		if (name === 'checksum' && fileSize <= reader.bytes.length) break;
		sections.set(name, {start: reader.skip(length), end: reader.offset});
	}
	return sections;
}

function* eventsIn(
	reader: ByteReader,
	end: number,
	version: Version,
	size: Size,
	square: number,
): Generator<MouseEvent> {
	let [time, x, y] = [0, 0, 0];
	while (reader.offset < end) {
		const kind = reader.unsigned();
		const code = kind === shortMove && version === 2 ? 'mv' : mouseCodes[kind - 1];
		if (code && kind === shortMove) {
			time += reader.unsigned();
			const steps = reader.signed(1);
			x += steps >> 4;
			y += (steps << 28) >> 28;
		} else if (code) {
			time = reader.unsigned(3);
			reader.skip(1);
			x = version === 1 ? reader.unsigned(2) - windowMargin.left : reader.signed(2);
			y = version === 1 ? reader.unsigned(2) - windowMargin.top : reader.signed(2);
		} else if (kind >= 15 && kind <= 17) {
			yield {time: reader.unsigned(3), code: 'mv'};
			return;
		} else if (kind === 0 || (kind >= 9 && kind <= 27)) {
			// A change of the clock, or what a cell now shows.
			reader.skip(kind === 0 ? 4 : 2);
		} else {
			throw reader.fault(`has an event of the unknown kind ${kind}`);
		}
		if (code) yield {time, code, cell: cellUnder(size, x, y, square)};
	}
}

function read({bytes}: Source): Content {
	const reader = new ByteReader(bytes, 'RMV');
	reader.skip(signature.length);
	const version = reader.unsigned(2);
	if (version !== 1 && version !== 2) throw reader.fault(`is of version ${version}, and Minedelve reads 1 and 2`);
	const sections = sectionsIn(reader, version);
	const within = <Value>(name: Section, readIt: (length: number) => Value): Value => {
		const {start = 0, end = 0} = sections.get(name) ?? {};
		reader.part = name;
		reader.offset = start;
		const value = readIt(end - start);
		if (reader.offset > end) throw reader.fault(`has more in its ${name} than the header allows`, end - 1);
		return value;
	};

	// Only the first field is read. The fourth is a token for tournaments, which is a secret.
	const player = within('player', length => (length > 0 && reader.unsigned(2) > 0 ? reader.counted().toString() : ''));
	const field = within('board', () => {
		reader.skip(4);
		return reader.mineList({width: reader.unsigned(), height: reader.unsigned(), mines: reader.unsigned(2)}, 0);
	});
	const flags = within('early flags', length => {
		const cells = new Set<Cell>();
		for (let left = length > 0 ? reader.unsigned(2) : 0; left > 0; left--) cells.add(reader.cell(field, 'flag', 0));
		return [...cells].map((cell): MouseEvent => ({time: 0, code: 'pf', cell}));
	});
	const {questionMarks, square} = within('properties', length => {
		const start = reader.offset;
		const [marks = 0, , mode = 0, , , , size = usualSquareSize] = reader.take(length);
		checkMode(reader, mode, start + 2);
		if (version === 2 && size === 0) throw reader.fault('has cells of no size', start + 6);
		return {questionMarks: marks !== 0, square: version === 2 ? size : usualSquareSize};
	});
	const events = within('events', length => gathered(eventsIn(reader, reader.offset + length, version, field, square)));

	// The press that starts the game comes before the recording does.
	const press: MouseEvent = {time: 0, code: 'lc'};
	return recordingOf(playClicks(field, [...flags, press, ...events], {questionMarks}), player);
}

/** Viennasweeper. */
export const rmv: Format = {
	name: 'RMV replay',
	recognises: ({bytes}) => String.fromCharCode(...bytes.subarray(0, 4)) === signature && (bytes[4] ?? 0) < 9,
	read,
};
