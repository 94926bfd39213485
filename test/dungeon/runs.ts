import fc from 'fast-check';
import {areaOf} from '../../source/board/grid.js';
import {pick, type Random} from '../../source/board/random.js';
import {intentOf} from '../../source/modes/dungeon/bots/reasoner.js';
import type {RunMove} from '../../source/modes/dungeon/rules/index.js';
import {dealRoom, kindAt, layFloor, playRun, type Run, startRun} from '../../source/modes/dungeon/rules/index.js';
import {explored, withExplored} from '../../source/modes/dungeon/rules/model/run.js';
import {roomsOf} from '../../source/run/floors/plan.js';
import {defaultDungeonSettings} from '../../source/run/settings.js';
import {withHeadline} from '../released/trace.js';
import {at, boardFrom} from '../support/pictures.js';
import {leastCases} from '../support/repeats.js';

/** Dealing is most of what these tests cost, and runs never change, so each is dealt once. */
const dealt = new Map<string, Run>();
function once(key: unknown[], deal: () => Run): Run {
	const text = JSON.stringify(key);
	if (!dealt.has(text)) dealt.set(text, deal());
	return dealt.get(text)!;
}

export const newRun = (seed = 'test', more = {}) =>
	once([seed, more], () => startRun({id: 'run', seed, ...defaultDungeonSettings, ...more}));

export const seeds = fc.string({maxLength: 8});
export const times = (numRuns: number) => ({numRuns: Math.max(numRuns, leastCases), seed: 7});

/** A run whose rogue has just walked into a real room of a kind, on the first floor of a seed that has one. */
export function runIn(id: string, {seed = 'test', depth = 4, ...more}: Partial<Run> = {}): Run {
	const walkIn = () => {
		for (let index = 0; ; index++) {
			const plan = layFloor({...defaultDungeonSettings, seed: `${seed}${index}`, depth});
			const room = roomsOf(plan).find(cell => kindAt(plan, cell).id === id);
			if (room === undefined) continue;
			const run = newRun(`${seed}${index}`, {depth});
			const others = run.exploration.replaceAll(/./g, explored.not);
			return {...run, room: dealRoom(run, room), exploration: withExplored(others, room, explored.entered)};
		}
	};
	return {...once([id, seed, depth], walkIn), ...more};
}

/** The same, with a picture for its board. */
export function runOn(id: string, picture: string, more: Partial<Run> = {}): Run {
	const run = runIn(id, more);
	const doors = run.room.doors.map(door => ({...door, offset: 0}));
	return {...run, room: {...run.room, board: boardFrom(picture), doors, runes: []}};
}

/** Plays moves such as "dig A1" one after another, and gives the last turn. */
export function play(run: Run, ...moves: (string | RunMove)[]) {
	let turn = {run} as ReturnType<typeof playRun>;
	for (const move of moves) {
		const [type, name] = typeof move === 'string' ? move.split(' ') : [];
		turn = playRun(turn.run, (type ? {type, cell: at(turn.run.room.board, name!)} : move) as RunMove);
	}
	return withHeadline(turn);
}

/** Lets the bot move until a turn passes the test, and gives that turn. */
export function playUntil(run: Run, test: (turn: ReturnType<typeof playRun>) => boolean) {
	for (let now = run; ; ) {
		const before = now;
		for (const move of intentOf(now).moves) {
			const turn = playRun(now, move);
			if (!turn.refusal && test(withHeadline(turn))) return withHeadline(turn);
			now = turn.run;
		}
		if (now === before) throw new Error('The bot has no move.');
	}
}

export const clear = (run: Run) => playUntil(run, turn => turn.run.roomsCleared > run.roomsCleared);

/** Any move at all, sensible or not, except a blind dig. */
export function strayMove(run: Run, random: Random): RunMove {
	const cell = random.below(areaOf(run.room.board.field) + 2) - 1;
	const room = random.below(areaOf(run.plan) + 2) - 1;
	return pick<RunMove>(random, [
		{type: 'flag', cell},
		{type: 'flag-around', cell},
		{type: 'go', room},
		{type: 'descend'},
		{
			type: 'use',
			slot: random.below(5),
			target: {cell: pick(random, [cell, room]), line: pick(random, ['row', 'column'])},
		},
		{type: 'choose', offer: random.below(4), replace: random.below(5)},
	]);
}
