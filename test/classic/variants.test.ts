import {describe, expect, test} from 'vitest';
import {talliesOf, tallyTitle} from '../../source/app/game/boards.js';
import {footerHints} from '../../source/app/views/footer.js';
import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {difficultyOf} from '../../source/board/bbbv.js';
import {coveredBoard} from '../../source/board/board.js';
import {fieldFromRows, fieldWithMines} from '../../source/board/field.js';
import {parseArguments} from '../../source/cli/arguments.js';
import {playRequestOf} from '../../source/commands/choose-command.js';
import {dealField} from '../../source/game/deal.js';
import {gameOnBoard, newGame, playMove} from '../../source/game/game.js';
import {gameNoteOf} from '../../source/game/history.js';
import {presetLayout, presets} from '../../source/game/setup.js';
import {noClassicRecords, withGame} from '../../source/game/tallies.js';
import {noLimits} from '../../source/lines/excerpt.js';
import {readingFor} from '../../source/lines/readings.js';
import {bbbvIn} from '../../source/modes/classic/commands/named-board.js';
import {gamesCsv} from '../../source/modes/coach/commands/games-csv.js';
import {testApp} from '../support/app.js';
import {win} from '../support/scenes.js';

const start = (name, settings, seed = undefined) => testApp({settings, seed}).do({type: 'start-preset', name});

async function launched(line, settings = {}) {
	const {opening, overrides} = await playRequestOf(await parseArguments(line.split(' ')));
	return testApp({settings: {...settings, ...overrides}}).do(opening);
}

describe('standard rules', () => {
	const beginner = {...presetLayout('beginner', true), noGuess: false, standard: true};

	test('spare the first cell and no other', () => {
		const opened = Array.from({length: 60}, (_, seed) =>
			playMove(newGame(beginner, `s${seed}`), {type: 'dig', cell: 27}),
		);
		expect(opened.some(({game}) => game.status === 'lost')).toBe(false);
		expect(opened.filter(turn => turn.opened.length === 1).length).toBeGreaterThan(30);
	});

	test.each([undefined, 'practice'])('have no pause, by any road (seed %s)', seed => {
		const app = start('expert', {standard: true}, seed).wait(5000).press('space').wait(1000).press('p');
		expect(app.said).toBe('A standard game has no pause.');
		app.wait(1000).press('?').wait(1000).press('q').do({type: 'more'}).wait(1000).press('escape');
		const {id} = app.play.game;
		app.press('q').wait(1000).do({type: 'continue', id}).wait(1000);
		expect(app.play.game.elapsed).toBe(6000);
	});

	test('refuse to flag around', () => {
		const game = gameOnBoard({field: fieldFromRows(['.*.', '...']), cover: 'o..oo.'}, 'a');
		const around = standard => playMove({...game, setup: {...game.setup, standard}}, {type: 'flag-around', cell: 0});
		expect([around(false).game.board.cover, around(true).game.board.cover]).toEqual(['o1.oo.', 'o..oo.']);
	});

	test('count a win with too low a 3BV, but not its time', () => {
		const won = mines => ({
			...gameOnBoard(coveredBoard(fieldWithMines(beginner, mines)), 'a'),
			setup: beginner,
			practice: false,
			status: 'won',
		});
		const [one, two] = [won([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]), won([0, 1, 2, 3, 4, 5, 6, 7, 9, 10])];
		expect([one, two].map(({board}) => difficultyOf(board.field).bbbv)).toEqual([1, 2]);
		const [low, enough] = [one, two].map(game => withGame(noClassicRecords, game, '2030-01-01').boards[0]);
		expect([low.won, low.best.length, low.bestNoFlag, enough.best.length]).toEqual([1, 0, undefined, 1]);
	});
});

test('standard and judged games have records of their own', () => {
	const notes = [{}, {standard: true}, {judged: true}].map(patch => {
		const app = start('beginner', patch).press('space');
		const game = {...app.play.game, status: 'won'};
		return {game, note: gameNoteOf(game, '2030-01-15')};
	});
	const classic = notes.reduce((records, {game}) => withGame(records, game, '2030-01-15'), noClassicRecords);
	const played = talliesOf({classic}).filter(({played}) => played > 0);
	expect(played.map(tally => `${tallyTitle(tally)} ${tally.width}`)).toEqual([
		'Beginner 9',
		'Beginner J 9',
		'Beginner STD 8',
	]);
	const rows = gamesCsv(
		noClassicRecords,
		notes.map(({note}) => note),
	);
	expect(rows.map(row => row.split(',').slice(-2).join())).toEqual([
		'standard,judged',
		'false,false',
		'true,false',
		'false,true',
	]);
});

