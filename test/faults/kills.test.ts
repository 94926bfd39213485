import {readdirSync} from 'node:fs';
import {setTimeout as pause} from 'node:timers/promises';
import fc from 'fast-check';
import {afterEach, expect, test} from 'vitest';
import {Storage} from '../../source/storage/storage.js';
import {cleanUp, keys, Terminal} from '../support/terminal.js';
import {
	atMenu,
	caughtUp,
	folderIn,
	homeWithBoard,
	onBoard,
	preloaded,
	quit,
	sized,
	statsOf,
	underWay,
} from './trials.js';

afterEach(cleanUp);

const flagsOn = (terminal: Terminal) => 9 - Number(/Mines (\d)/.exec(terminal.text())[1]);

/** After one more write, nothing is left but the files proper, and a replay for each game. */
function expectTidy(home: string, games: number): void {
	new Storage(folderIn(home)).changeSettings({sound: false});
	expect(readdirSync(folderIn(home)).filter(name => !/^(records|session|settings)\.json$/.test(name))).toEqual([
		'games.jsonl',
		'replays',
	]);
	const replays = readdirSync(`${folderIn(home)}/replays`);
	expect(replays.filter(name => !name.endsWith('.json'))).toEqual([]);
	expect(replays.length).toBeGreaterThanOrEqual(Math.min(50, games));
}

const kills = sized(3, 200);

test(`${kills} kills at random moments lose no move that was shown, and count each game once`, async () => {
	const home = homeWithBoard();
	const moments = fc.sample(fc.tuple(fc.nat(7), fc.nat(12)), {seed: 1, numRuns: kills, unbiased: true});
	let [begun, resumed] = [0, 0];
	let shown = {flags: 0, isOver: true, mayHaveEnded: true};
	// Whatever the machine's speed, one kill falls in the middle of a game and one after its end.
	const [midway, afterEnd] = [
		{taps: 3, moves: 3, delay: 0},
		{taps: 9, moves: 9, delay: 0},
	];
	const random = moments.map(([moves, delay]) => ({taps: 9, moves, delay}));
	for (const {taps, moves, delay} of [midway, afterEnd, ...random, midway]) {
		let terminal = await atMenu({home});
		const isKept = terminal.text().includes('Continue');
		expect(terminal.text()).not.toMatch(/damaged|Cannot/);
		expect(statsOf(home).played).toBe(begun - Number(isKept));
		if (isKept) {
			resumed++;
			terminal.send(keys.enter);
			await terminal.until(/Mines \d/);
			await caughtUp(terminal);
			expect(shown.isOver).toBe(false);
			expect(flagsOn(terminal)).toBeGreaterThanOrEqual(shown.flags);
		} else {
			expect(shown.mayHaveEnded).toBe(true);
			await quit(terminal);
			terminal = await underWay({home});
			begun++;
		}
		// Flags along the row of mines, and a dig on the last. The kill comes while these are being made.
		const left = [...'ABCDEFGHI'].slice(flagsOn(terminal)).slice(0, taps);
		const places = left.map(column => terminal.placeOf(`${column}1`));
		const awaited = flagsOn(terminal) + moves;
		for (const [index, place] of places.entries()) terminal.tap(...place, left[index] === 'I' ? 0 : 2);
		await terminal.until(text => text.includes('Game over') || flagsOn(terminal) >= awaited);
		await pause(delay);
		await terminal.kill('SIGKILL');
		shown = {flags: flagsOn(terminal), isOver: terminal.text().includes('Game over'), mayHaveEnded: left.includes('I')};
	}
	// Otherwise the checks above have seen only one side: a game that was kept, or one that was counted.
	expect([resumed > 0, begun > 1]).toEqual([true, true]);
});

/** Kills the process just before its nth change to a file, counted from when a key is first Space. */
const killedAt = (step: number) => `
	const fs = require('node:fs');
	let left = Infinity;
	process.stdin.prependListener('data', keys => { if (keys.includes(' ')) left = ${step}; });
	for (const name of ['writeFileSync', 'truncateSync', 'fsyncSync', 'renameSync', 'rmSync', 'mkdirSync']) {
		const real = fs[name];
		fs[name] = (...args) => (--left === 0 ? process.kill(process.pid, 'SIGKILL') : real(...args));
	}`;

test('a kill between any two writes at the end of a game counts it once, and leaves no litter', async () => {
	const outcomes = new Set();
	for (let step = sized(5, 1); !outcomes.has('outlived'); step += sized(15, 1)) {
		const terminal = await underWay({command: preloaded(killedAt(step)), env: {SNAP: '/snap/editor'}});
		terminal.send('l ');
		const killed = terminal.exited.then(() => 'killed');
		outcomes.add(await Promise.race([killed, terminal.until('Game over').then(() => 'outlived', String)]));
		await terminal.kill('SIGKILL');

		const {home} = terminal;
		if (statsOf(home).played === 0) {
			outcomes.add('undone');
			const next = await atMenu({home});
			next.send(`${keys.enter}DB1\r`);
			await next.until('Game over');
			await quit(next);
		}
		expect(statsOf(home).played).toBe(1);
		expect(terminal.stored('session').plays).toEqual([]);
		expectTidy(home, 1);
	}
	expect(outcomes).toEqual(new Set(['killed', 'undone', 'outlived']));
});

const [copies, gamesEach] = sized([4, 4], [8, 50]);

test(`${copies} copies that finish ${gamesEach} games each, all at once, lose no record`, async () => {
	const home = homeWithBoard();
	const terminals = Array.from({length: copies}, () => new Terminal(onBoard, {home}));
	await Promise.all(terminals.map(terminal => terminal.until('Mines 9')));
	for (const terminal of terminals) terminal.send('FA1\rDB1\rr'.repeat(gamesEach));
	await Promise.all(terminals.map(quit));
	expect(terminals.filter(({output}) => /another window|Cannot|damaged/.test(output))).toEqual([]);
	expect(statsOf(home).played).toBe(copies * gamesEach);
	expectTidy(home, copies * gamesEach);
});

test('two copies on one run keep one story, and the rogue stays dead', async () => {
	const one = new Terminal(['dungeon', '--seed', 'shared']);
	await one.until('Traps');
	const {home} = one;
	const [other, onlooker] = [new Terminal(['dungeon'], {home}), new Terminal(['dungeon'], {home})];
	await Promise.all([other.until('Traps'), onlooker.until('Traps')]);
	const {field} = one.stored('session').plays[0].run.room.board;
	const traps = [...field.tiles.matchAll(/\*/g)].map(
		({index}) => `${String.fromCharCode(65 + (index % field.width))}${Math.floor(index / field.width) + 1}`,
	);

	one.send(`F${traps[0]}\r`);
	await one.until(`Traps ${traps.length - 1}`);
	other.send(`D${traps[0]}\r`);
	await other.until(text => text.includes('another window') && text.includes(`Traps ${traps.length - 1}`));
	other.send(`D${traps[1]}\r`);
	await other.until('Game over');
	one.send(`F${traps[1]}\r`);
	await one.until('ended in another window');
	await Promise.all([one, other, onlooker].map(quit));
	expect(one.stored('session').plays).toEqual([]);
	expect(statsOf(home).dungeon.runs).toBe(1);
});
