import {existsSync, mkdirSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {rowsOf} from '../source/board/field.js';
import {type Game, newGame, playMove} from '../source/classic/game.js';
import {presets} from '../source/classic/setup.js';
import {recordsFormat, withPlay} from '../source/storage/records.js';
import {Storage} from '../source/storage/storage.js';
import {figure, median, printTable} from './measure.js';
import {type Answer, Probe} from './probe.js';

const game = [process.execPath, path.resolve(process.env.MINEDELVE_PROGRAM ?? 'dist/cli.js')];
const freesweep = '/usr/games/freesweep';
const large = {columns: 200, rows: 50};
const samples = 150;

function middleOf(answers: readonly Answer[]): Answer {
	return {milliseconds: median(answers.map(each => each.milliseconds)), bytes: median(answers.map(each => each.bytes))};
}

async function using<Value>(probe: Probe, ready: string, work: (probe: Probe) => Promise<Value>): Promise<Value> {
	await probe.sendUntil('', ready);
	await probe.quiet(200);
	const value = await work(probe);
	await probe.close();
	return value;
}

async function timeKeys(probe: Probe, keyAt: (index: number) => string, count = samples): Promise<Answer> {
	const answers: Answer[] = [];
	for (let index = 0; index < count; index++) answers.push(await probe.time(keyAt(index)));
	return middleOf(answers);
}

const toAndFro = (probe: Probe): Promise<Answer> => timeKeys(probe, index => 'lllhhh'.charAt(index % 6));

/** The two are launched in turn, so that a slow spell of the machine falls on both. */
async function launches(): Promise<{bare: number; ours: number}> {
	const times = {bare: [] as number[], ours: [] as number[]};
	for (let round = 0; round < 21; round++) {
		const bare = new Probe([process.execPath, '-e', '0']);
		times.bare.push((await bare.exited) - bare.startedAt);
		await bare.close();
		const ours = new Probe([...game, 'expert']);
		await ours.sendUntil('', 'menu');
		await ours.sendUntil('l');
		times.ours.push(ours.lastByteAt - ours.startedAt);
		await ours.close();
	}
	return {bare: median(times.bare), ours: median(times.ours)};
}

function dealtExpert(): Game {
	return playMove(newGame({...presets.expert, noGuess: false}, 'bench'), {type: 'dig', cell: 0}).game;
}

function writeBoard(home: string, rows: readonly string[]): void {
	writeFileSync(path.join(home, 'board.txt'), rows.join('\n'));
}

function writeRecords(home: string, games: number): void {
	let {records} = new Storage(undefined).load('2030-01-01');
	const dealt = dealtExpert();
	for (let index = 0; index < games; index++) {
		const setup = {...dealt.setup, mines: 60 + (index % 50)};
		const finished = {
			...dealt,
			id: `game${index}`,
			setup,
			status: index % 3 ? 'won' : 'lost',
			elapsed: 90_000 + index,
		} as const;
		records = withPlay(records, {kind: 'game', game: finished, cursor: 0, revision: 1}, '2030-01-01');
	}
	mkdirSync(path.join(home, 'minedelve'));
	writeFileSync(
		path.join(home, 'minedelve', 'records.json'),
		JSON.stringify({version: recordsFormat.version, ...records}),
	);
}

/** Walks along the rows of an Expert board, and times the dig of each safe cell that is still hidden. */
async function digs(recordedGames: number): Promise<Answer> {
	let known = dealtExpert();
	const {field} = known.board;
	const prepare = (home: string): void => {
		writeBoard(home, rowsOf(field, field.tiles));
		if (recordedGames > 0) writeRecords(home, recordedGames);
	};
	return using(new Probe([...game, 'board.txt'], {prepare}), 'menu', async probe => {
		const answers: Answer[] = [];
		await probe.time('\u001B[H\u001B[5~ ');
		for (let cell = 1; answers.length < samples && cell < field.tiles.length - field.width; cell++) {
			await probe.time(cell % field.width === 0 ? '\u001B[Hj' : 'l');
			if (field.tiles[cell] !== '.' || known.board.cover[cell] !== '.') continue;
			known = playMove(known, {type: 'dig', cell}).game;
			answers.push(await probe.time(' '));
		}
		return middleOf(answers);
	});
}

/** One dig opens all but a walled corner, so that the game goes on and is saved. Each is the first move of its launch. */
async function flood(side: number): Promise<number> {
	const rows = ['.*', '**', ...Array<string>(side - 2).fill('')].map(row => row.padEnd(side, '.'));
	const times: number[] = [];
	for (let round = 0; round < 7; round++) {
		const probe = new Probe([...game, 'board.txt'], {...large, prepare: home => writeBoard(home, rows)});
		times.push((await using(probe, 'menu', () => probe.time(' '))).milliseconds);
	}
	return median(times);
}

async function idling(probe: Probe): Promise<string> {
	const count = (): number[] => [probe.writes, probe.bytes, probe.status('voluntary_ctxt_switches')];
	// V8 tidies its heap once, some seconds after a launch.
	await pause(12_000);
	const before = count();
	await pause(5000);
	const [writes, bytes, wakes] = count().map((value, index) => value - (before[index] ?? 0));
	return `${writes} writes, ${bytes} bytes, ${wakes} wake-ups`;
}

/** Games, hints, flags and the menu, over and over; the resident size in MB after each quarter of the keys. */
async function memory(probe: Probe, keys: number): Promise<number[]> {
	const round = [
		' ',
		...Array<string[]>(5).fill(['llll', 'kkkk', 'hhhh', 'jjjj']).flat(),
		'\tf',
		'ff',
		'i',
		'i',
		'q',
		'\r',
		'?',
		'q',
		'ny',
	];
	const sizes: number[] = [];
	for (let sent = 0; sent < keys; ) {
		for (const burst of round) await probe.sendUntil(burst);
		sent += round.join('').length;
		if (sent >= (keys * (sizes.length + 1)) / 4) sizes.push(probe.status('VmRSS') / 1024);
	}
	return [...sizes, probe.status('VmHWM') / 1024];
}

export async function run(): Promise<void> {
	const {bare, ours} = await launches();
	const peer = existsSync(freesweep)
		? await using(
				new Probe([freesweep, '-f', '-w', '30', '-h', '16', '-m', '99'], {columns: 120, rows: 30}),
				'Time',
				toAndFro,
			)
		: undefined;
	const row = (work: string, {milliseconds, bytes}: Answer, target: string): string[] => [
		work,
		`${figure(milliseconds)} ms, ${bytes} bytes`,
		peer ? `${(milliseconds / peer.milliseconds).toFixed(1)} x freesweep` : 'freesweep is not installed',
		target,
	];
	const begun = (work: (probe: Probe) => Promise<Answer>) => async (probe: Probe) => {
		await probe.time(' ');
		return work(probe);
	};
	const huge = (): Probe => new Probe([...game, '255', '255', '10000', '--seed', 'bench'], large);
	const scroll = async (probe: Probe): Promise<Answer> => {
		await probe.time('\u001B[H');
		await probe.time('l'.repeat(100));
		return timeKeys(probe, () => 'l');
	};
	const rows = [
		['`node -e 0`', `${figure(bare)} ms`, '', ''],
		['Launch until Expert answers a key', `${figure(ours)} ms`, `${(ours / bare).toFixed(1)} x \`node -e 0\``, '4.5 x'],
		...(peer ? [row('Cursor move in freesweep', peer, '')] : []),
		row('Cursor move, Expert', await using(new Probe([...game, 'expert']), 'menu', begun(toAndFro)), '10 x, 150 bytes'),
		row('Cursor move, 255x255 at 200x50', await using(huge(), 'menu', begun(toAndFro)), '20 x'),
		row('Scroll by a cell, 255x255 at 200x50', await using(huge(), 'menu', begun(scroll)), '50 x'),
		row(
			'Cursor move in a room',
			await using(new Probe([...game, 'dungeon', '--seed', 'bench']), 'menu', probe =>
				timeKeys(probe, index => 'jk'.charAt(index % 2)),
			),
			'200 bytes',
		),
		row('Dig and save, Expert', await digs(0), '25 x'),
		row('The same, with 10,000 games recorded', await digs(10_000), 'no slower'),
	];
	for (const side of [128, 181, 255]) {
		const time = await flood(side);
		rows.push([
			`Flood fill and save, ${side}x${side}`,
			`${figure(time)} ms`,
			`${figure((1000 * time) / side ** 2)} us a cell`,
			side === 255 ? '100 ms, linear' : '',
		]);
	}

	const [ticking, still] = await Promise.all([
		using(new Probe([...game, 'expert']), 'menu', async probe => (await probe.time(' ')) && idling(probe)),
		using(new Probe([...game, 'expert']), 'menu', idling),
	]);
	const sizes = (await using(new Probe([...game, 'expert']), 'menu', probe => memory(probe, 100_000))).map(size =>
		size.toFixed(0),
	);
	rows.push(
		['Five seconds idle, clock running', ticking, '', 'one small write a second'],
		['Five seconds idle, still screen', still, '', 'nothing'],
		[
			'Memory by quarters of 100,000 keys',
			`${sizes.slice(0, -1).join(', ')} MB`,
			`peak ${sizes.at(-1)} MB`,
			'120 MB, flat',
		],
	);
	printTable('The real program in a pseudo-terminal', ['Work', 'Median', 'Against', 'Target'], rows);
}
