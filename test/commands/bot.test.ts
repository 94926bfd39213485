import {afterEach, expect, test, vi} from 'vitest';
import {startProgress} from '../../source/cli/progress.js';
import {runBot} from '../../source/modes/classic/commands/bot.js';

afterEach(() => vi.restoreAllMocks());

function printed(options) {
	const log = vi.spyOn(console, 'log').mockImplementation(() => {});
	runBot({layout: {width: 9, height: 9, mines: 10}, count: 400, seed: 'a', first: 'opening', json: true, ...options});
	return log.mock.lastCall![0];
}

const winsWith = options => JSON.parse(printed(options)).wins;

test('it prints one JSON object, the same for the same seed', () => {
	expect(JSON.parse(printed({}))).toEqual({games: 400, wins: winsWith({}), seconds: expect.any(Number)});
});

test('it wins most Beginner games, and more of them from an opening', () => {
	const fromSafeCell = winsWith({first: 'safe'});
	expect(fromSafeCell).toBeGreaterThan(350);
	expect(winsWith({})).toBeGreaterThan(fromSafeCell);
});

test('it cannot see the mines: it wins a blind choice of one in three as often as chance does', () => {
	const wins = winsWith({layout: {width: 2, height: 2, mines: 2}, count: 900});
	expect(Math.abs(wins - 300)).toBeLessThan(50);
});

test('without --json it prints a sentence', () => {
	const layout = {width: 2, height: 2, mines: 3};
	expect(printed({layout, count: 1, json: false})).toMatch(/^The bot won 1 of 1 game \(100\.0%\) in [\d.]+ seconds\.$/);
});

test.each([
	[true, ['\r\u001B[K1 of 5 games, 1', '\r\u001B[K']],
	[false, []],
])('progress is drawn, cut to fit and wiped only on a terminal: %s', (isTTY, expected) => {
	const written: string[] = [];
	const progress = startProgress(5, 'games', {isTTY, columns: 16, write: text => written.push(text)});
	progress.update(1, '1 won');
	progress.finish();
	expect(written).toEqual(expected);
});
