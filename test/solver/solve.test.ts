import {expect, test} from 'vitest';
import {type Board, flagsOf, isOpen, livingMines, withProvenFlags} from '../../source/board/board.js';
import {minesOf, weightAt} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {outcomeOf} from '../../source/board/outcome.js';
import {uncover} from '../../source/board/reveal.js';
import {solveBoard} from '../../source/solver/sums/deduce/solve.js';
import {positionOf} from '../../source/solver/sums/position.js';
import {boardFrom, pictureOf} from '../support/pictures.js';
import {forAll, lairBoards, mineBoards, risksOf} from './oracle.js';

function playedByBruteForce(board: Board, strengthOf = (_: Board) => 0): Board {
	const risks = risksOf(positionOf(board, {strength: strengthOf(board)}));
	const safe = [...risks.keys()].filter(cell => risks.get(cell) === 0);
	return safe.length === 0 ? board : playedByBruteForce(uncover(board, safe).board, strengthOf);
}

const openCells = (board: Board) => cellsOf(board.field).filter(cell => isOpen(board, cell));

test('it gets exactly as far as brute force, and flags only mines', () => {
	forAll(mineBoards, 300, start => {
		const {board, solved} = solveBoard(start);
		expect(openCells(board)).toEqual(openCells(playedByBruteForce(start)));
		expect(solved).toBe(outcomeOf(board, false) === 'cleared');
		expect(minesOf(board.field)).toEqual(expect.arrayContaining(flagsOf(board)));
	});
});

test('so too in a lair, where the rogue grows stronger', () => {
	const strengthOf = (board: Board) => (livingMines(board).some(cell => weightAt(board.field, cell) === 1) ? 1 : 2);
	forAll(lairBoards, 300, start => {
		const {board} = solveBoard(start, {strengthOf, isDone: () => false});
		expect(openCells(board)).toEqual(openCells(playedByBruteForce(start, strengthOf)));
	});
});

test('it uses no grade above the one allowed, and counts those that it needs', () => {
	const board = boardFrom('*.* ooo');
	expect(solveBoard(board, {maxGrade: 1})).toMatchObject({solved: false, steps: {1: 0, 2: 0, 3: 0}});
	expect(solveBoard(board)).toMatchObject({solved: true, steps: {2: 1, 3: 0}});
});

test('it stops as soon as the caller is content', () => {
	const {board, solved} = solveBoard(boardFrom('o....*'), {isDone: each => isOpen(each, 2)});
	expect([solved, pictureOf(board)]).toEqual([true, '000...']);
});

test('it leans on a proven flag, and not on a plain one', () => {
	expect(solveBoard(boardFrom('oF ..')).solved).toBe(false);
	expect(solveBoard(withProvenFlags(boardFrom('o* ..'), [1])).solved).toBe(true);
});
