import * as v from 'valibot';
import {describe, expect, it} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {nextBotMove} from '../../source/modes/dungeon/bots/bots.js';
import {rulesets} from '../../source/run/rulesets.js';
import {
	dealRoom,
	explored,
	kindAt,
	layFloor,
	playRun,
	recordingOf,
	replayRun,
	roomsOf,
	runSchema,
	sightOf,
	withExplored,
} from '../../source/run/runs.js';
import {soundMove} from '../delve/player.js';
import {newRun, strayMove} from './runs.js';

const schema = runSchema();
// The log of moves is the library's, and no part of a save.
const saved = run => ({...v.parse(schema, JSON.parse(JSON.stringify(run))), moves: run.moves});

/** Sloppy play, in which every turn is plain data, and goes the same way from a save. */
function playSloppily(start, count) {
	const random = randomFrom('contract', start.seed);
	let run = start;
	for (let index = 0; index < count && run.status === 'alive'; index++) {
		const move = index % 3 < 2 ? (run.ruleset === 'delve' ? soundMove : nextBotMove)(run) : strayMove(run, random);
		const turn = playRun(run, move);
		expect(structuredClone(turn)).toEqual(playRun(saved(run), move));
		if (turn.refusal) expect(turn.run).toBe(run);
		run = turn.run;
	}
	expect(structuredClone(sightOf(run))).toEqual(sightOf(saved(run)));
	return run;
}

describe.each([...rulesets].map(([id, rules]) => ({id, rules})))('the ruleset $id', ({id, rules}) => {
	const {kinds, abilities, boons, laws, pieces} = rules;
	const start = (more = {}) => newRun('contract', {ruleset: id, floorSize: 2, ...more});

	it('is frozen, and gives each thing and each slot an id of its own', () => {
		const things = [...kinds, ...abilities, ...boons, ...laws, ...pieces];
		const slots = new Set([...things, ...kinds.map(kind => kind.encounter)].flatMap(thing => thing.slots ?? []));
		expect(rules.id).toBe(id);
		expect([rules, kinds, rules.numbers, ...things].every(Object.isFrozen)).toBe(true);
		for (const group of [things, [...slots]]) expect(new Set(group.map(thing => thing.id)).size).toBe(group.length);
		if (rules.savesLetters) expect(new Set(kinds.map(kind => kind.letter)).size).toBe(kinds.length);
	});

	it.each([...abilities, ...boons, ...laws, ...pieces])('$id explains itself in one ASCII line', thing => {
		expect(thing.id).toMatch(/^[a-z][a-z\d-]*$/);
		expect(`${thing.name}: ${thing.description}`).toMatch(/^[ -~]{10,77}$/);
	});

	it.each(kinds)('a $id can be laid, dealt, played and saved', kind => {
		expect(kind.rule).toMatch(/^[ -~]{10,40}$/);
		const named = [...(kind.neverTouches ?? []), ...(kind.opensOnlyOff ?? [])];
		expect(kinds.map(other => other.id)).toEqual(expect.arrayContaining(named));
		const floor = {ruleset: id, floorSize: 4, traps: 15, depth: kind.firstDepth};
		const placeOn = plan => roomsOf(plan).find(room => kindAt(plan, room, floor) === kind);
		const seed = Array.from({length: 200}, (_, index) => `${index}`).find(
			other => placeOn(layFloor({...floor, seed: other})) !== undefined,
		);
		const run = newRun(seed, floor);
		const at = placeOn(run.plan);
		const exploration = withExplored(run.exploration, at, explored.entered);
		playSloppily({...run, room: dealRoom(run, at), exploration}, 6);
	});

	it.each(abilities)('$id can be carried, used and saved', ability => {
		const run = {...start(), abilities: [rules.firstAbility.id, ability.id], charges: 9, maxCharges: 9};
		const cells = Array.from(run.room.board.cover, (_, cell) => cell);
		const use = cell => playRun(run, {type: 'use', slot: 1, target: {cell}});
		const turn = use(cells.find(cell => !use(cell).refusal));
		expect(turn.events).toContainEqual({type: 'used', ability: ability.id, cost: ability.cost});
		playSloppily(turn.run, 3);
	});

	it.each(boons)('$id changes a run that has a use for it, and leaves it sound', boon => {
		const run = start();
		expect(boon.isOfUse(run)).toBe(true);
		expect(saved(boon.grant(run))).not.toEqual(run);
	});

	const hands = Array.from({length: Math.ceil(pieces.length / 40)}, (_, hand) => hand).map((hand, _, all) => [
		pieces.filter((_, index) => index % all.length === hand).map(piece => piece.id),
	]);
	it.each([[[]], ...hands])('a run that holds %j plays, saves and replays', held => {
		const run = playSloppily(start({held}), 20);
		expect(replayRun(recordingOf(run))).toEqual({run});
	});
});
