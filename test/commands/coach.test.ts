import {expect, test} from 'vitest';
import {replayText} from '../../source/formats/index.js';
import {gameOnBoard, passTime, playMove} from '../../source/game/game.js';
import {replayOf} from '../../source/game/replay.js';
import {runAnalyze} from '../../source/modes/coach/commands/analyze.js';
import {runGenerateDrill} from '../../source/modes/coach/commands/generate-drill.js';
import {boardFrom} from '../support/pictures.js';
import {fileWith, printedBy} from './printed.js';

test('analyze gives the figures and the mistakes of a recording', () => {
	const game = [16, 16, 15].reduce(
		(before, cell) => playMove(passTime(before, 500), {type: 'dig', cell}).game,
		gameOnBoard(boardFrom('*..*....*.. .*..*.*..*. ooooooooooo'), 'wall'),
	);
	const inputs = [fileWith(replayText(replayOf(game)))];
	expect(JSON.parse(printedBy(() => runAnalyze({inputs, json: true})))).toMatchObject({
		bbbvSolved: 12,
		clicks: {left: 3, right: 0, chord: 0, wasted: 1},
		zini: expect.any(Number),
		mistakes: [{move: 2, cell: [4, 1], kind: 'misread', pattern: 'full'}],
	});
	expect(printedBy(() => runAnalyze({inputs, json: false}))).toContain('Move 2, at 1.0s. A misread');
});

test('generate drill prints positions with their answers', () => {
	const options = {words: ['1-2-1'], seed: 's', count: 2, json: true};
	const drills = printedBy(() => runGenerateDrill(options))
		.split('\n')
		.map(line => JSON.parse(line));
	expect(drills).toHaveLength(2);
	for (const {pattern, rows, open, safe, mines} of drills) {
		const under = cells => [...new Set(cells.map(([x, y]) => rows[y][x]))].join('');
		expect([pattern, under(open), under(safe), under(mines)]).toEqual(['1-2-1', '.', '.', '*']);
	}
	expect(() => runGenerateDrill({...options, words: []})).toThrow(/^The pattern is missing/);
});
