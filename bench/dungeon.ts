import {isOpen} from '../source/board/board.js';
import {minesOf} from '../source/board/field.js';
import {pick, randomFrom} from '../source/board/random.js';
import {nextBotMove, playBot, towardsStairs} from '../source/modes/dungeon/bots/reasoner.js';
import {amuletDepth, dungeon} from '../source/modes/dungeon/rules/content.js';
import {allClues, examined, hardStepsOf, solveRoom} from '../source/modes/dungeon/rules/encounters/logic.js';
import {
	dealRoom,
	kindAt,
	type LaidFloor,
	layFloor,
	mapOf,
	playRun,
	type Run,
	startRun,
} from '../source/modes/dungeon/rules/index.js';
import type {RoomKind} from '../source/modes/dungeon/rules/model/kind.js';
import {roomsOf} from '../source/run/floors/plan.js';
import {type DungeonSettings, defaultDungeonSettings, floorSizeRange, trapsRange} from '../source/run/settings.js';
import {bitOf, patternCount, sides} from '../source/run/sides.js';
import {digsToClear, novice, walkFloor, wanderer} from './dungeon-bots.js';
import {figure, mean, median, millisecondsOf, percentile, printTable} from './measure.js';

const {kinds: roomKinds} = dungeon;

const smallest: DungeonSettings = {floorSize: floorSizeRange.least, traps: trapsRange.least};
const largest: DungeonSettings = {floorSize: floorSizeRange.most, traps: trapsRange.most};

const upTo = (count: number): number[] => Array.from({length: count}, (_, index) => index);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function runAt(index: number, depth: number, settings = defaultDungeonSettings): Run {
	return startRun({id: 'bench', seed: `bench-${index}`, ...settings, depth});
}

function levelAt(index: number, depth: number, settings = defaultDungeonSettings): LaidFloor {
	const dungeon = {seed: `bench-${index}`, ...settings};
	return {...dungeon, depth, plan: layFloor({...dungeon, depth})};
}

function timing(name: string, samples: readonly number[]): string[] {
	return [name, String(samples.length), figure(median(samples)), figure(percentile(samples, 0.99))];
}

/** Over every pattern of doors that the kind can have, every stage of depth, and the least, usual and most traps. */
function dealTimes(kind: RoomKind, count: number): number[] {
	const random = randomFrom('bench', kind.id);
	const {least, most} = kind.runes ?? {least: 0, most: 0};
	return upTo(count).map(() => {
		const site = {
			depth: Math.max(kind.firstDepth, pick(random, [1, 2, 3, 5, 8, 12, 20, 1000])),
			traps: pick(random, [smallest, defaultDungeonSettings, largest]).traps,
			pattern: kind.isDeadEnd ? bitOf[pick(random, sides)] : 1 + random.below(patternCount - 1),
			runes: least + random.below(most - least + 1),
			random,
			budgets: dungeon.budgets,
		};
		return millisecondsOf(() => kind.deal(site));
	});
}

function printSpeed(scale: number): void {
	const laying = (count: number, settings: DungeonSettings): number[] =>
		upTo(count).map(index => millisecondsOf(() => levelAt(index, 1 + (index % 10), settings)));
	const mapping = upTo(10 * scale).map(index => {
		const run = runAt(index, 5, largest);
		return millisecondsOf(() => mapOf(run));
	});
	printTable(
		'Dungeon: laying and dealing, ms',
		['Work', 'Samples', 'Median', '99th percentile'],
		[
			timing('Lay a 4x4 floor', laying(200 * scale, defaultDungeonSettings)),
			timing('Lay a 32x32 floor', laying(10 * scale, largest)),
			timing('Work out the map of a 32x32 floor', mapping),
			...roomKinds.map(kind => timing(`Deal a ${kind.name}`, dealTimes(kind, 120 * scale))),
		],
	);
}

function printFairness(scale: number): void {
	const rowFor = (settings: DungeonSettings, first: number, last: number, runs: number): string[] => {
		const played = upTo(runs).map(index => playBot(runAt(index, first, settings), last));
		const total = (count: (game: (typeof played)[number]) => number): string =>
			String(played.reduce((sum, game) => sum + count(game), 0));
		return [
			`${settings.floorSize}x${settings.floorSize}, ${settings.traps}%`,
			first === last ? String(first) : `${first} to ${last}`,
			String(runs),
			total(({run}) => run.roomsCleared),
			total(({run}) => Number(run.status === 'dead')),
			total(({guesses}) => guesses),
		];
	};
	printTable(
		'Dungeon: the bot',
		['Settings', 'Floors', 'Runs', 'Rooms', 'Deaths', 'Guesses'],
		[
			rowFor(defaultDungeonSettings, 1, 10, scale),
			rowFor(smallest, 1, 10, scale),
			rowFor(largest, 1, 10, Math.ceil(scale / 2)),
			...[50, 1000].flatMap(depth => [rowFor(smallest, depth, depth, 4 * scale), rowFor(largest, depth, depth, scale)]),
		],
	);
}

