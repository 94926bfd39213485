import type {Size} from '../../board/grid.js';
import type {Content, Format, Source} from '../format.js';
import {isSoundMbf} from '../mbf.js';
import {cellUnder, type MouseEvent} from './buttons.js';
import {ByteReader, classicLevels} from './byte-reader.js';
import {playClicks, recordingOf} from './play-clicks.js';

const levelOffset = 5;
const firstLevel = 3;
const customLevel = 6;
const marks = {on: 17, off: 127};
const summaryStart = /\[[0-3]\|/;
const datedSummary = /\[[0-3]\|[\dW][\d.:|WHM]{12}/;
const longestTrailer = 1024;
// biome-ignore format: a table.
const codes: Readonly<Record<number, string>> = {1: 'mv', 3: 'lc', 5: 'lr', 21: 'lr', 9: 'rc', 17: 'rr', 145: 'rr', 33: 'mc', 65: 'mr', 193: 'mr', 11: 'sc'};

/** A file that is cut before its summary is known by its first byte, the minor version of Arbiter. */
function recognises({bytes}: Source): boolean {
	const [version = 0] = bytes;
	const level = bytes[levelOffset] ?? 0;
	const hasLevel = level >= firstLevel && level <= customLevel;
	const hasSummary = (): boolean =>
		(hasLevel ? summaryStart : datedSummary).test(Buffer.from(bytes).toString('latin1'));
	return ((hasLevel && version >= 40 && version <= 60) || hasSummary()) && !isSoundMbf(bytes);
}

/** Passes the filler and the summary in brackets, whose time can be wrong. Says whether question marks were on. */
function passSummary(reader: ByteReader): boolean {
	const {bytes, offset} = reader;
	reader.part = 'summary';
	const found = bytes.toString('latin1', offset).search(summaryStart);
	if (found < 0) throw reader.fault('is cut off or damaged, as no summary follows its mines', offset - 1);
	const start = offset + found;
	const setting = bytes[start - 2];
	if (setting !== marks.on && setting !== marks.off)
		throw reader.fault('has question marks neither on nor off', start - 2);
	const end = bytes.indexOf(']', start);
	if (end < 0) throw reader.cutOff();
	reader.offset = end + 1;
	return setting === marks.on;
}

function* eventsIn(reader: ByteReader, size: Size): Generator<MouseEvent> {
	const {bytes} = reader;
	reader.part = 'events';
	// After some filler, the first event is known by its time: the clock starts at 1 second.
	while ((bytes[reader.offset + 1] ?? 0) > 1 || bytes[reader.offset + 2] !== 1) reader.skip(1);
	for (;;) {
		const at = reader.skip(8);
		const byte = (index: number): number => bytes[at + index] as number;
		const seconds = byte(6) * 256 + byte(2);
		if (seconds === 0) return;
		const code = codes[byte(0)];
		if (!code) throw reader.fault(`has an event of the unknown kind ${byte(0)}`, at);
		const cell = cellUnder(size, byte(1) * 256 + byte(3), byte(5) * 256 + byte(7));
		yield {time: (seconds - 1) * 1000 + byte(4) * 10, code, cell};
	}
}

/** The last line names the program, and the one before it the player. */
function playerIn({bytes, offset}: ByteReader): string | undefined {
	const checksum = bytes.indexOf('cs=', offset);
	if (checksum < 0) return undefined;
	const lines = bytes.toString('latin1', checksum + 20, checksum + longestTrailer).split('\r');
	const name = lines.slice(0, -1).find(line => line !== '' && !/^(?:RealTime|Skin):/.test(line));
	return Buffer.from(name ?? '', 'latin1').toString();
}

function read({bytes}: Source): Content {
	const reader = new ByteReader(bytes, 'AVF');
	reader.skip(levelOffset);
	const level = reader.unsigned();
	if (level < firstLevel || level > customLevel) throw reader.fault(`has the unknown level ${level}`);
	const layout = classicLevels[level - firstLevel] ?? {
		width: reader.unsigned() + 1,
		height: reader.unsigned() + 1,
		mines: reader.unsigned(2),
	};
	const field = reader.mineList(layout, 1, 'yx');
	const questionMarks = passSummary(reader);
	return recordingOf(playClicks(field, eventsIn(reader, field), {questionMarks}), playerIn(reader));
}

/** Minesweeper Arbiter. */
export const avf: Format = {name: 'AVF replay', recognises, read};
