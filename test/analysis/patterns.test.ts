import {describe, expect, test} from 'vitest';
import {clueAt, flagsOf} from '../../source/board/board.js';
import {minesOf, neighboursOf} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {Examiner, namedHintFor} from '../../source/modes/coach/analysis/proof.js';
import {codex} from '../../source/modes/coach/codex.js';
import {dealDrill} from '../../source/modes/coach/drills/deal.js';
import {turning, withoutCount} from '../../source/modes/coach/drills/drill.js';
import {hintFor} from '../../source/solver/sums/explain/hint.js';
import {oddsOf} from '../../source/solver/sums/odds/odds.js';
import {parsePattern, patterns} from '../../source/solver/sums/patterns/list.js';
import {positionFromNumbers, positionOf} from '../../source/solver/sums/position.js';
import {at, boardFrom} from '../support/pictures.js';

/** A pattern's own picture as a position, in one orientation. */
function pictured({picture, by}, orientation) {
	const {size, cellOf} = turning({width: picture[0].length, height: picture.length}, orientation);
	const signs = [];
	[...picture.join('')].forEach((sign, cell) => {
		signs[cellOf(cell)] = sign;
	});
	const where = sign => cellsOf(size).filter(cell => signs[cell] === sign);
	const numbers = signs.map(sign => (/[\d-]/.test(sign) ? Number(sign) : undefined));
	const whole = positionFromNumbers(size, 1, numbers);
	const clues = whole.clues.filter(({sum}) => !Number.isNaN(sum));
	const position = {...whole, clues, proven: new Map(where('F').map(cell => [cell, 1]))};
	const larger = withoutCount(position);
	// The rest of the board lies a row away, out of reach of the picture's numbers.
	const apart = {
		...larger,
		height: larger.height + 1,
		hidden: larger.hidden.map(cell => (cell < signs.length ? cell : cell + size.width)),
	};
	return {position: by === 'count' ? position : apart, safe: where('S'), mines: where('M'), signs};
}

/** Tries every layout of the cells beside a number, and owes nothing to the solver. */
function bruteForce(board, usesCount) {
	const {field} = board;
	const open = cellsOf(field).filter(cell => board.cover[cell] === 'o');
	const hidden = cellsOf(field).filter(cell => board.cover[cell] !== 'o');
	const front = hidden.filter(cell => neighboursOf(field, cell).some(other => open.includes(other)));
	const clues = open.map(cell => [
		clueAt(board, cell),
		neighboursOf(field, cell).filter(other => front.includes(other)),
	]);
	const seen = new Map(hidden.map(cell => [cell, new Set()]));
	const laid = new Map();
	const holds = ([sum, cells]) =>
		cells.filter(cell => laid.get(cell) === 1).length <= sum &&
		cells.filter(cell => laid.get(cell) !== 0).length >= sum;
	const lay = index => {
		if (index === front.length) {
			const far = hidden.filter(cell => !laid.has(cell));
			const left = minesOf(field).length - front.filter(cell => laid.get(cell)).length;
			if (usesCount && (left < 0 || left > far.length)) return;
			for (const [cell, weight] of laid) seen.get(cell).add(weight);
			for (const cell of far) {
				if (!usesCount || left > 0) seen.get(cell).add(1);
				if (!usesCount || left < far.length) seen.get(cell).add(0);
			}
			return;
		}
		const touching = clues.filter(([, cells]) => cells.includes(front[index]));
		for (const weight of [0, 1]) if (laid.set(front[index], weight) && touching.every(holds)) lay(index + 1);
		laid.delete(front[index]);
	};
	lay(0);
	const only = weight => hidden.filter(cell => !seen.get(cell).has(1 - weight));
	return {safe: only(0), mines: only(1)};
}

const sorted = cells => cells.toSorted((a, b) => a - b);

describe.each(patterns)('$name', pattern => {
	test('proves just what its picture says, and is named, in every orientation', () => {
		for (let orientation = 0; orientation < 8; orientation++) {
			const {position, safe, mines, signs} = pictured(pattern, orientation);
			const {chances} = oddsOf(position);
			const certain = chance => position.hidden.filter(cell => chances[cell] === chance && signs[cell] !== 'F');
			expect([certain(0), certain(1)]).toEqual([safe, mines]);
			const examiner = new Examiner(position);
			for (const cell of [...safe, ...mines])
				expect(examiner.proveCell(cell, Number(mines.includes(cell))).pattern.id).toBe(pattern.id);
		}
	});

	test('has drills whose answer is all that can be proven, and no more', () => {
		const {board, safe, mines, goal} = dealDrill(pattern, 'test');
		const answer = {safe: sorted(safe), mines: sorted([...mines, ...flagsOf(board)])};
		expect(bruteForce(board, true)).toEqual(answer);
		if (pattern.by === 'count') expect(bruteForce(board, false).safe).toEqual([]);
		else expect(bruteForce(board, false)).toEqual(answer);
		expect(goal.length).toBeGreaterThan(0);
		expect([...safe, ...mines]).toEqual(expect.arrayContaining(goal));
	});
});

test('a seed keeps its drill, and drills come in every direction', () => {
	const pattern = parsePattern('1-2');
	expect(dealDrill(pattern, 'a')).toEqual(dealDrill(pattern, 'a'));
	const steps = Array.from({length: 16}, (_, seed) => dealDrill(pattern, `${seed}`).clues).map(
		([one, two]) => two - one,
	);
	expect(new Set(steps)).toEqual(new Set([1, -1, 7, -7]));
});

test('a pattern is found by its id or its name, however it is spelt', () => {
	const typed = ['121', '1 2 1', 'Reduced 1-2', 'HOLES', 'counting the mines'];
	expect(typed.map(text => parsePattern(text).id)).toEqual(['1-2-1', '1-2-1', '1-2-reduced', 'hole', 'counting']);
	expect(() => parsePattern('\u001b[2J')).toThrow(/^There is no pattern "\?\[2J"; there are full, /);
});

test("a hint names its pattern, and the library's stays as it was", () => {
	const board = boardFrom('.*..*.*..*. ooooooooooo');
	const position = positionOf(board);
	expect(namedHintFor(position, at(board, 'F1'))).toMatchObject({
		lead: 'Look at a 1-2-1 from E2 to G2.',
		sentence: 'A 1-2-1 from E2 to G2: its mines face the 1s, so H1 is safe.',
	});
	expect(hintFor(position, at(board, 'F1')).sentence).not.toContain('1-2-1');
});

test('the codex has every pattern, with a picture', () => {
	const entries = codex.find(({type}) => type === 'pattern').entries();
	expect(entries.length).toBeGreaterThanOrEqual(12);
	expect(entries.find(({id}) => id === '1-2-1').example.picture).toEqual(['S M S M S', '- 1 2 1 -']);
});
