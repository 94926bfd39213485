import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import type {Action} from '../../source/app/actions.js';
import {actionForKey} from '../../source/app/keys/meaning.js';
import type {Store} from '../../source/app/store.js';
import {type BoardView, windowOn} from '../../source/app/views/play/board-view.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {allRules} from '../../source/board/rules/list.js';
import {launchStore} from '../../source/commands/launch.js';
import {delveSightOf, playDelve, startDelve} from '../../source/modes/delve/rules/index.js';
import {commandFor} from '../../source/modes/delve/state/commands.js';
import {isAtRest} from '../../source/modes/delve/state/sight.js';
import {Storage} from '../../source/storage/storage.js';
import {soundMove, tileName} from '../../test/delve-play/scenes.js';
import {figure, median, printTable} from '../measure.js';
import {Probe} from '../probe.js';
import {game, using} from './shared.js';

const words = ['delve', '--hero', 'rogue', '--seed', 'bench'];
/** So that no room opens with the offer of a lesson. */
function prepare(home: string): void {
	const storage = new Storage(path.join(home, 'minedelve'));
	storage.changeSettings({rulesMet: allRules.map(({id}) => id)});
	storage.close();
}

const large = {columns: 140, rows: 40};
const inDelve = <Value>(work: (probe: Probe) => Promise<Value>, size = {}): Promise<Value> =>
	using(new Probe([...game, ...words], {isTrueColour: true, prepare, ...size}), 'MENU', work);

/** The same delve without a screen, which says what each key does. */
function twin(): Store {
	const outlets = {ring() {}, vibrate() {}, copy() {}, quit() {}};
	const opening: Action = {type: 'start-delve', wish: {hero: 'rogue'}};
	return launchStore({opening, seed: 'bench', overrides: {}}, new Storage(undefined), outlets, {width: 80, height: 24});
}

const boardIn = (store: Store): BoardView => shownPresenterOf(store.getState())?.board() as BoardView;

/** A walk over every tile of the first room. Steps are set apart where they change the highlight of another tile. */
async function walk(probe: Probe): Promise<Record<'plain' | 'marking', number[]>> {
	const store = twin();
	const {width, height} = boardIn(store);
	const tiles = (): string => JSON.stringify(windowOn(boardIn(store), [0, 0], {width, height}).tiles);
	const bytes = {plain: [] as number[], marking: [] as number[]};
	const step = async (key: string): Promise<void> => {
		const before = tiles();
		store.dispatch(actionForKey(store.getState(), key) as Action);
		bytes[tiles() === before ? 'plain' : 'marking'].push((await probe.time(key)).bytes);
	};
	while (boardIn(store).cursor >= width) await step('k');
	while (boardIn(store).cursor > 0) await step('h');
	for (let cell = 1; cell < width * height; cell++)
		await step(cell % width === 0 ? 'j' : Math.floor(cell / width) % 2 ? 'h' : 'l');
	return bytes;
}

/** Closes whatever a move has opened over the board. */
async function backToBoard(probe: Probe): Promise<void> {
	while (!(await probe.screen()).includes('MENU')) {
		await probe.sendUntil('\u001B');
		await probe.quiet(100);
	}
}

