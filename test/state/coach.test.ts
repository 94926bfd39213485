import {appendFileSync, mkdtempSync, readFileSync, rmSync, statSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {statisticsLines} from '../../source/app/reader/statistics.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {gameOnBoard} from '../../source/game/game.js';
import {gamesPlayed} from '../../source/game/tallies.js';
import {csvCell, gamesCsv} from '../../source/modes/coach/commands/games-csv.js';
import {notebooksIn} from '../../source/modes/coach/state/notebooks.js';
import {historyIn} from '../../source/modes/coach/state/notes.js';
import {Storage} from '../../source/storage/storage.js';
import {testApp} from '../support/app.js';
import {drilling, solve, speech} from '../support/coach.js';
import {boardFrom} from '../support/pictures.js';
import {win} from '../support/scenes.js';

const wall = '*..*....*.. .*..*.*..*. ooooooooooo';
const lost = (app = testApp()) =>
	app.do({type: 'start-given', game: gameOnBoard(boardFrom(wall), 'wall')}).type('fA1', 'dE2');

function folder() {
	const made = mkdtempSync(path.join(tmpdir(), 'minedelve-'));
	onTestFinished(() => rmSync(made, {recursive: true}));
	return made;
}

describe('after a loss', () => {
	test('the verdict is about the cell that was dug', () => {
		expect(lost().said).toMatch(/^Game over: E2 was a mine\. A misread: E2 was provably a mine\. A 1-2-1 from E3/);
	});

	test('hints and odds are of the board before the blast, and change no record', () => {
		const app = lost().press('i');
		expect(speech(app)).toMatch(/, so \w+ is safe\.$/);
		expect(shownPresenterOf(app.press('o').state).board().tileAt(15)).toMatchObject({state: 'hidden', chance: 1});
		expect(app.play.game.assisted).toBe(false);
	});

	test('the review steps through its moments, by keys or typing', () => {
		const app = lost().press('x');
		expect(speech(app)).toMatch(/^Lost after .* with 1 mistake\. No guess was made\..*efficiency/);
		expect(speech(app.type('next'))).toMatch(/^Move 2, at .* A misread/);
		expect(shownPresenterOf(app.state).board().tileAt(15)).toMatchObject({
			state: 'hidden',
			roles: expect.arrayContaining(['shown-mine']),
		});
		expect(speech(app.press('w i'))).toMatch(/is safe\.$/);
		expect(app.press('q').screen).toBe('play');
	});

	test.each([
		[app => app.press('t'), '1'],
		[app => app.press('x right t'), '1'],
		[app => app.press('w home t'), '.'],
		[app => app.type('play from 1'), '.'],
	])('any moment can be taken up as practice (%#)', (takeUp, first) => {
		const {game} = takeUp(lost()).play;
		expect(game).toMatchObject({status: 'ready', practice: true});
		expect([game.board.cover[0], game.board.cover[15]]).toEqual([first, '.']);
	});

	test('a judged game is taken up as judged', () => {
		const game = gameOnBoard(boardFrom('*..*....*.. .*..*.*..*. ooooooooooo'), 'wall');
		const judged = testApp().do({type: 'start-given', game: {...game, setup: {...game.setup, judged: true}}});
		const app = judged.type('fA1', 'dE2').press('t');
		expect(app.play.game).toMatchObject({status: 'ready', setup: {judged: true}});
		expect(lost().press('t').play.game.setup.judged).toBeUndefined();
	});

	test('the key that lost the game does not lose it again', () => {
		expect(lost().press('t space').play.game.status).not.toBe('lost');
	});

	test('a move that the game never had is refused', () => {
		expect(lost().type('play from 9').said).toBe('That game has 2 moves, counted from 1.');
	});
});

describe('a drill', () => {
	test('is timed and marked, and counts as no game', () => {
		const app = solve(testApp().do({type: 'drill', pattern: '1-2-1'}).wait(2500));
		expect(app.said).toMatch(/^Right, in 2\.50s: a 1-2-1\./);
		expect(drilling(app.press('enter'))).toMatchObject({drill: {pattern: '1-2-1'}, score: {right: 1, tries: 1}});
		expect([gamesPlayed(app.state.records.classic), app.storage.load('2030-01-15').shelf]).toEqual([0, []]);
	});

	test('ends at a wrong mark, with the proof; and a hint costs the mark', () => {
		const app = testApp().do({type: 'drill', pattern: '1-2-1'});
		app.do({type: 'move', move: {type: 'dig', cell: drilling(app).drill.mines[0]}});
		expect(app.said).toMatch(/^No: \w+ is a mine\. A 1-2-1 from/);
		expect(solve(app.press('n i')).said).toMatch(/^Solved with a hint/);
		expect(drilling(app).score).toEqual({right: 0, tries: 2});
	});

	test("is the player's own mistake while one is due, in a later launch too", () => {
		const home = folder();
		lost(testApp({folder: home}));
		const app = testApp({folder: home}).do({type: 'drill'});
		expect(speech(app)).toMatch(/^From a game of 2030-01-15/);
		expect(solve(app).said).toContain('It comes back tomorrow.');
		expect(drilling(app.press('n')).kept).toBeUndefined();
		app.clock.today = '2030-01-16';
		expect(drilling(solve(app).press('n')).kept).toMatchObject({box: 1});
	});
});

describe('the history', () => {
	test('is not touched by a move', () => {
		const home = folder();
		const app = lost(testApp({folder: home}));
		const stamps = () => ['games', 'drills'].map(name => statSync(path.join(home, `${name}.jsonl`)).ctimeMs);
		const before = stamps();
		app.press('t').type('dF2', 'fE2');
		expect([app.play.game.clicks, stamps()]).toEqual([2, before]);
	});

	test('loses only a line that is cut off or damaged, and leaves it in the file', () => {
		const home = folder();
		const file = path.join(home, 'games.jsonl');
		lost(testApp({folder: home}));
		appendFileSync(file, '{"type":"game","id":"../x"}\n{"type":"ga');
		lost(testApp({folder: home}));
		const storage = new Storage(home);
		expect(historyIn(notebooksIn(storage)).games.map(({findings}) => findings.cause)).toEqual(['misread', 'misread']);
		expect(storage.notices).toEqual(['games.jsonl has 2 lines that cannot be read; the rest is used.']);
		expect(readFileSync(file, 'utf8')).toContain('{"type":"ga\n');
	});

	test('is read in slices when it is long, so that no key waits for it', async () => {
		const home = folder();
		const file = path.join(home, 'games.jsonl');
		const app = lost(testApp({folder: home}));
		const lines = readFileSync(file, 'utf8');
		for (let copy = 1; copy < 400; copy++) appendFileSync(file, lines.replaceAll(app.play.game.id, `copy${copy}`));
		expect(app.do({type: 'open', screen: 'statistics'}).press('right').state.history).toBeUndefined();
		await expect.poll(() => app.state.history?.games.length, {interval: 5}).toBe(400);
	});

	test('gives records, averages, trends and losses by cause', () => {
		const app = testApp();
		for (let game = 0; game < 5; game++) win(app.do({type: 'start-preset', name: 'beginner'}));
		const {records, today, history} = lost(app).do({type: 'open', screen: 'statistics'}).press('right').state;
		const text = statisticsLines({records, today, history}, 80).join('\n');
		expect(text).toMatch(/No flags +[\d.]+s +2030-01-15/);
		expect(text).toMatch(/3BV\/s +[\d.]+ +- +-\n/);
		expect(text).toContain('Efficiency, mean of 5');
		expect(text).toMatch(/Misread +1 +100% +100%/);
	});

	test('of the release shows a dash for what it never held, and its games are in the CSV', () => {
		const {version: _, ...records} = JSON.parse(
			readFileSync('test/fixtures/1.0/stored/records/minedelve/records.json', 'utf8'),
		);
		const whole = {...testApp().state.records, ...records};
		expect(statisticsLines({records: whole, today: '2030-01-15'}, 80).join('\n')).toMatch(
			/No flags +- +-\n[\s\S]*Misread +- +- +-/,
		);
		const [head, ...rows] = gamesCsv(whole.classic, []).map(line => line.split(','));
		expect(rows).toHaveLength(records.classic.recent.length);
		expect(rows.map(row => [row.length, row[head.indexOf('wasted')]])).toEqual(rows.map(() => [head.length, '']));
	});

	test('begins no cell of the CSV with a formula', () => {
		const cells = ['=1+1', '+A1', '-x', '@SUM', '\t=1', 'a,"b"', undefined, 1 / 3].map(csvCell);
		expect(cells).toEqual(["'=1+1", "'+A1", "'-x", "'@SUM", "'\t=1", '"a,""b"""', '', '0.333']);
	});
});

test('each level of no-guess has records of its own', () => {
	const app = testApp({settings: {noGuess: true, noGuessLevel: 2}});
	win(app.do({type: 'start-preset', name: 'beginner'}));
	expect(app.state.records.classic.boards).toMatchObject([{noGuess: true, level: 2, won: 1}]);
});