function printGrowth(scale: number): void {
	const rowFor = (depth: number, settings: DungeonSettings, runs: number): string[] => {
		const digs: number[] = [];
		let bytes = 0;
		for (const index of upTo(runs)) {
			for (let run = runAt(index, depth, settings); run.depth === depth && run.roomsCleared < 5; ) {
				const move = nextBotMove(run);
				const before = run;
				const time = millisecondsOf(() => {
					run = playRun(before, move).run;
				});
				if (move.type === 'dig') digs.push(time);
				bytes = Math.max(bytes, JSON.stringify(run).length);
			}
		}
		return [`${settings.floorSize}x${settings.floorSize}`, String(depth), String(bytes), figure(median(digs))];
	};
	const depths = [1, 20, 1000, 100_000];
	printTable(
		'Dungeon: the save and a move, by depth',
		['Floors', 'Depth', 'Largest save, bytes', 'Median dig, ms'],
		[...depths.map(depth => rowFor(depth, defaultDungeonSettings, 2 * scale)), rowFor(1000, largest, scale)],
	);
}

function effortOf(run: Run): {hard: number; open: number; dangers: number; digs: number} {
	const {board, runes} = run.room;
	const safe = [...board.field.tiles].flatMap((tile, cell) => (tile === '.' ? [cell] : []));
	return {
		hard: hardStepsOf(solveRoom(examined(board, runes), allClues)),
		open: safe.filter(cell => isOpen(board, cell)).length / safe.length,
		dangers: minesOf(board.field).length,
		digs: digsToClear(run),
	};
}

function printEffort(scale: number): void {
	const rows = [1, 2, 3, 5, 10, 20, 1000].map(depth => {
		const runs = upTo(8 * scale).map(index => runAt(index, depth));
		const rooms = runs.flatMap(run => roomsOf(run.plan).map(at => effortOf({...run, room: dealRoom(run, at)})));
		const open = rooms.map(room => room.open);
		return [
			String(depth),
			String(rooms.length),
			mean(rooms.map(room => room.dangers)).toFixed(1),
			`${mean(rooms.map(room => room.digs)).toFixed(0)}, ${Math.min(...rooms.map(room => room.digs))}`,
			mean(rooms.map(room => room.hard)).toFixed(2),
			`${percent(mean(open))}, ${percent(Math.max(...open))}`,
		];
	});
	printTable(
		'Dungeon: rooms by depth',
		['Floor', 'Rooms', 'Traps or monsters', 'Digs: mean, fewest', 'Hard steps', 'Open on entry: mean, most'],
		rows,
	);
}

function printKinds(scale: number): void {
	const kinds = upTo(1000 * scale).flatMap(index => {
		const {plan} = levelAt(Math.floor(index / 10), 1 + (index % 10));
		return roomsOf(plan).map(room => kindAt(plan, room));
	});
	printTable(
		`Dungeon: the kinds of ${kinds.length} rooms on floors 1 to 10`,
		roomKinds.map(kind => kind.id),
		[roomKinds.map(kind => percent(kinds.filter(other => other === kind).length / kinds.length))],
	);
}

function printPlay(scale: number): void {
	const floors = upTo(300 * scale).map(index => runAt(Math.floor(index / 10), 1 + (index % 10)));
	const read = floors.map(run => walkFloor(run, towardsStairs));
	const wandered = floors.map((run, index) => walkFloor(run, wanderer(randomFrom('wander', index))));
	const [reading, wandering] = [read, wandered].map(walks => mean(walks.map(walk => walk.rooms))) as [number, number];
	const narrowing = mean(read.map(walk => walk.narrowing)) / mean(read.map(walk => walk.inDoubt));
	const novices = upTo(40 * scale).map(index => playBot(runAt(index, 1), amuletDepth, novice).run);
	const shareOf = (test: (run: Run) => boolean): string => percent(novices.filter(test).length / novices.length);
	printTable(
		`Dungeon: ${floors.length} default floors walked, and ${novices.length} runs of a bot held to single clues`,
		['Measure', 'Result'],
		[
			['Rooms to the stairs, wandering', wandering.toFixed(2)],
			['Rooms to the stairs, reading the map', reading.toFixed(2)],
			['Saved by reading the map', percent(1 - reading / wandering)],
			['Clears that narrow an unseen room', percent(narrowing)],
			...[1, 2, 3, 4].map(depth => [`Single clues: clears floor ${depth}`, shareOf(run => run.depth > depth)]),
			['Single clues: wins the amulet', shareOf(run => run.hasAmulet)],
		],
	);
}

/** The full form takes five times as many samples. */
export async function run(full = false): Promise<void> {
	const scale = full ? 5 : 1;
	for (const print of [printEffort, printKinds, printPlay, printFairness, printSpeed, printGrowth]) print(scale);
}
