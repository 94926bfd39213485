import {existsSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {rowsOf} from '../../source/board/field.js';
import {playMove} from '../../source/game/game.js';
import {figure, median, printTable} from '../measure.js';
import {type Answer, Probe} from '../probe.js';
import {dealtExpert, game, using, writeRecords} from './shared.js';

const freesweep = '/usr/games/freesweep';
const large = {columns: 200, rows: 50};
const samples = 100;

function middleOf(answers: readonly Answer[]): Answer {
	return {milliseconds: median(answers.map(each => each.milliseconds)), bytes: median(answers.map(each => each.bytes))};
}

async function timeKeys(probe: Probe, keyAt: (index: number) => string, count = samples): Promise<Answer> {
	const answers: Answer[] = [];
	for (let index = 0; index < count; index++) answers.push(await probe.time(keyAt(index)));
	return middleOf(answers);
}

const toAndFro = (probe: Probe): Promise<Answer> => timeKeys(probe, index => 'lllhhh'.charAt(index % 6));

/** Moves the highlight by these keys in turn, on the screen that a launch and some first keys lead to. */
function highlights(words: readonly string[], shows: string, keys: string, first = ''): Promise<Answer> {
	return using(new Probe([...game, ...words]), shows, async probe => {
		for (const key of first) await probe.time(key);
		return timeKeys(probe, index => keys.charAt(index % keys.length));
	});
}

function writeBoard(home: string, rows: readonly string[]): void {
	writeFileSync(path.join(home, 'board.txt'), rows.join('\n'));
}

/** Walks along the rows of an Expert board, and times the dig of each safe cell that is still hidden. */
async function digs(recordedGames: number): Promise<Answer> {
	let known = dealtExpert();
	const {field} = known.board;
	const prepare = (home: string): void => {
		writeBoard(home, rowsOf(field, field.tiles));
		if (recordedGames > 0) writeRecords(home, recordedGames, 50);
	};
	return using(new Probe([...game, 'board.txt'], {prepare}), 'MENU', async probe => {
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
	for (let round = 0; round < 3; round++) {
		const probe = new Probe([...game, 'board.txt'], {...large, prepare: home => writeBoard(home, rows)});
		times.push((await using(probe, 'MENU', () => probe.time(' '))).milliseconds);
	}
	return median(times);
}

export async function run(): Promise<void> {
	const peer = existsSync(freesweep)
		? await using(
				new Probe([freesweep, '-f', '-w', '30', '-h', '16', '-m', '99'], {columns: 120, rows: 30}),
				'Time',
				toAndFro,
			)
		: undefined;
	const row = (work: string, {milliseconds, bytes}: Answer): string[] => [
		work,
		`${figure(milliseconds)} ms, ${bytes} bytes`,
		peer ? `${(milliseconds / peer.milliseconds).toFixed(1)} x freesweep` : 'freesweep is not installed',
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
		...(peer ? [row('Cursor move in freesweep', peer)] : []),
		row('Cursor move, Expert', await using(new Probe([...game, 'expert']), 'MENU', begun(toAndFro))),
		row('Cursor move, 255x255 at 200x50', await using(huge(), 'MENU', begun(toAndFro))),
		row('Scroll by a cell, 255x255 at 200x50', await using(huge(), 'MENU', begun(scroll))),
		row(
			'Cursor move in a room',
			await using(new Probe([...game, 'dungeon', '--seed', 'bench']), 'MENU', probe =>
				timeKeys(probe, index => 'jk'.charAt(index % 2)),
			),
		),
		row('Cursor move in a room with rules', await highlights(['room', 'liar', '--seed', 'bench'], 'MENU', 'lh')),
		row('Cursor move on the path', await highlights(['path', 'liar-2'], 'MENU', 'lh')),
		row('Cursor move in a duel', await highlights(['delve', '--hero', 'rogue', '--seed', 'bench'], 'MENU', 'jk')),
		row('Cursor move in a drill', await highlights(['drill', '--seed', 'bench'], 'MENU', 'lh')),
		row('Turning a page of the help', await highlights(['expert'], 'MENU', 'lh', '?')),
		row('Highlight in the menu', await highlights([], 'key', 'jk', 'x')),
		row('Highlight beside a preview', await highlights([], 'key', 'jjkk', 'xjl\r')),
		row('Highlight among cards', await highlights(['delve'], 'Squire', 'llhh')),
		row('Dig and save, Expert', await digs(0)),
		row('The same, with 10,000 games recorded', await digs(10_000)),
	];
	for (const side of [128, 181, 255]) {
		const time = await flood(side);
		rows.push([
			`Flood fill and save, ${side}x${side}`,
			`${figure(time)} ms`,
			`${figure((1000 * time) / side ** 2)} us a cell`,
		]);
	}
	printTable('From a key to the last byte of its answer', ['Work', 'Median', 'Against'], rows);
}
