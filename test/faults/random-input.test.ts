import {setTimeout as pause} from 'node:timers/promises';
import {afterEach, expect, test} from 'vitest';
import {loadedParts} from '../../source/app/features.js';
import {hintsFor} from '../../source/app/keys/meaning.js';
import {nextBotMove} from '../../source/modes/dungeon/bots/reasoner.js';
import {playRun} from '../../source/modes/dungeon/rules/index.js';
import {isCleared} from '../../source/modes/dungeon/rules/model/run.js';
import {Storage} from '../../source/storage/storage.js';
import {atStairs, firstRun, fullSlots, hiddenTiles, inRoom, inShop, playing, tileName} from '../delve-play/scenes.js';
import {furnish, keep, runPlay, today} from '../storage/plays.js';
import {testApp} from '../support/app.js';
import {cleanUp, keys, scratchFolder, Terminal} from '../support/terminal.js';
import {randomInputs} from './random-input.js';
import {caughtUp, folderIn, isFull, isPlaying, quit, sized, underWay} from './trials.js';

const trapName = tileName(firstRun(), hiddenTiles(firstRun(), '*')[0]);

afterEach(cleanUp);

const parts = loadedParts();
const contexts = [...new Set(parts.bindings.flatMap(binding => binding.contexts))];
const inputsALaunch = 200;

/** The arguments that lead to each part of the game, and then the words to tap on, keys to press and play to store. */
const openings = [
	[['dungeon']],
	[['daily']],
	[[], 'Path', 'PLAY'],
	[['replay']],
	[[], 'More', 'Statistics'],
	[['dungeon', '--seed', '雷 x']],
	[[], 'More', 'Settings'],
	[['dungeon']],
	[[], 'Classic', 'Custom'],
	[['255', '255', '9000', '--time-limit', '1']],
	[['dungeon']],
	[['daily', 'dungeon']],
	[['expert', '--no-guess']],
	[[]],
	[['delve'], {store: app => inRoom(app, 'hall', fullSlots)}],
	[['delve'], {store: app => inShop(app, 99, fullSlots)}, {press: 'g'}],
	[['delve'], {store: app => atStairs(app, 99)}],
	[['delve'], {store: app => inRoom(app, 'dragon')}, {press: 'm'}],
	[['delve'], {store: app => inRoom(app, 'hall')}, {press: ':DA1\r'}],
	[['delve'], {store: app => playing(app, {...firstRun(), hearts: 1})}, {press: `:D${trapName}\r`}, 'SUMMARY'],
	[['delve'], {store: app => playing(app, {...firstRun(), hearts: 1})}, {press: `:D${trapName}\r`}, 'REPLAY'],
	[[], 'Delve'],
	[[], 'Rooms'],
	[['room', 'cipher+totals']],
	[['room', 'serpent'], {press: 'T'}],
	[['room', 'mimic+fog'], {press: '?'}],
	[['room', 'liar'], {press: 'p'}],
	[['path', 'cipher-1']],
	[['drill']],
	[['replay'], {press: 'x'}],
	[[], 'More', 'Learn', 'Codex'],
];

/** The footer is made from the key table, and so tells which screen is up. */
function contextsOn(terminal: Terminal): string[] {
	const shown = terminal.lines().at(-1).trim().split('  ');
	// A finger's footer names no keys, and so stands for itself.
	if (shown.length === 1 && /^(Tap|A tap|Swipe) /.test(shown[0])) return shown;
	const fitting = contexts.filter(context => shown.every(hint => hintsFor(parts, context).includes(hint)));
	return fitting.filter(context => fitting.length === 1 || hintsFor(parts, context).length === shown.length);
}

/** The bot seldom happens to stop in a cleared room, so some launches are taken on to one. */
function untilCleared(play) {
	let {run} = play;
	while (!isCleared(run, run.room.at)) run = playRun(run, nextBotMove(run)).run;
	return {...play, run};
}

async function launch(number: number, random): Promise<Terminal> {
	const home = scratchFolder();
	const storage = furnish(folderIn(home));
	const [args, ...steps] = openings[number % openings.length];
	// The bot plays ahead, since random keys would never reach a gift, a lair or a deeper floor.
	const run = runPlay(`deep${number}`, args[0] === 'dungeon' ? random.below(sized(100, 900)) : 0);
	keep(storage, args[0] === 'dungeon' && number % 3 === 1 ? untilCleared(run) : run);
	storage.changeSettings({pointer: ['mouse', 'touch', 'one-tap'][random.below(3)], winByFlags: random.below(2) === 0});
	storage.close();
	for (const {store} of steps)
		store?.(testApp({folder: folderIn(home)}))
			.do({type: 'suspend'})
			.storage.close();
	// A run shows its footer only on a tall screen.
	const terminal = new Terminal(args, {home, ...(random.below(2) === 0 && {columns: 140, rows: 40})});
	await terminal.until(text => isPlaying(terminal) && /\S/.test(text));
	if (args.length === 0 && steps.length > 0) terminal.send(' ');
	for (const step of steps) {
		if (typeof step === 'string') await terminal.tapOn(step);
		else terminal.send(step.press ?? '');
		await caughtUp(terminal);
	}
	return terminal;
}

