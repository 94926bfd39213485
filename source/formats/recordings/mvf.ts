import type {Field} from '../../board/field.js';
import type {Content, Format, Source} from '../format.js';
import {isSoundMbf} from '../mbf.js';
import {ByteReader, classicLevels} from './byte-reader.js';
import {eventsOf, heldIn, type Sample, shuffledSamples} from './mvf-samples.js';
import {playClicks, recordingOf} from './play-clicks.js';

type Variant = {readonly body: number; readonly sampleLength: 5 | 6};

const signature = '\u0011Mine';
const yearOffset = 27;
/** By the last digit of the year in the program's name. */
const variants: Readonly<Record<string, Variant>> = {
	5: {body: 74, sampleLength: 5},
	6: {body: 71, sampleLength: 6},
	7: {body: 71, sampleLength: 6},
	8: {body: 74, sampleLength: 5},
};
const unsignedVariant: Variant = {body: 7, sampleLength: 5};
const oldSampleLength = 8;
const oldNameLength = 100;
const longestSilence = 60_000;

function isSigned(bytes: Uint8Array): boolean {
	return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

/** One altered 0.97 has no signature. Its level and mode tell it from an EVF, which has text there. */
function isUnsigned(bytes: Uint8Array): boolean {
	const [level = 0, mode = 0] = bytes.subarray(unsignedVariant.body + 7);
	return bytes[0] === 0 && bytes[1] === 0 && level >= 1 && level <= 5 && mode <= 4;
}

/** Up to 0.96 a file is the MBF board of a preset, with more after it. */
function isOld(bytes: Uint8Array): boolean {
	return classicLevels.some(
		({width, height, mines}) =>
			[width, height, 0, mines].every((byte, at) => bytes[at] === byte) && bytes.length > 6 + 2 * mines,
	);
}

function fieldIn(reader: ByteReader, base: number): Field {
	return reader.mineList({width: reader.unsigned(), height: reader.unsigned(), mines: reader.unsigned(2)}, base);
}

function readShuffled(reader: ByteReader, {body, sampleLength}: Variant): Content {
	// The date, the level and the mode; then the time and, in 0.97, counts of clicks. The samples give those again.
	reader.offset = 0;
	reader.skip(body + 9 + (sampleLength === 5 ? 13 : 3));
	const questionMarks = reader.unsigned() !== 0;
	const field = fieldIn(reader, 1);
	reader.part = "player's name";
	const player = reader.counted().toString();
	reader.part = 'events';
	const events = eventsOf(shuffledSamples(reader, sampleLength), field);
	return recordingOf(playClicks(field, events, {questionMarks}), player);
}

/** How far before the end the final time stands: in 0.8 to 0.96, in 0.76, and earlier. */
function trailerLengthOf(bytes: Buffer): number {
	const tail = bytes.toString('latin1', Math.max(0, bytes.length - 22));
	if (!/^\d|\d$/.test(tail)) return 125;
	return tail.slice(-13, -10) === '   ' ? 113 : 13;
}

function readOld(reader: ByteReader): Content {
	const {bytes} = reader;
	const field = fieldIn(reader, 0);
	const questionMarks = reader.take(2)[0] !== 0;
	reader.part = 'events';
	const trailer = bytes.length - trailerLengthOf(bytes);
	if (trailer < reader.offset) throw reader.cutOff();
	const finalTime = bytes.readUInt16BE(trailer) * 1000 + bytes.readUInt8(trailer + 2) * 10;

	const samples: Sample[] = [];
	while (reader.offset + oldSampleLength <= trailer) {
		const sample = reader.take(oldSampleLength);
		const time = sample.readUInt8(0) * 1000 + sample.readUInt8(1) * 10;
		if (time > finalTime || time < (samples.at(-1)?.time ?? 0)) break;
		samples.push({
			time,
			held: heldIn(sample.readUInt8(2), 'lmr'),
			x: sample.readUInt16BE(3),
			y: sample.readUInt16BE(5),
		});
	}
	const last = samples.at(-1);
	if (!last) throw reader.cutOff();
	const replay = playClicks(field, eventsOf([...samples, {...last, held: ''}], field), {questionMarks});
	// Nothing gives the length of such a file, so a cut shows only in events that do not lead up to the final time.
	if (replay.result === 'unfinished' || finalTime - last.time > longestSilence)
		throw reader.fault('is cut off or damaged, as its events stop before the game ends');
	const name = bytes.subarray(trailer + 3, trailer + 3 + oldNameLength);
	return recordingOf(replay, name.length === oldNameLength ? name.toString() : '');
}

function read({bytes}: Source): Content {
	const reader = new ByteReader(bytes, 'MVF');
	if (!isSigned(bytes)) return isUnsigned(bytes) ? readShuffled(reader, unsignedVariant) : readOld(reader);
	reader.skip(yearOffset);
	const variant = variants[String.fromCharCode(reader.unsigned())];
	if (!variant) throw reader.fault('is from a version of Minesweeper Clone that Minedelve does not know');
	return readShuffled(reader, variant);
}

/** Minesweeper Clone. */
export const mvf: Format = {
	name: 'MVF replay',
	recognises: ({bytes}) => (isSigned(bytes) || isUnsigned(bytes) || isOld(bytes)) && !isSoundMbf(bytes),
	read,
};