/** Some floors by the best blows, with steps of the cursor while each is drawn, and once it has been. */
async function playThrough(
	probe: Probe,
	floors: number,
	isStepping = true,
): Promise<Record<'digs' | 'doors' | 'during' | 'after', number[]>> {
	const times = {digs: [] as number[], doors: [] as number[], during: [] as number[], after: [] as number[]};
	// The main thread's own time, which other work on the machine does not lengthen.
	const busyFor = async (keys: string, text = ''): Promise<number> => {
		const before = probe.busyTime();
		await probe.sendUntil(keys, text);
		return probe.busyTime() - before;
	};
	const steps = async (into: number[], isAtLeft: boolean): Promise<void> => {
		await pause(40);
		for (const key of isAtLeft ? 'lhlh' : 'hlhl') {
			into.push(await busyFor(key, '@'));
			await pause(25);
		}
	};
	for (let run = startDelve({seed: 'bench', hero: 'rogue'}); run.depth <= floors && run.status === 'alive'; ) {
		const move = soundMove(run);
		const choice = delveSightOf(run).choices.find(each => JSON.stringify(each.move) === JSON.stringify(move));
		await probe.sendUntil(`:${choice ? commandFor(choice, run.floor.plan) : `dig ${tileName(run, move.cell)}`}`);
		await probe.quiet(50);
		const time = await busyFor('\r');
		run = playDelve(run, move).run;
		const sight = delveSightOf(run);
		const hasArrived = move.type === 'go' || move.type === 'descend';
		if (hasArrived || !choice) times[choice ? 'doors' : 'digs'].push(time);
		const hasSteps = isStepping && !choice && !isAtRest(sight) && run.status === 'alive';
		const isAtLeft = hasSteps && tileName(run, move.cell).startsWith('A');
		if (hasSteps) await steps(times.during, isAtLeft);
		await probe.quiet(isStepping ? 200 : 60);
		if (hasSteps) await steps(times.after, isAtLeft);
		if (run.status === 'alive') await backToBoard(probe);
		if (move.type === 'descend' && !(await probe.screen()).includes(`loor ${run.depth}`))
			throw new Error('The game has not followed the moves that it was sent.');
	}
	return times;
}

/** To and fro between two cards of the first choice of relics. */
async function stepsAmongCards(probe: Probe): Promise<string> {
	for (
		let run = startDelve({seed: 'bench', hero: 'rogue'});
		!run.fight?.isWon;
		run = playDelve(run, soundMove(run)).run
	) {
		await probe.sendUntil(`:dig ${tileName(run, soundMove(run).cell)}\r`);
		await probe.quiet(100);
	}
	await probe.sendUntil('g', 'PASS');
	await probe.quiet(100);
	const steps = [];
	for (let step = 0; step < 30; step++) steps.push(await probe.time(step % 2 ? '\u001B[D' : '\u001B[C'));
	return `${figure(median(steps.map(({milliseconds}) => milliseconds)))} ms, ${median(steps.map(({bytes}) => bytes))} bytes`;
}

async function stillness(probe: Probe): Promise<number> {
	await probe.quiet(500);
	const before = probe.bytes;
	await pause(3000);
	return probe.bytes - before;
}

export async function run(): Promise<void> {
	const {plain, marking} = await inDelve(walk);
	const spread = (bytes: number[]): string =>
		`${median(bytes)} bytes, ${Math.max(...bytes)} at most, in ${bytes.length} steps`;
	printTable(
		'A lit room of the delve, at 80x24 in 24-bit colour',
		['Work', 'Measured'],
		[
			['Cursor step', spread(plain)],
			["Cursor step that highlights a clue's tiles", spread(marking)],
			['Cursor step at 140x40', spread((await inDelve(walk, large)).plain)],
			['Step from card to card', await inDelve(stepsAmongCards)],
			['The same at 140x40', await inDelve(stepsAmongCards, large)],
			['Three seconds with no key', `${await inDelve(stillness)} bytes`],
		],
	);
}

export const duel = {
	async run(): Promise<void> {
		const {digs, doors, during, after} = await inDelve(probe => playThrough(probe, 2));
		const timed = (times: number[]): string =>
			`${figure(median(times))} ms, ${figure(Math.max(...times))} at most, in ${times.length}`;
		printTable(
			"Two floors of duels at 80x24, by the main thread's own time",
			['Work', 'Measured'],
			[
				['From a dig to its frame', timed(digs)],
				['Entering a room', timed(doors)],
				['Cursor step on a still screen', `${figure(median(after))} ms`],
				['Cursor step during an animation', `${figure(median(during))} ms`],
			],
		);
	},
};

/** The rooms entered, and the resident size in MB at the end and at its peak. */
export function memoryOfDelve(floors: number): Promise<[rooms: number, last: number, peak: number]> {
	return inDelve(async probe => {
		const {doors} = await playThrough(probe, floors, false);
		return [doors.length + 1, probe.status('VmRSS') / 1024, probe.status('VmHWM') / 1024];
	}, large);
}