/** Sends bursts until enough is sent, or the inputs themselves have quit the game. Returns how many inputs went. */
async function batter(terminal: Terminal, random, seen: Set<string>): Promise<number> {
	let sent = 0;
	do {
		for (const context of contextsOn(terminal)) seen.add(context);
		terminal.output = '';
		const burst = Array.from({length: 1 + random.below(8)}, () => random.bytesFor(terminal));
		const bytes = [...burst.join('')];
		const cut = random.below(4) === 0 ? random.below(bytes.length) : 0;
		terminal.send(bytes.slice(0, cut).join(''));
		if (cut > 0) await pause(1);
		terminal.send(bytes.slice(cut).join(''));
		const isResized = random.below(terminal.screen.cols < 40 || terminal.screen.rows < 20 ? 2 : 8) === 0;
		if (isResized) terminal.resize(...random.size());
		sent += burst.length + Number(isResized);
		await caughtUp(terminal);
		// No screen is blank.
		await terminal.until(text => !isPlaying(terminal) || /\S/.test(text));
	} while (isPlaying(terminal) && sent < inputsALaunch);
	return sent;
}

/** No screen is stuck if Esc alone leads from it to the menu, and out. */
async function expectWayOut(terminal: Terminal): Promise<void> {
	terminal.resize(80, 24);
	await terminal.until(text => !isPlaying(terminal) || (/\S/.test(text) && !text.includes('Too small')));
	for (let presses = 0; isPlaying(terminal); presses++) {
		expect(presses, terminal.text()).toBeLessThan(20);
		terminal.send(keys.escape);
		await caughtUp(terminal);
	}
	expect((await terminal.exited).exitCode, terminal.text()).toBe(0);
}

async function tryLaunch(number: number, seen: Set<string>): Promise<number> {
	const random = randomInputs(`launch ${number}`);
	const terminal = await launch(number, random);
	const sent = await batter(terminal, random, seen);
	await expectWayOut(terminal);
	const storage = new Storage(folderIn(terminal.home));
	storage.settings();
	storage.load(today);
	expect(storage.notices).toEqual([]);
	return sent;
}

const inputs = sized(600, 100_000);
const atOnce = sized(3, 7);

test(`${inputs} random inputs crash nothing, stick nowhere, and leave sound files`, async () => {
	const seen = new Set<string>();
	const failed = [];
	const report = (number: number, {message}: Error) => {
		failed.push(`Launch ${number} failed; MINEDELVE_FIRST_LAUNCH=${number} begins there.\n${message}`);
		return 0;
	};
	let next = Number(process.env.MINEDELVE_FIRST_LAUNCH ?? 0);
	// Which footers are caught between bursts is a matter of timing, so further openings are tried until enough have been.
	const needsMoreScreens = () => seen.size <= 4 && next < openings.length;
	for (let sent = 0; (sent < inputs || needsMoreScreens()) && failed.length < sized(1, 10); ) {
		const numbers = Array.from({length: atOnce}, () => next++);
		const counts = numbers.map(number => tryLaunch(number, seen).catch(error => report(number, error)));
		for (const count of await Promise.all(counts)) sent += count;
		await cleanUp();
	}
	expect(failed, failed.join('\n')).toEqual([]);
	if (isFull) expect(contexts.filter(context => !seen.has(context))).toEqual([]);
	else expect(seen.size).toBeGreaterThan(4);
});

test('a terminal of 1x1 asks for room, takes no move, and gives the game back', async () => {
	const terminal = await underWay();
	terminal.resize(30, 10);
	await terminal.until(/more\s+room/);
	terminal.resize(1, 1);
	terminal.send('lf ');
	await caughtUp(terminal);
	terminal.resize(80, 24);
	await terminal.until('Mines 8');
	await quit(terminal);
	expect(terminal.stored('session').plays).toMatchObject([{revision: 1}]);
});

test('a terminal that shrinks and grows back at once is drawn afresh', async () => {
	const terminal = await underWay();
	terminal.screen.resize(2, 1);
	terminal.screen.resize(80, 24);
	terminal.process.kill('SIGWINCH');
	await terminal.until('REVEAL');
	await quit(terminal);
});

test('a replay is still there after its help', async () => {
	const terminal = await underWay();
	terminal.send('DB1\rw?');
	await terminal.until('Help');
	terminal.send('q');
	await terminal.until('Replay x');
	await quit(terminal);
});
