import * as v from 'valibot';
import {describe, expect, it} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {nextBotMove} from '../../source/modes/dungeon/bots/reasoner.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {
	dealRoom,
	kindAt,
	layFloor,
	playRun,
	recordingOf,
	replayRun,
	runSchema,
	sightOf,
} from '../../source/modes/dungeon/rules/index.js';
import {explored, withExplored} from '../../source/modes/dungeon/rules/model/run.js';
import {roomsOf} from '../../source/run/floors/plan.js';
import {newRun, strayMove} from './runs.js';

const schema = runSchema();
// The log of moves is the library's, and no part of a save.
const saved = run => ({...v.parse(schema, JSON.parse(JSON.stringify(run))), moves: run.moves});

/** Sloppy play, in which every turn is plain data, and goes the same way from a save. */
function playSloppily(start, count) {
	const random = randomFrom('contract', start.seed);
	let run = start;
	for (let index = 0; index < count && run.status === 'alive'; index++) {
		const move = index % 3 < 2 ? nextBotMove(run) : strayMove(run, random);
		const turn = playRun(run, move);
		expect(structuredClone(turn)).toEqual(playRun(saved(run), move));
		if (turn.refusal) expect(turn.run).toBe(run);
		run = turn.run;
	}
	expect(structuredClone(sightOf(run))).toEqual(sightOf(saved(run)));
	return run;
}

describe('the ruleset', () => {
	const {kinds, abilities, boons, numbers, firstAbility} = dungeon;
	const start = () => newRun('contract', {floorSize: 2});

	it('gives each thing an id of its own, and each kind a letter', () => {
		const things = [...kinds, ...abilities, ...boons];
		expect(new Set(things.map(thing => thing.id)).size).toBe(things.length);
		expect(new Set(kinds.map(kind => kind.letter)).size).toBe(kinds.length);
	});

	it.each([...abilities, ...boons])('$id explains itself in one ASCII line', thing => {
		expect(thing.id).toMatch(/^[a-z][a-z\d-]*$/);
		expect(`${thing.name}: ${thing.description}`).toMatch(/^[ -~]{10,77}$/);
	});

	it.each(kinds)('a $id can be laid, dealt, played and saved', kind => {
		expect(kind.rule).toMatch(/^[ -~]{10,40}$/);
		const named = [...(kind.neverTouches ?? []), ...(kind.opensOnlyOff ?? [])];
		expect(kinds.map(other => other.id)).toEqual(expect.arrayContaining(named));
		const floor = {floorSize: 4, traps: 15, depth: kind.firstDepth};
		const placeOn = plan => roomsOf(plan).find(room => kindAt(plan, room) === kind);
		const seed = Array.from({length: 200}, (_, index) => `${index}`).find(
			other => placeOn(layFloor({...floor, seed: other})) !== undefined,
		);
		const run = newRun(seed, floor);
		const at = placeOn(run.plan);
		const exploration = withExplored(run.exploration, at, explored.entered);
		playSloppily({...run, room: dealRoom(run, at), exploration}, 6);
	});

	it.each(abilities)('$id can be carried, used and saved', ability => {
		const run = {...start(), abilities: [firstAbility.id, ability.id], charges: 9, maxCharges: 9};
		const cells = Array.from(run.room.board.cover, (_, cell) => cell);
		const use = cell => playRun(run, {type: 'use', slot: 1, target: {cell}});
		const turn = use(cells.find(cell => !use(cell).refusal));
		expect(turn.run.charges).toBe(9 - ability.cost + turn.run.roomsCleared);
		playSloppily(turn.run, 3);
	});

	it.each(boons)('$id changes a run that has a use for it, and leaves it sound', boon => {
		const run = start();
		expect(boon.isOfUse(run, numbers)).toBe(true);
		expect(saved(boon.grant(run, numbers))).not.toEqual(run);
	});

	it('a run plays, saves and replays', () => {
		const run = playSloppily(start(), 20);
		expect(replayRun(recordingOf(run))).toEqual({run});
	});
});
