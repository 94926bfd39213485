import fc from 'fast-check';
import {expect, test} from 'vitest';
import {coveredBoard, withCover, withProvenFlags} from '../../source/board/board.js';
import {minesOf, weightAt} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {layMines} from '../../source/board/lay.js';
import {randomFrom} from '../../source/board/random.js';
import {oddsOf} from '../../source/solver/sums/odds/odds.js';
import {type Position, positionFromNumbers, positionOf} from '../../source/solver/sums/position.js';
import {boardFrom} from '../support/pictures.js';
import {forAll, lairBoards, layoutsOf, mineBoards, risksOf, withSomeFlags} from './oracle.js';

function chancesOf(position: Position, kind: string) {
	const odds = oddsOf(position);
	expect(odds.kind).toBe(kind);
	return (odds as {chances: number[]}).chances;
}

function expectExact(position: Position) {
	const chances = chancesOf(position, 'exact');
	const risks = risksOf(position);
	chances.forEach((chance, cell) => {
		const risk = risks.get(cell) ?? null;
		if (risk === null || Number.isInteger(risk)) expect(chance).toBe(risk);
		else expect(chance).toBeCloseTo(risk, 12);
	});
}

const total = (chances: number[]) => chances.reduce((sum, chance) => sum + chance, 0);

test('odds equal those of brute force, whatever the flags say', () => {
	forAll(fc.tuple(mineBoards, fc.nat()), 400, ([board, seed]) => expectExact(positionOf(withSomeFlags(board, seed))));
});

test('a proven flag is a fact', () => {
	forAll(mineBoards, 60, board => expectExact(positionOf(withProvenFlags(board, minesOf(board.field).slice(0, 1)))));
});

test('made-up numbers are impossible exactly when no layout fits them', () => {
	const numbers = fc.array(fc.option(fc.integer({min: 1, max: 3}), {nil: undefined, freq: 2}), {
		minLength: 4,
		maxLength: 4,
	});
	forAll(fc.tuple(numbers, fc.integer({min: 0, max: 9})), 400, ([shown, mines]) => {
		const cells = Array.from({length: 12}, (_, cell) => shown[[0, 5, 6, 11].indexOf(cell)]);
		const position = positionFromNumbers({width: 4, height: 3}, mines, cells);
		if (layoutsOf(position).length > 0) expectExact(position);
		else expect(oddsOf(position).kind).toBe('impossible');
	});
});

test('a number with no hidden cell beside it, or more mines than cells, is impossible', () => {
	const size = {width: 4, height: 1};
	expect(oddsOf(positionFromNumbers(size, 1, [1, 0, undefined, undefined])).kind).toBe('impossible');
	expect(oddsOf(positionFromNumbers(size, 5, [undefined, undefined, undefined, undefined])).kind).toBe('impossible');
});

test('a board that is not dealt yet has even odds', () => {
	expect(chancesOf(positionOf(boardFrom('.. ..'), {mines: 1}), 'exact')).toEqual([0.25, 0.25, 0.25, 0.25]);
});

test('in a lair, only what is certain is called certain', () => {
	forAll(lairBoards, 200, board => {
		const position = positionOf(board, {strength: 1});
		const {chances} = oddsOf(position) as {chances: number[]};
		for (const [cell, risk] of risksOf(position)) {
			expect(chances[cell] === 0).toBe(risk === 0);
			if (risk < 1) expect(chances[cell]).toBeLessThan(1);
		}
	});
});

function scattered(side: number, minedOneIn: number, openOneIn: number) {
	const random = randomFrom('scatter');
	const field = layMines({width: side, height: side, mines: (side * side) / minedOneIn}, 0, random);
	const open = cellsOf(field).filter(cell => weightAt(field, cell) === 0 && random.below(openOneIn) === 0);
	return withCover(coveredBoard(field), open, 'o');
}

test('counts far beyond the range of a double stay exact', () => {
	expect(total(chancesOf(positionOf(scattered(150, 5, 40)), 'exact'))).toBeCloseTo(4500, 6);
});

test('a tangled position gets an estimate that fits the mine count and claims no false certainty', () => {
	const board = scattered(60, 3, 3);
	const chances = chancesOf(positionOf(board), 'estimate');
	expect(Math.abs(total(chances) - 1200)).toBeLessThan(15);
	expect(chances.filter((chance, cell) => chance === 1 - weightAt(board.field, cell))).toEqual([]);
	const likely = cellsOf(board.field).filter(cell => chances[cell]! > 0.7 && chances[cell]! < 1);
	expect(total(likely.map(cell => weightAt(board.field, cell))) / likely.length).toBeGreaterThan(0.7);
});
