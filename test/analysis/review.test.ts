import {describe, expect, test} from 'vitest';
import {difficultyOf} from '../../source/board/bbbv.js';
import {fieldFromRows} from '../../source/board/field.js';
import {layMines} from '../../source/board/lay.js';
import {pick, randomFrom} from '../../source/board/random.js';
import {figuresOf} from '../../source/game/figures.js';
import {gameOnBoard, isOver, newGame, passTime, playMove} from '../../source/game/game.js';
import {clicksOf, replayOf} from '../../source/game/replay.js';
import {presets} from '../../source/game/setup.js';
import {judgeMove} from '../../source/modes/coach/analysis/judge.js';
import {reviewOf} from '../../source/modes/coach/analysis/review.js';
import {ziniOf} from '../../source/modes/coach/analysis/zini.js';
import {cardsFrom, drillOfCard} from '../../source/modes/coach/drills/cards.js';
import {oddsOf} from '../../source/solver/sums/odds/odds.js';
import {positionOf} from '../../source/solver/sums/position.js';
import {at, boardFrom} from '../support/pictures.js';

const types = {d: 'dig', f: 'flag', c: 'chord'};
const moveOf = (board, word) => ({type: types[word[0]], cell: at(board, word.slice(1))});
const judged = (picture, word) => judgeMove(boardFrom(picture), moveOf(boardFrom(picture), word));

/** Moves such as "dA1", a fifth of a second apart; a number is a further wait. */
function played(picture, words) {
	return words.split(' ').reduce(
		(game, word) => {
			if (Number(word)) return passTime(game, Number(word));
			return playMove(passTime(game, 200), moveOf(game.board, word)).game;
		},
		gameOnBoard(boardFrom(picture), 'test'),
	);
}

const wall = '*..*....*.. .*..*.*..*. ooooooooooo';

describe('the verdict', () => {
	test('on a certain mine under a 1-2-1 is a misread, and speaks of that mine', () => {
		expect(judged(wall, 'dE2')).toMatchObject({
			kind: 'misread',
			sentence: 'A misread: E2 was provably a mine. A 1-2-1 from E3 to G3: its mines face the 1s.',
			marks: {kind: 'mine', cell: 15, clues: expect.arrayContaining([26, 27, 28])},
		});
	});

	test('on a guess beside a safe cell is that it was needless', () => {
		const {kind, risk, sentence} = judged(wall, 'dD1');
		expect([kind, risk]).toEqual(['needless-guess', expect.closeTo(3 / 11)]);
		expect(sentence).toMatch(/^A needless guess: D1 had a risk of 27%, and [CD]2 was provably safe\. A 1-/);
	});

	test('tells a poor guess from a forced one', () => {
		const picture = 'o*..... *...... ....... .....*.';
		expect(judged(picture, 'dB1')).toMatchObject({kind: 'poor-guess', risk: expect.closeTo(2 / 3)});
		expect(judged(picture, 'dF4')).toMatchObject({kind: 'forced-guess', risk: expect.closeTo(1 / 24)});
	});

	test('does not blame a 50/50 that is taken early, if nothing could settle it', () => {
		expect(judged('*oooo. .ooooo FFoooo', 'dA1').sentence).toMatch(/^A forced guess: A1 was half of a 50\/50/);
	});

	test('on a chord names the wrong flag, with its proof', () => {
		const {kind, cell, sentence} = judged('*..*....*.. .*.f*.*..*. ooooooooooo', 'cE3');
		expect([kind, cell]).toEqual(['wrong-flag', 14]);
		expect(sentence).toMatch(/^A chord on a wrong flag: D2 was provably safe\. A 1-2-1/);
	});

	test('is not given on a safe move', () => {
		expect(judged(wall, 'dF2')).toBeUndefined();
	});
});

