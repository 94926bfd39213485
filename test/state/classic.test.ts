import {describe, expect, test} from 'vitest';
import {nextTickIn} from '../../source/app/timing.js';
import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {gamesPlayed} from '../../source/game/tallies.js';
import {isMistake} from '../../source/modes/coach/analysis/moment.js';
import {testApp} from '../support/app.js';
import {pictureOf} from '../support/pictures.js';
import {digMine, onBoard, win} from '../support/scenes.js';

const start = (name = 'expert', options = {}) => testApp(options).do({type: 'start-preset', name});
const picture = app => pictureOf(app.play.game.board);
const point = (x, y, button = 'left') => ({type: 'point', x, y, button});

test('a finger has the button lit that the selected cell calls for', () => {
	const app = onBoard(testApp({settings: {pointer: 'touch'}}), '*.* ... ...').type('dA3', 'fA1');
	const litAt = (x, y) =>
		playPresenterOf(app.do(point(x, y)).state)
			.view()
			.buttons.flatMap(({rank, label}) => (rank === 'main' ? label : []));
	expect([litAt(1, 0), litAt(0, 1), litAt(1, 1), litAt(0, 2), litAt(0, 0)]).toEqual([
		['REVEAL'],
		['CHORD'],
		[],
		[],
		[],
	]);
});

describe('the clock', () => {
	test('starts at the first move, and counts only while the board is in sight', () => {
		const app = start().wait(5000).press('space').wait(1000);
		app.press('p').wait(9000).press('p').wait(1000);
		app.press('?').wait(9000).press('q').wait(1000);
		app.do({type: 'more'}).wait(9000).press('escape');
		app
			.do({type: 'suspend'})
			.wait(9000)
			.do({type: 'resize', size: {width: 5, height: 5}})
			.wait(9000);
		app.do({type: 'resize', size: {width: 80, height: 24}}).wait(1000);
		expect(app.play.game.elapsed).toBe(4000);
	});

	test('ends the game at its limit, before a late move is made', () => {
		const app = start('expert', {settings: {presetTimeLimit: 3}}).press('space tab');
		const before = picture(app);
		app.clock.now += 3500;
		app.press('f');
		expect([app.play.game.status, app.play.game.elapsed, picture(app)]).toEqual(['timed-out', 3000, before]);
		expect(app.said).toContain('Time is up');
		expect(app.state.records.classic.boards[0]).toMatchObject({played: 1, won: 0});
	});

	test('wakes on the second, and a still screen has no timer', () => {
		const app = start();
		expect(nextTickIn(app.state)).toBeUndefined();
		expect(nextTickIn(app.press('space').wait(1300).state)).toBe(700);
		expect(nextTickIn(app.press('p').state)).toBeUndefined();
		expect(nextTickIn(digMine(app).wait(1000).state)).toBeUndefined();
	});
});

describe('the pointer', () => {
	const board = '.*... ..... ...*. .*...';

	test('a mouse digs, flags and chords', () => {
		const app = onBoard(testApp(), board).do(point(0, 0), point(1, 0, 'right'), point(0, 0, 'middle'));
		expect(picture(app)).toBe('1F... 11... ..... .....');
		expect(picture(app.do(point(1, 1))).split(' ')[2]).toBe('112..');
	});

	test('a finger only selects, and a button acts', () => {
		const app = onBoard(testApp({settings: {pointer: 'touch'}}), board).do(point(1, 0), point(0, 0), point(0, 0));
		expect(app.play.game.status).toBe('ready');
		expect(picture(app.do({type: 'act', verb: 'reveal'}))).toMatch(/^1\./);
	});

	test('one tap does what the switch says', () => {
		const app = onBoard(testApp({settings: {pointer: 'one-tap'}}), board);
		expect(picture(app.do(point(0, 0), {type: 'tap-mode', verb: 'mark'}, point(1, 0)))).toMatch(/^1F/);
	});

	test('marking a number flags all round it, only where they must be mines', () => {
		const app = onBoard(testApp(), '..**. ..**. .....')
			.type('dA1')
			.do(point(1, 1, 'right'));
		expect(picture(app)).toBe('02... 02... 01...');
		expect(picture(app.do(point(1, 0, 'right')))).toBe('02F.. 02F.. 01...');
	});
});

