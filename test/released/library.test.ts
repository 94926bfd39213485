import {expect, test} from 'vitest';
import * as engine from '../../source/engine.js';
import {dailyGame} from '../../source/modes/classic/daily.js';
import {testApp} from '../support/app.js';
import {expectTrace, pinned} from './pins.js';
import {gameTrace, runTrace} from './trace.js';

const {exports, games, runs, dailies} = pinned('pins/library');

test('the library keeps every export', () => {
	expect(Object.fromEntries(Object.entries(engine).map(([name, value]) => [name, typeof value]))).toMatchObject(
		exports,
	);
});

test.each(games)('the game of seed $seed goes as it did', ({setup, seed, moves, digests}) => {
	expectTrace(gameTrace(engine, engine.newGame(setup, seed), moves), digests);
});

test.each(runs)('the run of seed $start.seed goes as it did, to $end', ({start, moves, digests, gifts}) => {
	const trace = runTrace(engine, engine.startRun(start), moves);
	expectTrace(trace, digests);
	const offered = trace.map(step => (step[0] ?? step).run.choice?.offers.join());
	expect(offered.filter((offers, index) => offers && offers !== offered[index - 1])).toEqual(gifts);
});

test.each(dailies)('the dailies of $date are the same', ({date, board, run}) => {
	expect(dailyGame(date, 'daily').board).toMatchObject(board);
	const app = testApp();
	app.clock.today = date;
	app.do({type: 'start-daily', mode: 'dungeon'});
	expect(app.storage.load(date).shelf[0].run).toMatchObject(run);
});