test('a game without flags takes none, and sets the record for that', () => {
	const app = start('intermediate', {noFlags: true}).press('space tab f');
	expect([app.said, app.play.game.clicks]).toEqual(['This game is played without flags.', 1]);
	win(app);
	expect(app.storage.load('2030-01-15').records.classic.boards[0].bestNoFlag).toBeDefined();
});

test('a game without flags has no button for a flag or a chord', () => {
	const labels = patch =>
		playPresenterOf(start('beginner', patch).state)
			.view()
			.buttons.map(({label}) => label);
	expect(labels({noFlags: true})).toEqual(['REVEAL', 'MORE', 'NEW', 'MENU']);
	expect(labels({})).toEqual(['REVEAL', 'FLAG', 'CHORD', 'MORE', 'NEW', 'MENU']);
});

test('nor does its footer name their keys', () => {
	const footer = patch => footerHints(start('beginner', {...patch, pointer: 'mouse'}).state).join();
	expect(footer({})).toMatch(/reveal.*flag.*chord.*hint/);
	expect(footer({noFlags: true})).toMatch(/reveal,i hint/);
});

test('a judged loss names a safe cell, even on a 50/50', () => {
	const given = gameOnBoard({field: fieldFromRows(['*.*...', '..*...']), cover: '.o.oo..o.oo.'}, 'a');
	const app = testApp().do({type: 'start-given', game: {...given, setup: {...given.setup, judged: true}}});
	expect(app.type('DA2').said).toMatch(/^Game over: A2 was a mine\. A needless guess: .* F[12] was provably safe\. \w/);
});

test('a flag sets aside the settings that would change its rules, and a seed keeps its board', async () => {
	const setupOf = async (...launch) => (await launched(...launch)).play.game.setup;
	expect(await setupOf('beginner --standard', {noGuess: true, judged: true})).toEqual({
		width: 8,
		height: 8,
		mines: 10,
		noGuess: false,
		standard: true,
	});
	expect(await setupOf('beginner --seed a', {standard: true, judged: true})).toEqual({
		...presets.beginner,
		noGuess: false,
	});
	expect(await setupOf('expert --no-guess', {standard: true})).toEqual({...presets.expert, noGuess: true});
	expect(await setupOf('5 6 4 --judged --no-flags --3bv 3-9')).toMatchObject({
		judged: true,
		noFlags: true,
		bbbv: {least: 3, most: 9},
	});
	expect((await launched('expert --standard --no-guess')).said).toContain('cannot be no-guess');
});

test.each([
	[{}, ['DA1', 'FB2', 'chord', 'around']],
	[{standard: true}, ['DA1', 'FB2', 'chord']],
	[{noFlags: true}, ['DA1']],
])("the line mode's help lists only the moves that %j allows", (settings, moves) => {
	const lines = readingFor(start('beginner', settings).state, 'help', noLimits);
	expect(lines.flatMap(line => /^(DA1|FB2|chord|around)/.exec(line)?.[0] ?? [])).toEqual(moves);
});

describe('a range of 3BV', () => {
	const expert = {...presets.expert, noGuess: false};

	test.each([
		['30-50', 30, 50],
		['40', 40, 40],
		['-50', 1, 50],
		['30-', 30, 65_025],
		['30 to 50', 30, 50],
	])('is read from %s', (text, least, most) => {
		expect(bbbvIn({bbbv: text})).toEqual({least, most});
	});

	test.each(['-', 'abc', '3 4', '1.5'])('is not read from %s', text => {
		expect(() => bbbvIn({bbbv: text})).toThrow('--3bv takes a range');
	});

	test.each([false, true])('is kept to (no-guess %s)', noGuess => {
		for (const seed of 'abcde') {
			const {bbbv} = difficultyOf(dealField({...expert, noGuess, bbbv: {least: 145, most: 150}}, seed, 0));
			expect(bbbv >= 145 && bbbv <= 150).toBe(true);
		}
	});

	test('is refused before the game where it is impossible or hopeless', () => {
		const range = (least, most) => ({...expert, bbbv: {least, most}});
		expect(() => newGame(range(9, 3), 'a')).toThrow('The least 3BV, 9, is more than the most, 3.');
		expect(() => newGame(range(400, 500), 'a')).toThrow('over 381');
		const app = testApp().do({type: 'start-game', setup: range(1, 50)});
		expect([app.play, app.said]).toEqual([undefined, expect.stringContaining('too rare to deal')]);
	});

	test('has a form, whose games are practice', () => {
		const app = testApp().do({type: 'open', screen: 'range'}).press('left left down 1 5 enter space');
		const {setup, practice} = app.play.game;
		expect([setup.width, setup.bbbv, practice]).toEqual([9, {least: 15, most: 20}, true]);
	});
});