describe('the end', () => {
	test('a chord on a wrong flag names the flag and the mine', () => {
		const app = onBoard(testApp(), '...*. ..... ..*.*').type('dA1', 'fD2', 'chord C1');
		expect(app.said).toMatch(
			/Game over: D1 was a mine\. A chord on a wrong flag: the flag on D2 was a guess, with 50%/,
		);
	});

	test('a forced guess is called one', () => {
		expect(onBoard(testApp(), '..* ...').type('dA1', 'dC1').said).toMatch(/forced guess.*50%/);
	});

	test('no key of play does anything after it, and n starts a new game at once', () => {
		const app = digMine(start());
		const {game} = app.play;
		expect(app.press('space enter f c a i o tab').play.game).toBe(game);
		expect(app.press('n').play.game).toMatchObject({status: 'ready', setup: game.setup});
	});

	test('the screen speaks of 3BV only once a board has been won, whether in practice or as the daily', () => {
		const newcomer = () => testApp({asksFirst: true});
		const [daily, lost] = [{type: 'start-daily', mode: 'classic'}, digMine(start('beginner', {asksFirst: true}))];
		expect(lost.said).toMatch(/^Game over.* After [\d.]+s\.$/);
		const practised = win(lost.press('r'));
		expect(practised.said).toMatch(/^You win! Practice is counted apart\. Your first board, in [\d.]+s\.$/);
		expect(win(newcomer().do(daily)).said).toMatch(
			/^You win! Copy your result for a friend\. Your first board, in [^,]+$/,
		);
		expect(win(practised.press('n space')).said).toContain('3BV');
	});

	test('a best time is announced only when it is one', () => {
		const app = win(start('beginner'));
		expect(app.said).toMatch(/^You win! Your first board, in [\d.]+s\.$/);
		expect(win(app.press('n space').wait(500_000)).said).toMatch(/Your best is \d.*3BV.*3BV\/s.*clicks.*efficiency/);
		expect(win(app.do({type: 'start-preset', name: 'intermediate'}).press('space')).said).toMatch(/A new best time\./);
		expect([app.heard.rings, app.state.records.classic.boards.find(({mines}) => mines === 10).streak]).toEqual([3, 2]);
	});

	test('it is silent when the player asks', () => {
		expect(digMine(start('expert', {settings: {sound: false, vibration: false}})).heard).toMatchObject({
			rings: 0,
			vibrations: 0,
		});
	});
});

describe('what is counted', () => {
	test('abandoning asks first, and is a loss', () => {
		const app = start().press('space');
		const {id} = app.play.game;
		expect(app.press('n n').play.game.id).toBe(id);
		expect(app.press('n y').play.game.id).not.toBe(id);
		expect(app.state.records.classic.boards).toMatchObject([{played: 1, won: 0}]);
	});

	test('a game with no move is replaced freely, and counts for nothing', () => {
		const app = start().press('n n q');
		expect([app.state.shelf, gamesPlayed(app.state.records.classic)]).toEqual([[], 0]);
	});

	test('a restart has the same mines, and is practice', () => {
		const app = digMine(start());
		const {field} = app.play.game.board;
		expect(win(app.press('r')).play.game.board.field).toEqual(field);
		expect(app.state.records.classic).toMatchObject({practice: {played: 1, won: 1}, boards: [{played: 1, best: []}]});
	});

	test('a seed applies once, and is practice', () => {
		const app = start('expert', {seed: 'once'}).press('space');
		expect(picture(app)).toBe(picture(start('expert', {seed: 'once'}).press('space')));
		expect(app.play.game.practice).toBe(true);
		expect(app.press('n y').play.game.practice).toBe(false);
	});

	test.each(['i', 'o'])('help by %s sets no best time', key => {
		const {classic} = win(start('beginner').press(`space ${key}`)).state.records;
		expect(classic).toMatchObject({assisted: {played: 1, won: 1}, boards: []});
	});

	test('no-guess games have records of their own', () => {
		const app = win(start('beginner'));
		win(app.do({type: 'set', patch: {noGuess: true}}, {type: 'start-preset', name: 'beginner'}));
		expect(app.state.records.classic.boards.map(({noGuess, played}) => [noGuess, played])).toEqual([
			[false, 1],
			[true, 1],
		]);
	});
});

test('a hint marks the clues first, and tells the move second', () => {
	const app = onBoard(testApp(), '.... .... ..*.').type('dA1').press('i');
	expect(app.hint).toMatchObject({isTold: false, cell: 11});
	expect(app.said).not.toContain('D3');
	expect(app.press('i').said).toMatch(/D3 is safe/);
	expect(app.press('space').play.game.status).toBe('won');
});

test('Tab goes round the unsettled cells beside a clue, and Home, End and the page keys jump', () => {
	const app = onBoard(testApp(), '..*.. ..*.. ..*..').type('dA1');
	const after = keys => app.press(keys).play.cursor;
	expect(['tab', 'tab', 'f tab', 'tab', 'tab', 'end', 'pagedown', 'home pageup'].map(after)).toEqual([
		2, 7, 12, 2, 12, 14, 14, 0,
	]);
});

