import fc from 'fast-check';
import {coveredBoard} from '../../source/board/board.js';
import {fieldFromRows, fieldWithMines} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {gameIdOf, rawvfText, readContent, replayText, saveText} from '../../source/formats/index.js';
import {mbfBytes} from '../../source/formats/mbf.js';
import {gameOnBoard, isOver, passTime, playMove} from '../../source/game/game.js';
import {replayOf} from '../../source/game/replay.js';
import {InputError} from '../../source/text/input-error.js';
import {avfFile, evfFile, mvfFile, rmvFile, takeOf} from './recorders.js';

export const bytesOf = (file: string | Uint8Array) => (typeof file === 'string' ? Buffer.from(file) : file);
export const read = (file: string | Uint8Array) => readContent(bytesOf(file));

/** The sentence with which a file is refused. Any other ending fails the test. */
export function refusalOf(file: string | Uint8Array): string {
	try {
		read(file);
	} catch (error) {
		if (error instanceof InputError) return error.message;
		throw error;
	}
	throw new Error('The file was accepted.');
}

export const rows = ['.....', '....*', '*..*.'];
export const field = fieldFromRows(rows);

const opened = playMove(gameOnBoard(coveredBoard(field), 'sample'), {type: 'dig', cell: 0}).game;
export const game = playMove(passTime(opened, 1250), {type: 'flag', cell: 10}).game;

const ncursesCells = '100 100 100 101 001 101 101 101 102 010 210 001 001 310 002'.split(' ');

const taken = takeOf(field, 'lc:A1 lr:A1 rc:A3 rr:A3');

/** One board in every format, by the format's name. */
export const samples = {
	'AVF replay': avfFile(taken),
	'RMV replay': rmvFile(taken, 2),
	'MVF replay': mvfFile(taken, '5'),
	'EVF replay': evfFile(taken, 4),
	'MBF board': mbfBytes(field),
	'Minedelve save': saveText(game),
	'Minedelve replay': replayText(replayOf(game)),
	'JSON board': `${JSON.stringify({mines: 3, rows, start: [0, 0]})}\n`,
	'Listed board': `${JSON.stringify(rows.map(row => [...row]))}\n`,
	'RAWVF replay': rawvfText(replayOf(game)),
	'.mine position': '5x3x3\n0001H\n1112M\nFHHMH\n',
	'Plain board': `${rows.join('\n')}\n`,
	'Tatham game ID': `${gameIdOf(field, 0)}\n`,
	'ncurses save': `3 5 3\n${ncursesCells.map(cell => [...cell].join(' ')).join('\n')}\n`,
};

export const anyField = (longestSide = 12) =>
	fc
		.record({width: fc.integer({min: 1, max: longestSide}), height: fc.integer({min: 1, max: longestSide})})
		.chain(size =>
			fc
				.uniqueArray(fc.nat(size.width * size.height - 1), {maxLength: Math.ceil((size.width * size.height) / 3)})
				.map(mines => fieldWithMines(size, mines)),
		);

const anyStep = fc.record({
	type: fc.constantFrom('dig', 'dig', 'flag', 'flag', 'chord', 'flag-around'),
	place: fc.nat(999),
	wait: fc.nat(3000),
	isCareful: fc.nat(9).map(roll => roll > 0),
});

/** A careful step digs a safe cell or flags a mine, so that many games go far. */
function played(first, steps, rules) {
	const {field} = first.board;
	let game = first;
	for (const {type, place, wait, isCareful} of steps) {
		const fitting = cellsOf(field).filter(cell => (field.tiles[cell] === '*') === (type === 'flag'));
		const cells = isCareful && fitting.length > 0 ? fitting : cellsOf(field);
		if (!isOver(game)) game = playMove(passTime(game, wait), {type, cell: cells[place % cells.length]}, rules).game;
	}
	return passTime(game, 77);
}

/** Games won, lost and unfinished, under every rule, some begun from a board that was partly played. */
export const anyGame = fc
	.record({
		field: anyField(7).filter(({tiles}) => tiles.includes('.')),
		before: fc.array(anyStep, {maxLength: 8}),
		steps: fc.array(anyStep, {maxLength: 40, size: 'max'}),
		rules: fc.record({questionMarks: fc.boolean(), winByFlags: fc.boolean()}),
	})
	.map(({field, before, steps, rules}) => {
		const {board} = played(gameOnBoard(coveredBoard(field), 'any'), before, rules);
		return played(gameOnBoard(board, 'any'), steps, rules);
	});
