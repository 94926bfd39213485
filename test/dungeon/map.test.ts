import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {pick, randomFrom} from '../../source/board/random.js';
import {kindAt, legendOf, mapOf} from '../../source/modes/dungeon/rules/index.js';
import {explored, withExplored} from '../../source/modes/dungeon/rules/model/run.js';
import {patternAt, roomsOf} from '../../source/run/floors/plan.js';
import {sidesOf} from '../../source/run/sides.js';
import {newRun, seeds, times} from './runs.js';

/** The run after each room of a random tour, with the rooms marked as cleared rather than played. */
function* tour(start, random) {
	for (let run = start; ; ) {
		yield run;
		run = {...run, exploration: withExplored(run.exploration, run.room.at, explored.cleared)};
		yield run;
		const rooms = mapOf(run).cells.flatMap((cell, room) => (cell.isReachable && cell.state === 'seen' ? [room] : []));
		if (rooms.length === 0) return;
		const at = pick(random, rooms);
		run = {...run, room: {...run.room, at}, exploration: withExplored(run.exploration, at, explored.entered)};
	}
}

/** A corridor with these kinds, entered from the west, with the first rooms cleared. */
function corridor(kinds: string, exploration: string) {
	const doors = `2${'a'.repeat(kinds.length - 2)}8`;
	const plan = {width: kinds.length, height: 1, entrance: 0, stairs: kinds.indexOf('>'), kinds, doors};
	const run = newRun();
	return mapOf({...run, depth: 4, plan, exploration, room: {...run.room, at: 0}});
}

const lettersOf = map => map.cells.map(cell => cell.kinds.map(kind => kind.letter).join(''));

describe('the map', () => {
	it('always holds the truth, only ever narrows, and ends with every room cleared', () => {
		const property = fc.property(
			seeds,
			fc.constantFrom(2, 3, 4, 5),
			fc.constantFrom(1, 2, 6),
			(seed, floorSize, depth) => {
				const start = newRun(seed, {floorSize, depth});
				const {plan} = start;
				let before = mapOf(start);
				for (const run of tour(start, randomFrom(seed))) {
					const map = mapOf(run);
					const isWrong = room => {
						const {kinds, doors} = map.cells[room]!;
						return (
							!kinds.some(({id}) => id === kindAt(plan, room).id) ||
							kinds.some(kind => !before.cells[room]!.kinds.some(({id}) => id === kind.id)) ||
							doors.some(side => !sidesOf(patternAt(plan, room)).includes(side))
						);
					};
					expect(roomsOf(plan).filter(isWrong)).toEqual([]);
					expect(map.stairsPlaces).toContain(plan.stairs);
					before = map;
				}
				expect(roomsOf(plan).every(room => before.cells[room]!.state === 'cleared')).toBe(true);
			},
		);
		fc.assert(property, times(15));
	});

	it('draws the rings round the stairs once a draught has placed them', () => {
		const map = corridor('KLXHC>', 'c.....');
		expect(map.cells[0]).toMatchObject({state: 'cleared', draught: 5, doors: ['E'], isPresent: true});
		expect(map.stairsPlaces).toEqual([5]);
		expect(lettersOf(map)).toEqual(['K', 'L', 'CHXLBFK', 'HLF', 'C', '>']);
		expect(map.cells.map(cell => cell.isReachable)).toEqual([false, true, false, false, false, false]);
	});

	it('gives nothing away of rooms that have not been seen', () => {
		expect(corridor('KLXHC>', 'c.....')).toEqual(corridor('KLBFC>', 'c.....'));
		expect(corridor('KLXHC>', 'e.....')).toEqual(corridor('KHC>CH', 'e.....'));
	});

	it('states the rules of the kinds that a floor can hold', () => {
		expect(legendOf(1)).toContain('Rooms 2 steps from the stairs are halls.');
		expect(legendOf(1).join()).not.toMatch(/vault/);
		expect(legendOf(4)).toContain('Rooms 2 steps from the stairs are halls, lairs or fog rooms.');
	});
});