describe('the daily board', () => {
	const daily = app => app.do({type: 'start-daily', mode: 'classic'});

	test('is the same for everyone on a date, with its first cell open', () => {
		const other = testApp();
		expect(picture(daily(testApp()))).toBe(picture(daily(other)));
		expect(picture(other)).toContain('0');
		other.clock.today = '2030-01-16';
		expect(picture(daily(other).press('y'))).not.toBe(picture(daily(testApp())));
	});

	test('is kept beside the ordinary game', () => {
		expect(daily(start().press('space q')).press('tab f q').state.shelf).toHaveLength(2);
	});

	test('has one ranked try a day, a streak, and a line that spoils nothing', () => {
		const app = win(daily(testApp()));
		expect(digMine(daily(app)).state.records.dailyGame.streak).toBe(1);
		app.clock.today = '2030-01-16';
		win(daily(app)).press('y');
		expect(app.heard.copies).toEqual([expect.stringMatching(/^Minedelve daily 2030-01-16: won in .*, streak 2$/)]);
		app.clock.today = '2030-01-18';
		expect(win(daily(app)).state.records.dailyGame).toMatchObject({streak: 1, longestStreak: 2});
	});

	test.each([
		['2030-01-16', '2030-01-16'],
		['2041-06-01', '2030-01-15'],
	])('after a try under a clock that said %s, the ranked one is that of %s', (wrongDate, date) => {
		const app = testApp();
		app.clock.today = wrongDate;
		win(daily(app));
		app.clock.today = '2030-01-15';
		expect(win(daily(app)).state.records.dailyGame).toMatchObject({date, streak: 1});
	});

	test('cannot be scouted by a restart', () => {
		const app = daily(testApp()).press('tab f r y');
		expect(win(app).state.records.dailyGame).toMatchObject({streak: 0, result: expect.stringContaining('lost')});
	});
});

describe('the custom form', () => {
	const form = () => testApp().do({type: 'menu'}, {type: 'open', screen: 'custom'});

	test('takes digits and steps, and remembers them', () => {
		const app = form().press('2 0 down 3 0 right down 5 0 pageup down + enter');
		expect(app.play.game.setup).toMatchObject({height: 20, width: 31, mines: 60, timeLimit: 10});
		expect(app.storage.settings()).toMatchObject({customRows: 20, customMines: 60});
	});

	test.each([
		['3 0 0 enter', 'from 2 to 255, not 300'],
		['2 down 2 down 2 2 enter', 'from 1 to 3, not 22'],
	])('refuses %s with the range', (keys, range) => {
		const app = form().press(keys);
		expect([app.screen, app.said]).toEqual(['custom', expect.stringContaining(range)]);
	});
});

describe('the replay viewer', () => {
	const watching = () =>
		onBoard(testApp(), '....*. ...... ..*..* *.....')
			.type('dA1')
			.wait(1000)
			.type('dF4')
			.wait(1000)
			.type('dC3')
			.press('w');

	test('plays in time, and stops at the end', () => {
		const app = watching();
		expect(app.wait(1500).viewer).toMatchObject({step: 2, isPlaying: true});
		expect(app.press('up').wait(300).viewer).toMatchObject({
			step: 3,
			isPlaying: false,
			board: app.play.game.board,
		});
	});

	test('marks the needless guesses, and not the first dig', () => {
		expect(
			watching()
				.viewer.review.moments.filter(isMistake)
				.map(({step}) => step),
		).toEqual([1, 2]);
	});

	test('shows the same board at a step, however it got there', () => {
		const app = win(start()).press('w space');
		const boards = [];
		for (let step = app.viewer.step; step < 140; step++) boards[step + 1] = app.press('right').viewer.board.cover;
		app.press('end').do({type: 'viewer-step', by: 141 - app.viewer.step});
		for (let step = 140; step > 5; step--) expect(app.press('left').viewer.board.cover).toBe(boards[step]);
	});
});

test('one-tap mode keeps FLAG through a visit to the menu, but not into another game', () => {
	const app = testApp({settings: {pointer: 'one-tap'}})
		.do({type: 'start-preset', name: 'expert'})
		.press('space');
	const {id} = app.play.game;
	app.do({type: 'tap-mode', verb: 'mark'}, {type: 'menu'}, {type: 'continue', id});
	expect(app.state.stack.at(-1).tapVerb).toBe('mark');
	expect(app.press('f2').state.stack.at(-1).tapVerb).toBe('reveal');
});
