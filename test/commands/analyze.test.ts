import {describe, expect, test} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {saveText} from '../../source/formats/index.js';
import {newGame} from '../../source/game/game.js';
import {presets} from '../../source/game/setup.js';
import {runAnalyze} from '../../source/modes/coach/commands/analyze.js';
import {rows, samples} from '../formats/samples.js';
import {fileWith, printedBy} from './printed.js';

const answerTo = file => JSON.parse(printedBy(() => runAnalyze({inputs: [fileWith(file)], json: true})));
const reportOn = (file, name?) => printedBy(() => runAnalyze({inputs: [fileWith(file, name)], json: false}));

/** Numbers on every other cell of every other row: they join the whole board into one tangle. */
function tangledPosition(side: number): string {
	const random = randomFrom('tangle');
	const isClue = (x, y) => x % 2 === 1 && y % 2 === 1;
	const line = Array.from({length: side}, (_, index) => index);
	const mines = line.map(y => line.map(x => !isClue(x, y) && random.below(5) < 2));
	const countAt = (x, y) => mines.slice(y - 1, y + 2).flatMap(row => row.slice(x - 1, x + 2).filter(Boolean)).length;
	const grid = line.map(y => line.map(x => (isClue(x, y) ? countAt(x, y) : 'H')).join(''));
	return [`${side}x${side}x${mines.flat().filter(Boolean).length}`, ...grid].join('\n');
}

describe('as JSON', () => {
	test('a board has its rows and its 3BV, and no more', () => {
		expect(answerTo(samples['Plain board'])).toEqual({width: 5, height: 3, mines: 3, rows, bbbv: 5, openings: 1});
	});

	test('a game ID has its first cell', () => {
		expect(answerTo('3x2:0,1,u04').start).toEqual([0, 1]);
	});

	test('a position has odds in which flags have no say, and no rows', () => {
		const odds = [
			[null, null, 0.5, 0],
			[null, null, 0.5, 0],
		];
		expect(answerTo('4x2x1\n01HF\n01HH')).toEqual({width: 4, height: 2, mines: 1, odds});
	});

	test('a recording has its result and its time', () => {
		expect(answerTo(samples['RAWVF replay'])).toMatchObject({rows, result: 'unfinished', seconds: 1.25});
	});

	test('a game whose mines are not laid has only its size', () => {
		expect(answerTo(saveText(newGame({...presets.expert, noGuess: false}, 'seed')))).toEqual(presets.expert);
	});

	test('each input has a line, in order', () => {
		const lines = printedBy(() => runAnalyze({inputs: ['2x1:u8', '3x1:u8'], json: true})).split('\n');
		expect(lines.map(line => JSON.parse(line).rows)).toEqual([['*.'], ['*..']]);
	});
});

describe('as a report', () => {
	test('shows the board, its 3BV, the odds and the next move', () => {
		const report = reportOn('3x1x1\n1MH');
		expect(report).toContain('3BV 2, 0 openings');
		expect(report).toContain('  A B C\n1 1 * .');
		expect(report).toContain('(exact):\n  A B C\n1 - M S');
		expect(report).toMatch(/Next: .*[BC]1/);
	});

	test('looks at a lost game just before the fatal move', () => {
		expect(reportOn('1 3 1  1 0 1  4 1 0  0 0 1')).toContain('before B1 blew up:\n  A B C\n1 - M S');
	});

	test.each(Object.entries(samples))('of a %s is pure ASCII, whatever the file is called', (_, file) => {
		expect(reportOn(file, 'caf\u00e9\u001b[31m')).toMatch(/^[ -~\n]+$/);
	});
});

test('an estimate is marked as one', () => {
	const tangle = tangledPosition(61);
	expect(answerTo(tangle).estimate).toBe(true);
	expect(reportOn(tangle)).toContain('(an estimate)');
});

test.each(['3x1x1\n2HH', '3x1x1\n1H0', '4x1x2\n0H0H'])('%j fits no layout', file => {
	expect(() => answerTo(file)).toThrow(/is impossible: no layout of \d mines? fits its numbers/);
});
