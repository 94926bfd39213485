import {describe, expect, it} from 'vitest';
import {isOpen} from '../../source/board/board.js';
import {isFloor, minesOf, weightAt} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {randomFrom} from '../../source/board/random.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {firstFloorTraps, stageAt} from '../../source/modes/dungeon/rules/dealer/difficulty.js';
import {allClues, examined, hardStepsOf, solveRoom} from '../../source/modes/dungeon/rules/encounters/logic.js';
import {landingsOf} from '../../source/modes/dungeon/rules/floors/shell.js';
import {legendOf, roomOf} from '../../source/modes/dungeon/rules/index.js';
import {sidesOf} from '../../source/run/sides.js';
import {clear, runIn} from './runs.js';

const {kinds: roomKinds} = dungeon;

const kindOf = id => roomKinds.find(kind => kind.id === id)!;

function deal(kind, depth, traps, index) {
	const pattern = kind.isDeadEnd ? 1 << (index % 4) : 15 - ((index * 4) % 15);
	const site = {budgets: dungeon.budgets, depth, traps, pattern, runes: kind.runes ? 1 + (index % 3) : 0};
	return {site, ...kind.deal({...site, random: randomFrom(kind.id, depth, traps, index)})};
}

const several = (id, depth, count = 6) => Array.from({length: count}, (_, index) => deal(kindOf(id), depth, 15, index));

describe.each(roomKinds)('every kind: $id', kind => {
	const rooms = [kind.firstDepth, 6, 1000].flatMap((depth, row) =>
		[8, 15, 25].map((traps, column) => deal(kind, depth, traps, row * 3 + column)),
	);

	it('describes itself in short ASCII lines, with a letter and an id of its own', () => {
		expect(kind.letter).toMatch(/^[!-"$-~]$/);
		expect(roomKinds.filter(other => other.letter === kind.letter || other.id === kind.id)).toEqual([kind]);
		expect(kind.rule).toMatch(/^[ -~]{10,40}$/);
		expect([1, 2]).toContain(kind.introduction.length);
		for (const line of kind.introduction) expect(line).toMatch(/^[ -~]{10,77}$/);
	});

	it('puts its rules of adjacency in the legend, and names only kinds that exist', () => {
		const named = [...(kind.neverTouches ?? []), ...(kind.opensOnlyOff ?? [])];
		expect(named.filter(id => !kindOf(id))).toEqual([]);
		expect(legendOf(kind.firstDepth).includes(kind.legend!)).toBe(named.length > 0 || kind.isDeadEnd === true);
	});

	it('fits 13x13, with the doors asked for and a safe, open landing at each', () => {
		for (const {site, board, doors} of rooms) {
			const {field} = board;
			expect(Math.max(field.width, field.height)).toBeLessThanOrEqual(13);
			expect(doors.map(door => door.side)).toEqual(sidesOf(site.pattern));
			const isLanding = cell => isFloor(field, cell) && isOpen(board, cell) && weightAt(field, cell) === 0;
			expect(landingsOf({field, doors}).every(isLanding)).toBe(true);
			expect(minesOf(field).some(cell => isOpen(board, cell))).toBe(false);
		}
	});

	it('falls to logic, once any runes that it promises are probed and not before', () => {
		for (const {site, board, runes} of rooms) {
			expect(runes.length).toBe(site.runes);
			expect(solveRoom(board, allClues).solved).toBe(site.runes === 0);
			expect(solveRoom(examined(board, runes), allClues).solved).toBe(true);
		}
	});

	it('never arrives nearly cleared', () => {
		for (const {board} of rooms) {
			const safe = cellsOf(board.field).filter(cell => board.field.tiles[cell] === '.');
			expect(safe.filter(cell => isOpen(board, cell)).length / safe.length).toBeLessThan(0.7);
		}
	});

	it('is cleared through play without a wound, and pays what its door says', () => {
		const run = runIn(kind.id, {charges: 3, maxCharges: 9});
		const {run: after, event} = clear(run);
		expect(event).toBe('cleared');
		expect(after.hearts).toBe(3);
		expect(after.score).toBe(40 * (kind.worth ?? 1));
		expect(after.charges).toBeGreaterThanOrEqual(4 - run.room.runes.length);
		expect((after.choice?.more ?? -1) + 1).toBe(kind.gifts ?? 0);
		expect(roomOf(after).trapsLeft).toBe(0);
		expect(roomOf(after).doors.every(door => door.isOpen && door.behind)).toBe(true);
	});
});

describe('dealing', () => {
	it.each(['hall', 'cave'])('gives a first-floor %s the number of traps that the setting shows', id => {
		for (const traps of [8, 13, 25]) {
			expect(minesOf(deal(kindOf(id), 1, traps, 0).board.field).length).toBe(firstFloorTraps(traps));
		}
	});

	it('asks for at least two more hard steps on floor 20 than on floor 1, and never for more than the depth allows', () => {
		const [shallow, deep] = [1, 20].map(depth => {
			const solutions = several('hall', depth, 12).map(({board}) => solveRoom(board, stageAt(depth).maxGrade));
			expect(solutions.every(solution => solution.solved)).toBe(true);
			return solutions.reduce((sum, solution) => sum + hardStepsOf(solution), 0) / solutions.length;
		});
		expect(deep! - shallow!).toBeGreaterThanOrEqual(2);
	});

	it('makes the totals of a library necessary', () => {
		for (const {board} of several('library', 2)) {
			expect(solveRoom({...board, field: {...board.field, totals: false}}, allClues).solved).toBe(false);
		}
	});

	it('hides a quarter of the clues in fog', () => {
		for (const {board} of several('fog', 3)) {
			expect(board.field.fog!.length / board.field.tiles.replaceAll('*', '').length).toBeCloseTo(0.25, 1);
		}
	});

	it('gives a cave rock, and one floor that joins all its doors', () => {
		for (const {board} of several('cave', 1)) {
			const {field} = board;
			const floor = cellsOf(field).filter(cell => isFloor(field, cell));
			const reached = new Set(floor.slice(0, 1));
			const isBeside = (a, b) =>
				Math.abs(a - b) === field.width ||
				(Math.abs(a - b) === 1 && Math.floor(a / field.width) === Math.floor(b / field.width));
			for (const cell of reached) for (const other of floor) if (isBeside(cell, other)) reached.add(other);
			expect(reached.size).toBe(floor.length);
			expect(floor.length).toBeLessThan(field.tiles.length * 0.9);
		}
	});

	it('sets one guardian a level above the rest', () => {
		for (const depth of [1, 2, 5, 50]) {
			const {field} = deal(kindOf('stairs'), depth, 8, 0).board;
			const [guardian, next] = [...field.tiles.replaceAll('.', '')].map(Number).sort((a, b) => b - a);
			expect(guardian! - next!).toBe(1);
		}
	});

	it('puts runes on traps as well as on safe tiles, so that none can be dug on trust', () => {
		const weights = several('vault', 4, 9).flatMap(({board, runes}) => runes.map(rune => weightAt(board.field, rune)));
		expect(new Set(weights)).toEqual(new Set([0, 1]));
	});
});
