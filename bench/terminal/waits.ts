import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {weightAt} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {replayText, saveText} from '../../source/formats/index.js';
import {gameOnBoard} from '../../source/game/game.js';
import {figure, printTable} from '../measure.js';
import {Probe} from '../probe.js';
import {scatteredBoard} from '../solver-work.js';
import {game, writeRecords} from './shared.js';

/** Keys to send in turn, and text that the screen must come to show after them. */
type Step = {readonly name: string; readonly keys: readonly string[]; readonly until: string | RegExp};
type Case = {
	readonly name: string;
	readonly probe: () => Probe;
	readonly ready: string;
	readonly steps: Step[];
	/** Keys that go in one burst with Ctrl+C. */
	readonly beforeLeaving?: string;
};

type Wait = {readonly wait: number; readonly busy: number};

const [redraw, redrawn] = ['\u000C', '\u001B[1;1H'];
const afterwards = 400;
const patience = 30_000;

/** Ctrl+L goes with the key and is always answered, so its answer shows that the key has been dealt with. */
async function waitFor(probe: Probe, key: string): Promise<Wait> {
	const [sentAt, busyBefore] = [performance.now(), probe.busyTime()];
	await probe.sendUntil(key + redraw, redrawn);
	const wait = probe.lastByteAt - sentAt;
	await pause(10);
	return {wait, busy: probe.busyTime() - busyBefore};
}

/** Goes on pressing Ctrl+L until the work has shown its result, as an answer that arrives late can hold keys up too. */
async function longestWait(probe: Probe, {name, keys, until}: Step): Promise<number[]> {
	const startedAt = performance.now();
	const waits: Wait[] = [];
	for (const key of keys) waits.push(await waitFor(probe, key));
	while (!probe.textSince(redrawn).match(until)) {
		if (performance.now() - startedAt > patience)
			throw new Error(`${name} never showed ${until}, but: ${probe.textSince(redrawn)}`);
		waits.push(await waitFor(probe, ''));
	}
	const took = performance.now() - startedAt;
	while (performance.now() - startedAt < took + afterwards) waits.push(await waitFor(probe, ''));
	return [Math.max(...waits.map(each => each.wait)), Math.max(...waits.map(each => each.busy)), took];
}

function onFile(words: readonly string[], text: string): Probe {
	return new Probe([...game, ...words, 'file.txt'], {
		prepare: home => writeFileSync(path.join(home, 'file.txt'), text),
	});
}

function cases(): Case[] {
	const tangled = scatteredBoard({width: 255, height: 255, mines: 26_000}, 0, 3);
	const {field} = tangled;
	const moves = cellsOf(field)
		.filter(cell => weightAt(field, cell) === 0)
		.slice(0, 29_000)
		.map((cell, index) => ({time: 300 * index, move: {type: 'dig', cell} as const}));
	const times = (count: number, keys: string): string[] => Array<string>(count).fill(keys);
	return [
		{
			name: 'Tangled 255x255',
			probe: () => onFile([], saveText(gameOnBoard(tangled, 'bench'))),
			ready: 'MENU',
			beforeLeaving: '\tf'.repeat(10),
			steps: [
				{name: 'odds on', keys: ['o'], until: /\d%.*\d%.*\d%|\.\d.*\.\d.*\.\d/},
				{name: 'ten flags', keys: Array.from({length: 10}, () => ['\t', 'f']).flat(), until: '25990'},
			],
		},
		{
			name: '29,000 moves',
			probe: () => onFile(['replay'], replayText({field, moves, result: 'unfinished', elapsed: 300 * moves.length})),
			ready: 'Replay',
			steps: [
				{name: 'just opened', keys: [' '], until: 'Replay'},
				{name: 'End', keys: ['\u001B[F'], until: 'Time 8700'},
				{name: 'back to the middle', keys: ['5', 'h'], until: /Time 43\d\d/},
			],
		},
		{
			name: '1,000 board sizes',
			probe: () => new Probe(game, {prepare: home => writeRecords(home, 1000, 1000)}),
			ready: 'Press any key',
			steps: [
				{name: 'the menu', keys: [' ', 'k', '\r'], until: 'Statistics'},
				{name: 'opening Statistics', keys: ['j', '\r'], until: 'Won'},
				{name: 'scrolling and turning pages', keys: [...times(5, 'j'), ...times(5, 'l')], until: 'Best games'},
			],
		},
	];
}

async function rowsOf({name, probe: start, ready, steps, beforeLeaving = ''}: Case): Promise<string[][]> {
	const probe = start();
	try {
		await probe.sendUntil('', ready);
		const rows = [[`${name}: launch`, '', figure(probe.busyTime()), figure(probe.lastByteAt - probe.startedAt), '']];
		const peak = (): string => figure(probe.status('VmHWM') / 1024);
		for (const step of steps) {
			const figures = await longestWait(probe, step);
			rows.push([`${name}: ${step.name}`, ...figures.map(figure), peak()]);
		}
		const sentAt = performance.now();
		probe.send(`${beforeLeaving}\u0003`);
		const leaving = `${name}: ${beforeLeaving && 'a burst of keys and '}Ctrl+C, until the process ends`;
		return [...rows, [leaving, figure((await probe.exited) - sentAt), '', '', '']];
	} finally {
		await probe.close();
	}
}

export async function run(): Promise<void> {
	const rows: string[][] = [];
	for (const each of cases()) rows.push(...(await rowsOf(each)));
	const head = ['Case', 'Longest wait, ms', "The main thread's time, ms", 'Until it shows, ms', 'Peak, MB'];
	printTable('The longest that any key waits', head, rows);
}
