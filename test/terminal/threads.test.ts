import path from 'node:path';
import {Worker} from 'node:worker_threads';
import {afterEach, expect, test, vi} from 'vitest';
import {resultOf} from '../../source/app/jobs/inline-runner.js';
import {threadRunner} from '../../source/app/jobs/thread-runner.js';
import {newGame, playMove} from '../../source/game/game.js';
import {presets} from '../../source/game/setup.js';
import {program} from '../support/terminal.js';

const {board} = playMove(newGame({...presets.expert, noGuess: false}, 'threads'), {type: 'dig', cell: 200}).game;
const hint = {name: 'hint', input: {board, near: 0}};
const odds = {name: 'odds', input: {board}};

const threads: Worker[] = [];
afterEach(() => Promise.all(threads.splice(0).map(thread => thread.terminate())));

const built = () => new Worker(path.join(path.dirname(program), 'worker.js'));
const running = (code: string) => () => new Worker(code, {eval: true});

/** A runner whose threads start in these ways, one after the other. */
function runnerOf(...starts: (() => Worker)[]) {
	const runner = threadRunner(() => {
		threads.push(starts.shift()());
		return threads.at(-1);
	});
	const answers = [];
	return {
		cancel: runner.cancel,
		start: (id: number, job) => runner.start(id, job, result => answers.push([id, result])),
		answered: (...wanted) => vi.waitFor(() => expect(answers).toEqual(wanted), {timeout: 20_000}),
	};
}

test('one thread, started for the first job, answers in order as the main one would', async () => {
	const {start, cancel, answered} = runnerOf(built);
	expect(threads).toHaveLength(0);
	for (const [id, job] of [hint, hint, odds].entries()) start(id, job);
	cancel(1);
	await answered([0, resultOf(hint)], [2, resultOf(odds)]);
	expect(threads).toHaveLength(1);
});

test('a cancelled job that would never end loses its thread, and the next gets a new one', async () => {
	const {start, cancel, answered} = runnerOf(running('for (;;);'), built);
	start(1, odds);
	start(2, hint);
	const ended = new Promise(resolve => threads[0].on('exit', resolve));
	cancel(1);
	await answered([2, resultOf(hint)]);
	await ended;
	expect(threads).toHaveLength(2);
});

test.each([
	['cannot be made', () => new Worker('not a path')],
	['has no file', () => new Worker(path.resolve('no-such-file.js'))],
	['ends without a word', running('')],
])('jobs run on the main thread if another %s', async (_, failing) => {
	const {start, answered} = runnerOf(failing);
	start(1, hint);
	start(2, odds);
	await answered([1, resultOf(hint)], [2, resultOf(odds)]);
});
