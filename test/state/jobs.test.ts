import {describe, expect, test} from 'vitest';
import {resultOf} from '../../source/app/jobs/inline-runner.js';
import {oddsShown} from '../../source/app/odds.js';
import {waitingText} from '../../source/app/pending.js';
import {nextTickIn} from '../../source/app/timing.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {boardAfter, firstBoard} from '../../source/game/replay.js';
import {roomOf} from '../../source/modes/dungeon/rules/index.js';
import {testApp} from '../support/app.js';
import {botUntil, digMine, onBoard, win} from '../support/scenes.js';

/** An app whose jobs, from `slow()` on, wait until the test answers them. Even a cancelled one is answered. */
function slowApp(options = {}) {
	const jobs = {started: [], cancelled: [], waiting: [], isSlow: false};
	const runner = {
		start(id, job, onResult) {
			jobs.started[id] = job.name;
			const answer = () => onResult(structuredClone(resultOf(structuredClone(job))));
			if (jobs.isSlow) jobs.waiting.push(answer);
			else answer();
		},
		cancel: id => jobs.cancelled.push(jobs.started[id]),
	};
	const app = testApp({seed: 'jobs', ...options, runner});
	return Object.assign(app, {
		jobs,
		slow: () => Object.assign(jobs, {isSlow: true}) && app,
		finish() {
			while (jobs.waiting.length > 0) jobs.waiting.shift()();
			return app;
		},
	});
}

const fair = () => slowApp({settings: {noGuess: true}}).do({type: 'start-preset', name: 'intermediate'});
const opened = () => slowApp().do({type: 'start-preset', name: 'expert'}).press('space');
const cleared = () => botUntil(slowApp().do({type: 'start-run'}), run => run.roomsCleared === 1);
const doorKey = app => roomOf(app.play.run).doors[0].side.toLowerCase();
const outcome = ({play, screen, said}) => ({
	screen,
	said,
	cursor: play?.cursor,
	board: play?.game?.board ?? play?.run.room.board,
});

describe('keys typed during a deal', () => {
	test.each(['tab f right f left', 'home down f tab space', 'tab f q', 'i i space'])(
		'%s ends as it would have with no wait',
		keys => {
			expect(outcome(fair().slow().press(`space ${keys}`).finish())).toEqual(outcome(fair().press(`space ${keys}`)));
		},
	);

	test('are typed into a prompt that one of them opens', () => {
		const app = fair().slow().press('space F A 1 enter : g o space b 3 x backspace enter f').finish();
		expect(outcome(app)).toEqual(outcome(fair().press('space').type('FA1', 'go b3').press('f')));
	});

	test('mean what they mean in the room that is being dealt', () => {
		const keys = `enter ${doorKey(cleared())} tab f tab 1 enter tab f`;
		const app = cleared().slow().press(keys).finish();
		expect(outcome(app)).toEqual(outcome(cleared().press(keys)));
		expect(app.play.run.room.board.cover).toContain('1');
	});

	test('are not taken for keys of the menu', () => {
		const daily = app => app.do({type: 'menu'}, {type: 'start-daily', mode: 'classic'}).press('tab f');
		expect(daily(slowApp().slow()).finish().play.game.board.cover).toContain('1');
	});

	test('move the cursor at once, and change nothing else', () => {
		const app = fair().slow();
		const {cursor, game} = app.play;
		expect(app.press('space right right f').play).toMatchObject({cursor: cursor + 2, game});
	});

	test('stop at a list that was never seen', () => {
		const app = opened().do({type: 'menu'}, {type: 'start-daily', mode: 'classic'}).press('tab f');
		app.clock.today = '2030-01-16';
		app.slow().do({type: 'start-daily', mode: 'classic'}).press('enter y').finish();
		expect(app.dialog.title).toBe('Abandon your game?');
	});

	test('a press is kept for the same board, and dropped for another', () => {
		const press = {type: 'point', x: 0, y: 0, button: 'right'};
		expect(outcome(fair().slow().press('space').do(press).finish())).toEqual(outcome(fair().press('space').do(press)));
		const keys = `enter ${doorKey(cleared())}`;
		expect(outcome(cleared().slow().press(keys).do(press).finish())).toEqual(outcome(cleared().press(keys)));
	});
});

