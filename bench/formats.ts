import {coveredBoard, isOpen} from '../source/board/board.js';
import {cellsOf, centreOf} from '../source/board/grid.js';
import {type Layout, layMines} from '../source/board/lay.js';
import {randomFrom} from '../source/board/random.js';
import {rawvfText, readContent, replayFrom} from '../source/formats/index.js';
import {gameOnBoard, passTime, playMove} from '../source/game/game.js';
import {replayOf} from '../source/game/replay.js';
import {presets} from '../source/game/setup.js';
import {figure, median, millisecondsOf, printTable} from './measure.js';

const rounds = 15;
/** With so many, a won Expert game is about as long as a player's recording of one. */
export const usualPointerMoves = 14;

/** A won game with every mine flagged, and the pointer's moves before each press. */
export function recordingOf(layout: Layout, pointerMoves: number): Uint8Array {
	const field = layMines(layout, centreOf(layout), randomFrom('formats'));
	let game = gameOnBoard(coveredBoard(field), 'bench');
	for (const cell of cellsOf(field)) {
		const type = field.tiles[cell] === '*' ? 'flag' : 'dig';
		if (!isOpen(game.board, cell)) game = playMove(passTime(game, 150), {type, cell}).game;
	}
	const withPointer = (press: string, time: string, place: string): string =>
		`${time} mv ${place}\n`.repeat(pointerMoves) + press;
	return Buffer.from(rawvfText(replayOf(game)).replace(/^(\S+) [lr]c (.*)$/gm, withPointer));
}

/** The least that any reader must do. */
function splitIntoWords(bytes: Uint8Array): number {
	const lines = new TextDecoder().decode(bytes).split('\n');
	return lines.reduce((words, line) => words + line.split(' ').length, 0);
}

function readWin(bytes: Uint8Array): void {
	if (replayFrom(readContent(bytes)).result !== 'won') throw new Error('The recording did not read as a win.');
}

export async function run(): Promise<void> {
	const cases = Object.entries({
		Expert: recordingOf(presets.expert, usualPointerMoves),
		'Expert, ten times as long': recordingOf(presets.expert, usualPointerMoves * 11 + 4),
		'96x50, ten times the cells': recordingOf({width: 96, height: 50, mines: 990}, usualPointerMoves),
	}).map(([name, bytes]) => ({name, bytes, reads: [] as number[], splits: [] as number[]}));

	// In turns, so that a busy moment of the machine falls on every case alike.
	for (let round = 0; round < rounds; round++) {
		for (const {bytes, reads, splits} of cases) {
			reads.push(millisecondsOf(() => readWin(bytes)));
			splits.push(millisecondsOf(() => splitIntoWords(bytes)));
		}
	}

	const paces = cases.map(({bytes, reads}) => median(reads) / (bytes.length / 1e6));
	printTable(
		'Reading a RAWVF recording',
		['Recording', 'kB', 'Read and play, ms', 'Only split into words, ms', 'ms per MB', 'Against Expert'],
		cases.map(({name, bytes, reads, splits}, index) => [
			name,
			figure(bytes.length / 1000),
			figure(median(reads)),
			figure(median(splits)),
			figure(paces[index] as number),
			`${figure((paces[index] as number) / (paces[0] as number))}x`,
		]),
	);
}