describe('the review', () => {
	const game = played(wall, 'dF2 dF2 cB3 3000 fH2 fE2 dA2 dC2 dB1 dG2');
	const review = reviewOf(replayOf(game));

	test('finds each moment in order', () => {
		expect(review.moments.map(({kind, step, isFatal}) => [kind, step, Boolean(isFatal)])).toEqual([
			['pause', 1, false],
			['needless-guess', 5, false],
			['misread', 6, true],
			['waste', 7, false],
		]);
		expect(review.moments[0].sentence).toMatch(/^A pause of 3\.6s before H2\. .*, so \w+ is safe\.$/);
		expect(review.moments[3].sentence).toBe(
			'Wasted clicks: 1 dig and 1 chord changed nothing; 2 flags served no chord.',
		);
		expect(review.survival).toBeCloseTo(1 - review.moments[1].risk);
	});

	test('counts the clicks by button, and keeps the wasted ones in their places', () => {
		expect(review.numbers.buttons).toEqual({left: 6, right: 2, chord: 1, wasted: 2});
		expect(
			clicksOf(replayOf(game))
				.map(({isWasted}) => Number(isWasted))
				.join(''),
		).toBe('011000000');
	});

	test('makes drills of the mistakes, which stay provable however they are turned', () => {
		const cards = cardsFrom(game.board.field, review.moments);
		expect(cards).toHaveLength(2);
		for (const card of cards) {
			for (const showing of [0, 1, 2, 3, 5]) expect(drillOfCard(card, showing).goal).toHaveLength(card.goal.length);
		}
	});

	test('agrees with the odds on every dig of careless games', () => {
		let guesses = 0;
		for (let seed = 0; seed < 12; seed++) {
			const random = randomFrom(seed);
			let {game: careless} = playMove(newGame({width: 9, height: 9, mines: 16, noGuess: false}, `${seed}`), {
				type: 'dig',
				cell: 40,
			});
			const risks = [];
			for (let step = 1; !isOver(careless); step++) {
				const {chances} = oddsOf(positionOf(careless.board));
				const safe = chances.flatMap((chance, cell) =>
					chance !== null && careless.board.field.tiles[cell] === '.' ? cell : [],
				);
				const proven = safe.filter(cell => chances[cell] === 0);
				const cell = pick(random, proven.length > 0 && random.below(8) > 0 ? proven : safe);
				if (chances[cell] > 0) risks.push([step, expect.closeTo(chances[cell])]);
				careless = playMove(careless, {type: 'dig', cell}).game;
			}
			expect(reviewOf(replayOf(careless)).moments.map(({step, risk}) => [step, risk])).toEqual(risks);
			guesses += risks.length;
		}
		expect(guesses).toBeGreaterThan(20);
	});
});

describe('the figures', () => {
	test('give no credit for what was open from the start', () => {
		expect(figuresOf(played(wall, 'dE2'))).toMatchObject({given: 11, solved: 11, efficiency: 0});
		expect(figuresOf(played(wall, 'dF2 dE2'))).toMatchObject({efficiency: 0.5, bbbvPerSecond: 5});
	});

	test('estimate the whole time of a lost game from its pace', () => {
		expect(figuresOf(played('.*.*.*.', 'dA1 800 dC1 dB1'))).toMatchObject({solved: 2, bbbv: 4, estimate: 2400});
	});

	test('have no speed for a win in no time', () => {
		const won = played('..*', 'dA1');
		expect([0, 4, 5].map(elapsed => figuresOf({...won, elapsed}).bbbvPerSecond)).toEqual([undefined, undefined, 200]);
	});

	test.each([
		['..*', 1],
		['.*.*.', 3],
		// B1, the flag and a chord; then A2's chord and C2's, and no more flags.
		['... .*. ...', 5],
	])('ZiNi of %s is %i', (rows, clicks) => {
		expect(ziniOf(fieldFromRows(rows.split(' ')))).toBe(clicks);
	});

	test('ZiNi is never above the 3BV', () => {
		for (let seed = 0; seed < 10; seed++) {
			const field = layMines(presets.intermediate, 0, randomFrom(seed));
			expect(ziniOf(field)).toBeLessThanOrEqual(difficultyOf(field).bbbv);
		}
	});
});
