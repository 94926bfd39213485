import {seen} from '../../source/board/rules/sight.js';
import {landOf} from '../../source/modes/delve/rules/biomes.js';
import {delve, delveSightOf, delveStart, startDelve} from '../../source/modes/delve/rules/index.js';
import {floorState, gold, offers, puzzles} from '../../source/modes/delve/rules/model/state.js';
import {raising, told} from '../../source/run/model/turn.js';
import {heard, sceneOf} from '../../source/run/play/hooks.js';
import {dealRoom, explored, layFloor, playRun, roomsOf, withExplored} from '../../source/run/runs.js';
import {playUntil} from './player.js';

const dealt = new Map();

function walkInto(kind, depth) {
	for (let index = 0; ; index++) {
		const floor = {...delveStart({seed: `${kind}${index}`}), depth};
		const isGuardian = delve.kinds.find(({id}) => id === kind).isExit;
		if (isGuardian ? landOf(floor).guardian !== kind : landOf(floor).biome.rules[0] !== 'plain') continue;
		const plan = layFloor(floor);
		const at = kind === 'hall' ? plan.entrance : roomsOf(plan).find(room => plan.kinds[room] === kind);
		if (at === undefined) continue;
		const first = {...offers.set(firstRun(), []), ...floor, plan, held: ['rogue']};
		const run = {...first, exploration: explored.not.repeat(plan.kinds.length), room: dealRoom(first, at)};
		const mark = puzzles.of(run.room).length > 0 || /\d/.test(run.room.board.field.tiles) ? 'entered' : 'cleared';
		const inside = {...run, exploration: withExplored(run.exploration, at, explored[mark])};
		return floorState.set(inside, {...floorState.of(run), torch: 3, lit: [at]});
	}
}

function once(key, deal) {
	if (!dealt.has(key)) dealt.set(key, deal());
	return dealt.get(key);
}

export const firstRun = () => once('first', () => startDelve({seed: 'first'}));

/** In a lit room of this kind or guardian, holding these pieces and nothing else, not even a hero's ways. */
export function runIn(kind, held = [], more = {}) {
	const run = once(`${kind} ${more.depth ?? 1}`, () => walkInto(kind, more.depth ?? 1));
	return {...run, held, ...more};
}

export const withGold = (run, amount) => gold.set(run, amount);
export const withTorch = (run, torch) => floorState.set(run, {...floorState.of(run), torch});
export const inTheDark = run => floorState.set(run, {...floorState.of(run), torch: 0, lit: []});
export const ask = (run, query, about, amount) => sceneOf(delve, run).ask(query, about, amount);

/** The run once its pieces have heard these events. */
export function hearing(run, ...events) {
	return events.reduce((sofar, event) => heard(delve, raising(told(sofar), event)).run, run);
}

export const entry = run => ({type: 'entered', room: run.room.at, isFirstVisit: true});
export const entering = run => hearing(run, entry(run));
export const clearing = run => hearing(run, {type: 'cleared', room: run.room.at, points: 0});
export const tidying = {type: 'tidied', opened: [], traps: []};

export function dig(cell, grade = 'leap', more = {}) {
	const nothing = {opened: [cell], lights: {clues: [], tiles: []}, settled: {safe: [], traps: []}};
	return {type: 'graded', cell, grade, isGiven: false, answer: 'Leap! So.', ...nothing, ...more};
}

/** What the last of these events pays. */
export function pay(run, ...events) {
	const before = hearing(run, ...events.slice(0, -1));
	return gold.of(hearing(before, events.at(-1))) - gold.of(before);
}

export function hiddenTiles(run, kind) {
	const {room} = puzzles.of(run.room)[0]?.play ?? {room: run.room.board.field};
	const {tiles} = delveSightOf(run).room;
	return [...room.tiles].flatMap((tile, cell) => (kind.includes(tile) && tiles[cell].state === 'hidden' ? cell : []));
}

export const doubt = run => delveSightOf(run).room.boards[0].sight.tiles.split(seen.hidden).length - 1;
export const strike = run => playRun(run, {type: 'dig', cell: hiddenTiles(run, '*')[0]});
export const win = (run, wantsLeap = false) => playUntil(run, now => now.roomsCleared > run.roomsCleared, wantsLeap);
export const use = (run, slot, cell = 0, line = undefined) => playRun(run, {type: 'use', slot, target: {cell, line}});
