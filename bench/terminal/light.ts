import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import type {Action} from '../../source/app/actions.js';
import {usualTime} from '../../source/app/animations.js';
import {actionForKey} from '../../source/app/key-actions.js';
import {runOf} from '../../source/app/queries.js';
import type {Store} from '../../source/app/store.js';
import {type BoardView, windowOn} from '../../source/app/views/play/board-view.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {launchStore} from '../../source/commands/launch.js';
import {biomes} from '../../source/modes/delve/rules/biomes.js';
import {delveSightOf} from '../../source/modes/delve/rules/index.js';
import type {Run} from '../../source/run/runs.js';
import {sideNames} from '../../source/run/sides.js';
import {Storage} from '../../source/storage/storage.js';
import {figure, median, printTable} from '../measure.js';
import {Probe} from '../probe.js';
import {game, using} from './shared.js';

const words = ['delve', '--hero', 'rogue', '--seed', 'bench'];
/** So that no room opens with the offer of a lesson. */
function prepare(home: string): void {
	const storage = new Storage(path.join(home, 'minedelve'));
	storage.changeSettings({rulesMet: biomes.flatMap(({rules}) => rules)});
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

/** Goes to and fro through a door, and steps about as the light comes in, or once it has. */
async function stepsByDoor(probe: Probe): Promise<Record<'during' | 'after', number[]>> {
	const run = runOf(twin().getState()) as Run;
	const {doors} = delveSightOf(run).room;
	const door = doors.find(({behind}) => behind.grade > 0) as (typeof doors)[number];
	const back = {N: 'S', E: 'W', S: 'N', W: 'E'} as const;
	const times = {during: [] as number[], after: [] as number[]};
	for (let round = 0; round < 24; round++) {
		const when = round % 4 < 2 ? 'during' : 'after';
		await probe.sendUntil(`:go ${sideNames[round % 2 ? back[door.side] : door.side]}`, 'Command');
		await probe.quiet(50);
		await probe.sendUntil('\r', '@');
		// From the left edge, no step meets a wall.
		probe.send('\u001B[H');
		await pause(when === 'after' ? usualTime + 100 : 40);
		for (const key of 'lhlhlh') {
			const sentAt = performance.now();
			await probe.sendUntil(key, '@');
			times[when].push(performance.now() - sentAt);
			await pause(25);
		}
		await probe.quiet(100);
	}
	return times;
}

/** To and fro between two cards of the first choice of relics. */
async function stepsAmongCards(probe: Probe): Promise<string> {
	await probe.sendUntil('g', 'PASS');
	await probe.quiet(100);
	const steps = [];
	for (let step = 0; step < 30; step++) steps.push(await probe.time(step % 2 ? '\u001B[D' : '\u001B[C'));
	return `${figure(median(steps.map(({milliseconds}) => milliseconds)))} ms, ${median(steps.map(({bytes}) => bytes))} bytes`;
}

async function stillness(probe: Probe): Promise<number> {
	await probe.quiet(usualTime);
	const before = probe.bytes;
	await pause(3000);
	return probe.bytes - before;
}

export async function run(): Promise<void> {
	const {plain, marking} = await inDelve(walk);
	const {during, after} = await inDelve(stepsByDoor);
	const spread = (bytes: number[]): string =>
		`${median(bytes)} bytes, ${Math.max(...bytes)} at most, in ${bytes.length} steps`;
	printTable(
		'A lit room of the delve, at 80x24 in 24-bit colour',
		['Work', 'Measured', 'Target'],
		[
			['Cursor step', spread(plain), 'under 300 bytes'],
			["Cursor step that highlights a clue's tiles", spread(marking), ''],
			['Cursor step on a still screen', `${figure(median(after))} ms`, ''],
			['Cursor step during an animation', `${figure(median(during))} ms`, 'no slower'],
			['Cursor step at 140x40', spread((await inDelve(walk, large)).plain), ''],
			['Step from card to card', await inDelve(stepsAmongCards), ''],
			['The same at 140x40', await inDelve(stepsAmongCards, large), ''],
			['Three seconds with no key', `${await inDelve(stillness)} bytes`, 'nothing'],
		],
	);
}
