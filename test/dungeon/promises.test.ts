import fc from 'fast-check';
import * as v from 'valibot';
import {describe, expect, it} from 'vitest';
import {beforeBlast, livingMines} from '../../source/board/board.js';
import {weightAt} from '../../source/board/field.js';
import {pick, randomFrom} from '../../source/board/random.js';
import {nextBotMove, playBot, reasoner} from '../../source/modes/dungeon/bots/reasoner.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {positionIn} from '../../source/modes/dungeon/rules/encounters/logic.js';
import {dealRoom, deathProofOf, playRun, roomOf, runSchema} from '../../source/modes/dungeon/rules/index.js';
import {leastCases} from '../support/repeats.js';
import {clear, newRun, runIn, runOn, seeds, strayMove, times} from './runs.js';

const {kinds: roomKinds} = dungeon;

describe('the bot', () => {
	it.each([
		{floorSize: 4, traps: 15, depth: 1, last: 5},
		{floorSize: 2, traps: 8, depth: 1, last: 2},
		{floorSize: 2, traps: 8, depth: 50, last: 50},
		{floorSize: 2, traps: 25, depth: 1000, last: 1000},
		{floorSize: 8, traps: 25, depth: 50, last: 50},
	])('neither dies nor guesses: %o', ({last, ...settings}) => {
		const {run, guesses} = playBot(newRun('bot', settings), last);
		expect({...run, guesses}).toMatchObject({status: 'alive', depth: last, guesses: 0});
		expect(run.hearts).toBeGreaterThanOrEqual(3);
	});

	it('leaves nothing of a finished floor in the save, but for the log and the tallies', () => {
		const {run} = playRun(playBot(newRun('bot', {floorSize: 2}), 1).run, {type: 'descend'});
		const {moves, origin, met, score, roomsCleared, abilities, hearts, charges, maxCharges} = run;
		const tallies = {moves, origin, met, score, roomsCleared, abilities, hearts, charges, maxCharges};
		expect(run).toEqual({...newRun('bot', {floorSize: 2, depth: 2}), ...tallies});
	});

	it('counts a guess where a room is not fair', () => {
		expect(playBot(runOn('hall', 'oo. oo*'), 4).guesses).toBe(1);
	});
});

describe('over seeds', () => {
	it('the route taken changes neither a room nor the floor below', () => {
		const property = fc.property(seeds, seed => {
			const start = newRun(seed, {floorSize: 3, depth: 3});
			const random = randomFrom(seed);
			const entered = [];
			const onward = (_run, map, rooms) =>
				pick(
					random,
					rooms.filter(room => !map.cells[room].kinds[0].runes),
				);
			let run = start;
			while (roomOf(run).stairs === undefined) {
				const turn = playRun(run, nextBotMove(run, {...reasoner, onward}));
				if (turn.events.some(({type}) => type === 'entered')) entered.push(turn.run.room);
				run = turn.run;
			}
			expect(entered.length).toBeGreaterThan(1);
			expect(entered).toEqual(entered.map(room => dealRoom(start, room.at)));
			const below = newRun(seed, {floorSize: 3, depth: 4});
			expect(playRun(run, {type: 'descend'}).run).toMatchObject({plan: below.plan, room: below.room});
		});
		fc.assert(property, times(3));
	});

	it('a vault falls to the charges that it advertises', () => {
		const property = fc.property(seeds, fc.constantFrom(2, 6, 40), (seed, depth) => {
			const run = runIn('vault', {seed, depth});
			expect(clear({...run, charges: run.room.runes.length}).run.room.at).toBe(run.room.at);
		});
		fc.assert(property, times(5));
	});

	it('a run saved and resumed after any move goes on identically', () => {
		const schema = runSchema();
		const property = fc.property(seeds, fc.constantFrom(1, 2, 5), (seed, depth) => {
			const random = randomFrom(seed);
			let run = {...newRun(seed, {floorSize: 3, depth}), abilities: ['probe', 'ward', 'sweep', 'foresight']};
			for (let count = 0; count < 150 && run.status === 'alive'; count++) {
				const move = random.below(3) > 0 ? nextBotMove(run) : strayMove(run, random);
				const turn = playRun(run, move);
				const resumed = playRun({...v.parse(schema, JSON.parse(JSON.stringify(run))), moves: run.moves}, move);
				expect(resumed).toEqual(turn);
				if (turn.refusal) expect(turn.run).toBe(run);
				run = turn.run;
			}
		});
		fc.assert(property, times(2));
	});

	it.each(roomKinds)('every death in a $name has a harmless move to show', ({id}) => {
		const property = fc.property(seeds, fc.nat(12), (seed, moves) => {
			const random = randomFrom(seed);
			let run = runIn(id, {seed, depth: 9, hearts: 1, abilities: ['probe', 'lantern', 'dowse']});
			for (let count = 0; count < moves; count++) {
				const {run: next} = playRun(run, count % 2 ? nextBotMove(run) : strayMove(run, random));
				if (next.roomsCleared === 0 && next.room.at === run.room.at) run = next;
			}
			const {board, runes} = run.room;
			const {strength, proven} = positionIn(board);
			const harmful = livingMines(board).filter(cell => weightAt(board.field, cell) > strength && !proven.has(cell));
			fc.pre(harmful.length > 0);
			const cell = pick(random, harmful);
			const dead = playRun(playRun(run, {type: 'mark', cell, mark: '.'}).run, {type: 'dig', cell}).run;
			const proof = deathProofOf(dead)!;
			expect(proof.fatal).toBe(cell);
			expect(beforeBlast(dead.room.board).cover[proof.cell!]).not.toBe('o');
			expect(proof.kind === 'safe' ? weightAt(board.field, proof.cell!) <= strength : runes.includes(proof.cell!)).toBe(
				true,
			);
			expect(v.is(runSchema(), dead)).toBe(true);
		});
		// The kinds share the cases.
		fc.assert(property, {...times(3), numRuns: Math.max(3, leastCases / roomKinds.length)});
	});
});
