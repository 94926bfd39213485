import {describe, expect, test} from 'vitest';
import {difficultyOf, islandsOf} from '../../source/board/bbbv.js';
import {coveredBoard} from '../../source/board/board.js';
import {fieldFromRows, minesOf, neighboursOf} from '../../source/board/field.js';
import {cellsOf, pointOf} from '../../source/board/grid.js';
import {layMines} from '../../source/board/lay.js';
import {pick, randomFrom} from '../../source/board/random.js';
import {figuresOf} from '../../source/game/figures.js';
import {gameOnBoard, passTime, playMove} from '../../source/game/game.js';
import {boardAfter, loggedReplayOf, replayOf} from '../../source/game/replay.js';
import {judgeMove} from '../../source/modes/coach/analysis/judge.js';
import {isMistake} from '../../source/modes/coach/analysis/moment.js';
import {reviewOf} from '../../source/modes/coach/analysis/review.js';
import {speedOf} from '../../source/modes/coach/analysis/speed.js';
import {drillOfCard} from '../../source/modes/coach/drills/cards.js';
import {verdict} from '../../source/modes/coach/state/jobs.js';
import {partsOf} from '../../source/modes/coach/views/sketches.js';
import {at, boardFrom} from '../support/pictures.js';

const types = {d: 'dig', f: 'flag', c: 'chord'};
const covered = rows => coveredBoard(fieldFromRows(rows.split(' ')));
const played = (board, words, wait = 2000) =>
	words
		.split(' ')
		.reduce(
			(game, word) => playMove(passTime(game, wait), {type: types[word[0]], cell: at(board, word.slice(1))}).game,
			gameOnBoard(board, 'test'),
		);
const review = (...game) => reviewOf(replayOf(played(...game)));
const kinds = (...game) =>
	review(...game).moments.flatMap(({kind}) => (kind === 'waste' || kind === 'pause' ? [] : kind));

const wall = boardFrom('*..*....*.. .*..*.*..*. ooooooooooo');
const box = covered('...*.... ....*... ..*..*.. ........ ........ ........ ......*. ........');

describe('an opening burst', () => {
	test.each([
		[150, ['opening-click']],
		[2000, ['needless-guess']],
		// Typed on one line, or piped.
		[0, ['needless-guess']],
	])('with %i ms between digs is %s', (wait, expected) => {
		expect(kinds(covered('..*...... ......... ....*.... ***.***** ......... .*.......'), 'dA1 dI6', wait)).toEqual(
			expected,
		);
	});

	test('that ends the game has the same verdict as its review, and is no mistake', () => {
		const game = played(box, 'dA6 dD1', 150);
		const [moment] = reviewOf(replayOf(game)).moments;
		const told = verdict({board: game.board, move: {type: 'dig', cell: 3}, game: loggedReplayOf(game)});
		expect([moment.kind, moment.sentence, isMistake(moment)]).toEqual(['opening-click', told.sentence, false]);
	});
});

describe('a guess that nothing could settle', () => {
	test('is forced in a box of four, while other cells are safe', () => {
		expect(review(box, 'dA6 dH1 dD3 dE3 dD1').moments.find(({isFatal}) => isFatal).sentence).toBe(
			'A forced guess: D1 was one of 4 cells that no number could ever settle.',
		);
	});

	test('is forced in a chain, where each number ties two cells', () => {
		const chain = boardFrom('*o.o*o.FoFo.');
		expect(judgeMove(chain, {type: 'dig', cell: 0}).sentence).toMatch(/^A forced guess: A1 was one of 4 cells/);
	});

	test('is, by brute force, never a cell that opening every provable one would settle', () => {
		let found = 0;
		for (let seed = 0; seed < 150; seed++) {
			const random = randomFrom('unavoidable', seed);
			const field = layMines({width: 5, height: 4, mines: 5}, 0, random);
			const cells = cellsOf(field);
			const around = cells.map(cell => neighboursOf(field, cell));
			const mines = minesOf(field);
			let board = coveredBoard(field);
			for (let digs = 0; digs < 9; digs++)
				board = boardAfter(board, {
					type: 'dig',
					cell: pick(
						random,
						cells.filter(cell => !mines.includes(cell)),
					),
				});
			const hidden = cells.filter(cell => board.cover[cell] !== 'o');
			const stuck = hidden.filter(cell => /could ever settle/.test(judgeMove(board, {type: 'dig', cell})?.sentence));
			if (stuck.length === 0) continue;
			const choices = (from, count) =>
				count === 0
					? [[]]
					: from.flatMap((cell, i) => choices(from.slice(i + 1), count - 1).map(rest => [cell, ...rest]));
			const shown = (layout, cell) => around[cell].filter(other => layout.includes(other)).length;
			const agree = (layouts, truth, open) =>
				layouts.filter(layout => open.every(cell => shown(layout, cell) === shown(truth, cell)));
			const fitting = agree(
				choices(hidden, 5),
				mines,
				cells.filter(cell => !hidden.includes(cell)),
			);
			for (const truth of fitting) {
				let alike = fitting;
				for (const _ of hidden)
					alike = agree(
						alike,
						truth,
						hidden.filter(cell => alike.every(layout => !layout.includes(cell))),
					);
				for (const cell of stuck) expect(new Set(alike.map(layout => layout.includes(cell))).size).toBe(2);
			}
			found += stuck.length;
		}
		expect(found).toBeGreaterThan(40);
	});
});

