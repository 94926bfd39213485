import {execFileSync} from 'node:child_process';
import {afterEach, expect, test, vi} from 'vitest';
import {playOf} from '../../source/app/play/screen.js';
import {statisticsLines} from '../../source/app/reader/statistics.js';
import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {launchStore} from '../../source/commands/launch.js';
import {nextDailyText} from '../../source/storage/daily-record.js';
import {subjectOf} from '../../source/storage/session.js';
import {Storage} from '../../source/storage/storage.js';
import {clockText} from '../../source/text/time.js';
import {testApp} from '../support/app.js';
import {digMine, win} from '../support/scenes.js';

afterEach(() => {
	vi.unstubAllEnvs();
	vi.restoreAllMocks();
});

const room = {type: 'start-room', setup: {rules: ['cross'], grade: 1}};
const run = (options = {}) => testApp(options).do({type: 'start-run'});

test.each([{type: 'start-preset', name: 'beginner'}, {type: 'start-run'}, room])(
	'the seeds of $type follow neither from an id, nor from each other, nor from Math.random',
	opening => {
		vi.spyOn(Math, 'random').mockReturnValue(0.5);
		const plays = [0, 1].flatMap(() => {
			const store = launchStore({opening, overrides: {}}, new Storage(undefined), {}, {width: 80, height: 24});
			const first = subjectOf(playOf(store.getState()));
			store.dispatch({type: 'new'});
			return [first, subjectOf(playOf(store.getState()))];
		});
		const stems = new Set([plays[0].id, ...plays.map(({seed}) => seed)].map(word => word.slice(0, 8)));
		expect(stems.size).toBe(5);
	},
);

test.each([
	['a chosen seed', () => run({seed: 'mine'})],
	['a seed copied in life', () => run().type('copy')],
])('a run from %s is practice', (_, start) => {
	expect(digMine(start()).state.records.dungeon).toMatchObject({
		runs: 1,
		practiceRuns: 1,
		bestDepth: 0,
		graveyard: [{practice: true}],
	});
});

test('a room whose seed is copied in play is practice', () => {
	const app = testApp().do(room);
	expect([app.play.room.practice, app.type('copy').play.room.practice]).toEqual([false, true]);
});

test('a ranked run keeps its seed secret until it ends, and then counts', () => {
	const app = run();
	const summary = () => playPresenterOf(app.state).readings.summary().join(' ');
	expect(summary()).not.toContain(app.play.run.seed);
	expect(digMine(app).press('y').state.records.dungeon).toMatchObject({runs: 1, bestDepth: 1});
	expect(summary()).toContain(app.play.run.seed);
});

test("a daily dungeon's second try is practice", () => {
	const daily = app => digMine(app.do({type: 'start-daily', mode: 'dungeon'}));
	expect(daily(daily(testApp())).state.records.dungeon).toMatchObject({runs: 2, practiceRuns: 1});
});

test("the daily's clock runs from the moment that its board is seen, and is kept", () => {
	const daily = app => app.do({type: 'start-daily', mode: 'classic'});
	const app = daily(testApp());
	expect(app.said).toMatch(/next at \d\d:\d\d/);
	expect(daily(app.wait(5000).press('q')).play.game.elapsed).toBe(5000);
});

test.each([
	['America/Los_Angeles', '2030-01-15', '16:00'],
	['America/Los_Angeles', '2030-07-15', '17:00'],
	['Asia/Kolkata', '2030-01-15', '05:30'],
])('in %s the daily of %s changes at %s', (zone, date, time) => {
	vi.stubEnv('TZ', zone);
	expect(nextDailyText(date)).toBe(`next at ${time}`);
});

test.each(['café', "-%s\\n'$(x)`y`", '🙂\u001B[2J\t', 'e\u0301\n\n'])('a shell reads the seed %j back whole', seed => {
	const [command] = run({seed, settings: {ascii: true}}).type('copy').heard.copies;
	expect(command).toMatch(/^[ -~]+$/);
	const script = `minedelve() { printf %s "$2"; }; ${command}`;
	expect(execFileSync('bash', ['-c', script], {encoding: 'utf8'})).toBe(`--seed=${seed}`);
});

test('an absurd seed or time limit is shown short', () => {
	const {records, today} = digMine(run({seed: 'x'.repeat(10_000)})).state;
	expect(statisticsLines({records, today}, 80).join('').match(/x/g).length).toBeLessThan(80);
	expect([clockText(359_999), clockText(Number.MAX_SAFE_INTEGER)]).toEqual(['99:59:59', '99h+']);
});

test.each([
	['a hint, and giving up', app => app.press('i f2'), 0],
	['the odds, and a mine', app => digMine(app.press('o')), 0],
	['a save, and a win', app => win(app.do({type: 'written', name: 'saved_game.txt'})), 0],
	['a hint, and a win', app => win(app.press('i')), 1],
	['a win, and a loss in practice on the same board', app => digMine(win(app).press('r')), 2],
])('a streak of 1, then %s', (_, play, streak) => {
	const app = win(testApp().do({type: 'start-preset', name: 'intermediate'})).press('n space');
	expect(play(app).state.records.classic.boards).toMatchObject([{streak, played: Math.max(1, streak)}]);
});
