import {type Field, fieldWithMines} from '../../board/field.js';
import {areaOf} from '../../board/grid.js';
import type {Layout} from '../../board/lay.js';
import type {Replay} from '../../game/replay.js';
import {minesInBitmap} from '../bitmap.js';
import type {Content, Format, Source} from '../format.js';
import {isSoundMbf} from '../mbf.js';
import {gathered} from './buttons.js';
import {ByteReader, checkMode} from './byte-reader.js';
import {evfEventsIn} from './evf-events.js';
import {evfBytes, marksOffBit, summaryBits} from './evf-write.js';
import {playClicks, recordingOf} from './play-clicks.js';

const newestVersion = 4;
const smallestSquare = 5;
const convertedBit = 0x08;

/** With no signature to go by, a file is EVF if its header could be true, or is followed by a program's name. */
function recognises({bytes}: Source): boolean {
	const [version = 0, summary = 0] = bytes;
	const [rows = 0, columns = 0, high = 0, low = 0, square = 0xff] = bytes.subarray(version < 3 ? 2 : 3, 8);
	const isPlausible = rows * columns > 0 && high * 256 + low <= rows * columns && square >= smallestSquare;
	const namesProgram = /[ -~\x80-\xff]{6}\0/.test(String.fromCharCode(...bytes.subarray(13, 80)));
	return version <= newestVersion && ((isPlausible && summary % 8 === 0) || namesProgram) && !isSoundMbf(bytes);
}

/** Of all the texts, only the player's name is kept: the ids of the player and the device are passed over. */
function playerIn(reader: ByteReader, version: number, summary: number): string {
	const pass = (count: number): void => {
		for (let passed = 0; passed < count; passed++) reader.ended();
	};
	reader.skip(version === 4 ? 22 : 3);
	pass(version === 4 && summary & convertedBit ? 3 : 1);
	const player = reader.ended().toString();
	pass(version === 4 ? 2 : version >= 2 ? 6 : 5);
	if (version === 4) reader.counted(2);
	return player;
}

function fieldIn(reader: ByteReader, {mines: count, ...size}: Layout): Field {
	reader.part = 'mines';
	const start = reader.offset;
	const mines = minesInBitmap(size, reader.take(Math.ceil(areaOf(size) / 8)));
	if (mines.length !== count) throw reader.fault(`has a mine count of ${count}, but holds ${mines.length}`, start);
	return fieldWithMines(size, mines);
}

/** The events are timed from the first press, and the game from the first dig. */
function fromFirstDig(replay: Replay): Replay {
	const start = replay.moves.find(({move}) => move.type === 'dig')?.time ?? 0;
	const earlier = <Timed extends {time: number}>(timed: Timed): Timed => ({
		...timed,
		time: Math.max(0, timed.time - start),
	});
	const {moves, wasted, elapsed} = replay;
	return {...replay, moves: moves.map(earlier), wasted: wasted?.map(earlier), elapsed: elapsed - start};
}

function read({bytes}: Source): Content {
	const reader = new ByteReader(bytes, 'EVF');
	const [version, summary] = [reader.unsigned(), reader.unsigned()];
	const settings = version >= 3 ? reader.unsigned() : marksOffBit;
	const layout = reader.checkLayout({height: reader.unsigned(), width: reader.unsigned(), mines: reader.unsigned(2)});
	const squareSize = reader.unsigned();
	if (squareSize < smallestSquare) throw reader.fault(`has cells of only ${squareSize} pixels`);
	checkMode(reader, reader.unsigned(2), reader.offset - 1);
	reader.skip(2);
	const player = playerIn(reader, version, summary);
	const field = fieldIn(reader, layout);
	reader.part = 'names of metrics';
	for (let left = version === 4 ? reader.unsigned(2) : 0; left > 0; left--) reader.ended();
	const events = gathered(evfEventsIn(reader, version, field, squareSize));
	if (reader.offset < bytes.length) throw reader.fault('runs on past its end', reader.offset);

	// Metasweeper has no question marks, yet leaves the setting on. It is believed only where a win needs it.
	const plain = playClicks(field, events, {questionMarks: false});
	const mayNeedMarks = plain.result !== 'won' && summary & summaryBits.won && !(settings & marksOffBit);
	const marked = mayNeedMarks ? playClicks(field, events, {questionMarks: true}) : plain;
	return recordingOf(fromFirstDig(marked.result === 'won' ? marked : plain), player);
}

/** Metasweeper. */
export const evf: Format = {name: 'EVF replay', recognises, read, exporter: {extension: 'evf', write: evfBytes}};