describe('a deal', () => {
	test('is given up by Esc, with the keys typed since', () => {
		const app = cleared();
		const {at} = app.play.run.room;
		app.slow().press(`enter ${doorKey(app)} tab space escape`);
		expect([app.screen, app.jobs.cancelled]).toEqual(['menu', ['runMove']]);
		expect(app.finish().state.shelf[0].run.room.at).toBe(at);
	});

	test('that is given up on the menu does not quit', () => {
		const app = slowApp().slow().do({type: 'menu'}, {type: 'start-run'}).press('escape').finish();
		expect([app.screen, app.heard.hasQuit]).toEqual(['menu', false]);
	});

	test('shows progress after 200 ms, and costs no time on the clock', () => {
		const app = fair().press('home f end').wait(1000).slow().press('space');
		expect([nextTickIn(app.state), waitingText(app.wait(199).state)]).toEqual([200, undefined]);
		expect(waitingText(app.wait(1).state)).toMatch(/^Dealing/);
		app.clock.now += 5000;
		expect([app.finish().play.game.elapsed, waitingText(app.state)]).toEqual([1000, undefined]);
	});
});

describe('help', () => {
	test('a hint that a move has overtaken is cancelled, and its answer dropped', () => {
		const app = opened().slow().press('i tab f');
		expect([app.jobs.cancelled, app.finish().hint]).toEqual([['hint'], undefined]);
	});

	test('flags never work the odds out again', () => {
		const app = opened().slow().press('o tab f tab f f').finish().press('tab f f f');
		expect([app.jobs.started, oddsShown(app.state).kind]).toEqual([['odds'], 'exact']);
	});

	test('odds that a dig has outdated stand in for a moment only', () => {
		const app = onBoard(slowApp(), '..*.. ..*.. ..*..').type('dA1').press('o');
		const before = oddsShown(app.state);
		expect(oddsShown(app.slow().type('dD1').state)).toBe(before);
		expect(oddsShown(app.wait(200).state)).toBeUndefined();
		app.type('dD2').finish();
		expect([app.jobs.cancelled, oddsShown(app.state).chances[8]]).toEqual([['odds'], null]);
	});
});

describe('a fatal move', () => {
	test('is saved and shown before its verdict', () => {
		const app = digMine(opened().slow());
		expect(app.storage.load(app.clock.today).records.counted).toEqual([app.play.game.id]);
		expect(app.said).toMatch(/^Game over: \w+ was a mine\. [\d.]+ ?s, 3BV/);
		expect(app.finish().said).toMatch(/provably safe|guess/);
	});

	test('gets no verdict on the next game', () => {
		const app = digMine(opened().slow()).press('n').finish();
		expect([app.jobs.cancelled, app.said, app.hint]).toEqual([['verdict'], '', undefined]);
	});

	test('in a run is buried before its proof', () => {
		const app = digMine(slowApp().do({type: 'start-run'}).slow());
		expect([app.state.records.dungeon.runs, app.hint]).toEqual([1, undefined]);
		expect(app.finish().said).toContain('provably safe');
	});
});

describe('a replay', () => {
	test('reaches every step by its timeline as by its moves', () => {
		const app = digMine(opened().press('tab f tab f f tab a c')).press('w home');
		const {replay} = app.viewer;
		let board = firstBoard(replay);
		for (const {move} of replay.moves) {
			board = boardAfter(board, move);
			expect(app.press('right').viewer.board.cover).toBe(board.cover);
		}
		expect([board.cover, app.press('home').viewer.board]).toEqual([app.play.game.board.cover, firstBoard(replay)]);
	});

	test('that is long opens at once, and a far seek waits for no key', () => {
		const field = {...opened().play.game.board.field, width: 255, height: 255, tiles: '*'.padEnd(255 * 255, '.')};
		const moves = Array.from({length: 100}, (_, cell) => ({time: cell + 1, move: {type: 'flag', cell}}));
		const app = slowApp()
			.slow()
			.do({type: 'view', replay: {field, moves, result: 'unfinished', elapsed: 100}});
		expect(app.press('right end left').viewer).toMatchObject({step: 1, wanted: 99});
		expect(app.finish().viewer.board.cover).toBe('1'.repeat(99).padEnd(255 * 255, '.'));
	});

	test('tells its moves while a slow review is made, and only the review waits for it', () => {
		const app = digMine(opened()).slow().press('w');
		app.jobs.waiting.shift()();
		const speech = () => JSON.stringify(shownPresenterOf(app.wait(500).state).view().speech);
		expect([app.jobs.started.at(-1), speech()]).toEqual(['review', expect.stringMatching(/Move \d of 2/)]);
		app.press('x');
		expect(speech()).toContain('Reviewing the game');
	});

	test('that is closed has its review cancelled', () => {
		const app = win(slowApp().do({type: 'start-preset', name: 'beginner'}))
			.slow()
			.press('w q')
			.finish();
		expect([app.screen, app.jobs.cancelled]).toEqual(['play', ['timeline']]);
	});
});
