import fc from 'fast-check';
import {expect, test} from 'vitest';
import {type Board, coveredBoard, withCover, withProvenFlags} from '../../source/board/board.js';
import {cellName} from '../../source/board/coordinates.js';
import {minesOf} from '../../source/board/field.js';
import {outcomeOf} from '../../source/board/outcome.js';
import {randomFrom} from '../../source/board/random.js';
import {uncover} from '../../source/board/reveal.js';
import {dealFair} from '../../source/solver/sums/deal/deal.js';
import {type Hint, hintFor} from '../../source/solver/sums/explain/hint.js';
import {verdictOn} from '../../source/solver/sums/explain/verdict.js';
import {type Position, positionFromNumbers, positionOf} from '../../source/solver/sums/position.js';
import {at, boardFrom} from '../support/pictures.js';
import {forAll, lairBoards, layoutsOf, mineBoards, risksOf, withSomeFlags} from './oracle.js';

const hintAt = (board: Board, name = 'A1', strength = 0) => hintFor(positionOf(board, {strength}), at(board, name));

/** The weights that the marked clues leave for the hint's cell, given the flags that can be proven. */
function weightsLeft(position: Position, hint: Hint) {
	const all = layoutsOf(position);
	const marked = {cell: hint.clues, row: hint.rows, column: hint.columns};
	const usesStock = /count|no monster left/i.test(hint.sentence.replace('counts no', ''));
	const clues = position.clues.filter(({source}) => marked[source.kind].includes(source.index));
	// The count is of the mines that are still to find, so it leans on all that are certain.
	const leanedOn = (usesStock ? position.hidden : [...position.flags.keys()]).filter(cell => cell !== hint.cell);
	const certain = leanedOn.filter(cell => all.every(layout => layout.get(cell) === all[0]!.get(cell)));
	const proven = new Map(certain.map(cell => [cell, all[0]!.get(cell)!]));
	return layoutsOf({...position, proven}, clues, usesStock).map(layout => layout.get(hint.cell!)!);
}

function expectTrueHint(position: Position) {
	const hint = hintFor(position, 0);
	const risks = risksOf(position);
	expect(hint.sentence).toMatch(/^[A-Z][ -~]{10,117}\.$/);
	if (hint.kind === 'guess' || hint.kind === 'none') {
		expect([...risks.values()]).not.toContain(0);
		expect(hint.kind === 'none').toBe([...risks.values()].every(risk => risk === 1));
		return;
	}
	const name = cellName(position, hint.cell!);
	const weights = weightsLeft(position, hint);
	expect(hint.sentence).toContain(name);
	expect(hint.lead).not.toContain(name);
	if (hint.kind === 'wrong-flag') expect(weights).not.toContain(position.flags.get(hint.cell!));
	else expect(weights.every(weight => weight <= position.strength === (hint.kind === 'safe'))).toBe(true);
	if (hint.kind === 'mine') expect(position.flags.has(hint.cell!)).toBe(false);
}

test('the marked clues prove every hint, and a guess is offered only when nothing is safe', () => {
	forAll(mineBoards, 250, board => expectTrueHint(positionOf(board)));
	forAll(fc.tuple(mineBoards, fc.nat()), 250, ([board, seed]) =>
		expectTrueHint(positionOf(withSomeFlags(board, seed))),
	);
});

test('so too in a lair', () => {
	forAll(fc.tuple(lairBoards, fc.nat(), fc.integer({min: 1, max: 2})), 400, ([board, seed, strength]) =>
		expectTrueHint(positionOf(seed % 2 ? withSomeFlags(board, seed) : board, {strength})),
	);
});

test.each([
	['oFo.', "C1's 1 already has its mine flagged, so D1 is safe."],
	['o*o.', "A1's 1 puts a mine on B1, which fills C1's 1, so D1 is safe."],
	['.*..* ooooo', "D2's 1 must share its only mine with E2's 1, so C1 is safe."],
	['o*.. ....', 'The mine count leaves 1 to find, and the marked clues need it, so C1 is safe.'],
	['o*of', "A1's 1 puts a mine on B1, which fills C1's 1, so the flag on D1 is wrong."],
	['o* ..', 'No cell is provably safe: the best guess is B1, with a risk of 33%.'],
])('%s is explained', (picture, sentence) => {
	const board = boardFrom(picture);
	expect(hintAt(board).sentence).toBe(sentence);
});

test('of two proofs that are equally simple, the one near the cursor is given', () => {
	const board = boardFrom('.oFoooooFo.');
	expect([hintAt(board, 'B1').cell, hintAt(board, 'J1').cell]).toEqual([at(board, 'A1'), at(board, 'K1')]);
});

test('numbers that contradict each other prove nothing', () => {
	const position = positionFromNumbers({width: 4, height: 1}, 1, [1, undefined, 0, undefined]);
	expect(hintFor(position, 0)).toMatchObject({kind: 'none', sentence: 'No layout fits these numbers.'});
});

test('a total is marked by its row, and the danger has the name of the game', () => {
	const {field, cover} = boardFrom('*. ..');
	const hint = hintFor(positionOf({field: {...field, totals: true}, cover}), 2, 'trap');
	expect(hint).toMatchObject({rows: [1], columns: [], clues: [], sentence: "Row 2's 0 counts no trap, so A2 is safe."});
});

test('a monster with a proven flag is offered once the rogue is strong enough', () => {
	const board = withProvenFlags(boardFrom('2.. ..3'), [0]);
	expect(hintAt(board, 'A1', 2).sentence).toBe('A1 is proven to be level 2, so A1 is safe to fight.');
});

test.each([false, true])('hints alone win a fair board, for a player who flags: %s', flags => {
	const field = dealFair({width: 12, height: 12, mines: 45}, 0, randomFrom('hints'))!;
	let {board} = uncover(withCover(coveredBoard(field), flags ? minesOf(field).slice(0, 1) : [], '1'), [0]);
	const kinds = new Set();
	for (let moves = 0; moves < 144 && outcomeOf(board, false) === 'unfinished'; moves++) {
		const {kind, cell} = hintAt(board);
		kinds.add(kind);
		board = kind === 'mine' ? withCover(board, [cell!], '1') : uncover(board, [cell!]).board;
	}
	expect(outcomeOf(board, false)).toBe('cleared');
	expect(kinds).toEqual(new Set(flags ? ['safe', 'mine'] : ['safe']));
});

test('a loss is forced exactly when no cell was safe and the fatal one was in doubt', () => {
	const losses = mineBoards.filter(board => minesOf(board.field).length > 0);
	forAll(fc.tuple(losses, fc.nat()), 250, ([board, seed]) => {
		const position = positionOf(withSomeFlags(board, seed));
		const fatal = minesOf(board.field)[0]!;
		const risks = risksOf(position);
		const verdict = verdictOn(position, fatal);
		expect(verdict.forced).toBe(![...risks.values()].includes(0) && risks.get(fatal)! < 1);
		expect(verdict.sentence).toMatch(/^[A-Z][ -~]{10,117}\.$/);
		if (verdict.kind === 'safe') expect(new Set(weightsLeft(position, verdict))).toEqual(new Set([0]));
	});
});

test('a forced guess is given with the odds of the cell chosen and of the best', () => {
	const board = boardFrom('o*.. *..* ....');
	expect(verdictOn(positionOf(board), at(board, 'B1')).sentence).toMatch(
		/^This was a forced guess: B1 had a risk of 67%, and the best, [A-D][1-3], had 13%\.$/,
	);
});