test.each([
	['chord', 'fD2 dF2 dA2 cE3', 'wrong-flag'],
	['dig', 'fD2 dF2 dA2 dE2', 'misread'],
])('a wrong flag and the %s that trusts it are one mistake', (_, words, kind) => {
	const mistakes = review(wall, words).moments.filter(isMistake);
	expect(mistakes).toMatchObject([{kind, sentence: expect.stringMatching(/It trusted the wrong flag of move 1\.$/)}]);
});

test('a wrong flag that nothing trusts stays a mistake of its own', () => {
	expect(kinds(wall, 'fH2 dF2 dA2 dB2')).toEqual(['misflag', 'misread']);
});

test('the small boards hold every cell that is named, however far apart', () => {
	const field = {width: 30, height: 16};
	const parts = partsOf(field, {cells: [0], marks: {clues: [40], named: [479]}, way: [{cell: 225}]});
	const isHeld = ([x, y]) =>
		parts.some(({origin: [left, top], width, height}) => x >= left && y >= top && x < left + width && y < top + height);
	expect([0, 40, 479, 225].filter(cell => !isHeld(pointOf(field, cell)))).toEqual([]);
});

test('a drill asks for all that its numbers settle', () => {
	const corner = boardFrom('o*..... **..... ....... ......*');
	const card = {...corner.field, cover: corner.cover, pattern: 'full', goal: [1], clues: [0]};
	expect(drillOfCard(card, 0).goal).toHaveLength(3);
});

describe('the figures of other programs', () => {
	test('count an opening only once all of it is open', () => {
		const board = covered('....*. ......');
		expect(figuresOf(played(board, 'dA1 dE1')).solved).toBe(1);
		expect(figuresOf(played(board, 'fD2 dA1 dE1')).solved).toBe(0);
	});

	test('join islands by corners', () => {
		const field = fieldFromRows(['.***.', '*.**.']);
		expect([difficultyOf(field).bbbv, islandsOf(field)]).toEqual([4, 2]);
	});

	test('follow their formulas', () => {
		const beginner = covered('*.*.*.*. ........ *.*.*.*. ........ *.*..... ........ ........ ........');
		const {numbers} = review(beginner, 'dB1 dB1 dD1 fA1 dC1');
		expect(numbers).toMatchObject({solved: 2, seconds: 8, correctness: 0.8, throughput: 0.5, rqp: 32});
		expect(numbers.stnb).toBeCloseTo(((36 * 2) / 8 ** 1.7) * Math.sqrt(2 / numbers.bbbv));
		expect(review(wall, 'dF2 dE2').numbers.stnb).toBeUndefined();
	});
});

test('a moment lists every cell that its sentence names', () => {
	let seed = 1;
	const below = most => {
		seed = (seed * 48_271) % 2_147_483_647;
		return seed % most;
	};
	const seen = new Set();
	for (let round = 0; round < 15; round++) {
		const rows = Array.from({length: 12}, () => Array.from({length: 16}, () => (below(6) ? '.' : '*')).join(''));
		let game = gameOnBoard(covered(rows.join(' ')), 'test');
		const {field} = game.board;
		// A careless player, who now and then takes a mine for a safe cell or the reverse.
		for (let step = 0; step < 150; step++) {
			const cell = below(16 * 12);
			const isFlagged = (field.tiles[cell] === '*') !== (below(25) === 0);
			const type = game.board.cover[cell] === 'o' ? 'chord' : isFlagged ? 'flag' : 'dig';
			game = playMove(passTime(game, below(10) ? 300 : 3000), {type, cell}).game;
		}
		const replay = replayOf(game);
		for (const {kind, cells, marks, way = [], sentence} of [...reviewOf(replay).moments, ...speedOf(replay).moments]) {
			const listed = [...cells, marks.cell, ...marks.clues, ...(marks.named ?? []), ...way.map(({cell}) => cell)];
			const named = (sentence.match(/\b[A-Z]\d+\b/g) ?? []).map(name => at(game.board, name));
			expect(listed, sentence).toEqual(expect.arrayContaining(named));
			if (marks.named?.length) seen.add(kind);
		}
	}
	expect([...seen]).toEqual(expect.arrayContaining(['pause', 'needless-guess']));
});
