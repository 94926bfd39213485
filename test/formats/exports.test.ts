import {expect, test} from 'vitest';
import {coveredBoard} from '../../source/board/board.js';
import {cellsOf} from '../../source/board/grid.js';
import {layMines} from '../../source/board/lay.js';
import {pick, randomFrom} from '../../source/board/random.js';
import {exportFormats, rawvfText, replayFrom} from '../../source/formats/index.js';
import {evfBytes} from '../../source/formats/recordings/evf-write.js';
import {playClick} from '../../source/game/clicks.js';
import {gameOnBoard, isOver, passTime, playMove} from '../../source/game/game.js';
import {clicksOf, replayOf} from '../../source/game/replay.js';
import {at, boardFrom} from '../support/pictures.js';
import {floods, resultByModel} from './button-model.js';
import {read} from './samples.js';

const types = {D: 'dig', F: 'flag', C: 'chord', A: 'flag-around'};

const played = (...given) => replayOf(gameAfter(...given));

function gameAfter(picture: string, script: string, wait = 400) {
	let game = gameOnBoard(boardFrom(picture), 'id');
	for (const word of script.split(' ')) {
		game = playClick(passTime(game, wait), {type: types[word[0]], cell: at(game.board, word.slice(1))}).game;
	}
	return game;
}

const resultsOf = replay => {
	const text = rawvfText(replay);
	return new Set(floods.flatMap(flood => [true, false].map(onZero => resultByModel(text, flood, onZero))));
};

test('question marks are left out, and only clicks that set or clear a flag are written', () => {
	const replay = played('*.* ...', 'DA2 FB1 FB1 FB1 DB1 DB2 DC2');
	expect(rawvfText(replay)).toContain('Marks: Off');
	expect(rawvfText(replay).match(/ rc /g)).toHaveLength(2);
	expect(resultsOf(replay)).toEqual(new Set(['won']));
});

test.each([
	['a chord on a 0 opens what a wrong flag held back', '...*. .....', 'FA2 DA1 FA2 FA2 CA1 DD2 DE1 DE2', 'won'],
	['a flood comes late to a cell that had a wrong flag', '....*.', 'FB1 FD1 DA1 FB1 FB1 FD1 FD1 DB1 DF1', 'won'],
	['a chord counts a wrong flag at the edge of an opening', '..*. ....', 'FB2 DA1 CB1', 'lost'],
])('every kind of reader agrees when %s', (_, picture, script, result) => {
	const replay = played(picture, script);
	expect([replay.result, resultsOf(replay)]).toEqual([result, new Set([result])]);
});

test('every kind of reader agrees on wins full of wrong flags, question marks and wasted clicks', () => {
	const random = randomFrom('exports');
	for (let round = 0; round < 25; round++) {
		const field = layMines({width: 6, height: 5, mines: 4}, 0, random);
		let game = gameOnBoard(coveredBoard(field), 'id');
		while (!isOver(game)) {
			const type = pick(random, ['dig', 'flag', 'flag', 'flag', 'chord', 'chord', 'flag-around']);
			const next = playMove(game, {type, cell: pick(random, cellsOf(field))}).game;
			if (next.status !== 'lost') game = next;
		}
		expect(resultsOf(replayOf(game)), game.log).toEqual(new Set(['won']));
	}
});

test.each([
	['RAWVF', rawvfText],
	['EVF', evfBytes],
])('%s keeps every click with its button and time, over long pauses too', (_, write) => {
	const replay = played('*.. ... ..*', 'DB1 DB1 CB1 FB1 FA1 DA1 CB1 DA3', 70_001);
	expect(replay.wasted).toHaveLength(4);
	const back = replayFrom(read(write(replay)));
	expect([clicksOf(back), back.result, back.elapsed]).toEqual([clicksOf(replay), 'won', replay.elapsed]);
});

test('a wasted try at flagging around a hidden cell sets no flag', () => {
	expect(replayFrom(read(rawvfText(played('*.. ... ..*', 'DB1 AC3'))))).toMatchObject({moves: [{}], wasted: [{}]});
});

test('EVF claims a win, and neither to be official nor fair', () => {
	expect([...evfBytes(played('.*', 'DA1')).subarray(0, 12)]).toEqual([4, 0x90, 0x80, 1, 2, 0, 1, 16, 0, 4, 0, 1]);
});

test('EVF refuses a time that it cannot hold', () => {
	expect(() => evfBytes(played('.*.', 'DA1 DC1', 1e13))).toThrow('49 days');
});

test.each([
	['RAWVF', rawvfText],
	['EVF', evfBytes],
])('%s has the time and the clicks of the play', (_, write) => {
	const early = replayFrom(read(write(played('*.... ..... ..*.. ..... ....*', 'FA1 DA1 FC3 DE1 DA5'))));
	expect([early.result, early.elapsed, early.wasted]).toEqual(['won', 1600, undefined]);
	const around = gameAfter('*.*.', 'DB1 AB1 DD1');
	expect([around.clicks, clicksOf(replayFrom(read(write(replayOf(around))))).length]).toEqual([4, 4]);
});

test('the header of an EVF has the time of the play, early flags and all', () => {
	const bytes = evfBytes(played('*.... ..... ..*.. ..... ....*', 'FA1 DA1 FC3 DE1 DA5'));
	expect(Buffer.from(bytes).readUInt32BE(12)).toBe(1600);
});

test.each([
	[false, false, 4, 'Classic'],
	[false, true, 5, 'NG'],
	[true, false, 1, 'UPK'],
	[true, true, 1, 'UPK'],
])('with practice %s and no-guess %s, the mode is %i and %s', (practice, noGuess, number, name) => {
	const game = gameAfter('.*', 'DA1');
	const write = kind =>
		exportFormats.find(({extension}) => extension === kind).write({...game, practice, setup: {...game.setup, noGuess}});
	expect(write('evf')[9]).toBe(number);
	expect(write('rawvf')).toContain(`Mode: ${name}\n`);
});
