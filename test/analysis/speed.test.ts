import {describe, expect, test} from 'vitest';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {difficultyOf} from '../../source/board/bbbv.js';
import {coveredBoard} from '../../source/board/board.js';
import {fieldFromRows} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {layMines} from '../../source/board/lay.js';
import {applyMove} from '../../source/board/moves.js';
import {randomFrom} from '../../source/board/random.js';
import {playClicks} from '../../source/formats/recordings/play-clicks.js';
import {defaultRules} from '../../source/game/game.js';
import {boardAfter, logged} from '../../source/game/replay.js';
import {presets} from '../../source/game/setup.js';
import {shortcutsIn} from '../../source/modes/coach/analysis/shortcuts.js';
import {speedOf} from '../../source/modes/coach/analysis/speed.js';
import {timelineOf} from '../../source/modes/coach/analysis/timeline.js';
import {drill} from '../../source/modes/coach/state/jobs.js';
import {speedLines} from '../../source/modes/coach/views/speed.js';
import {oddsOf} from '../../source/solver/sums/odds/odds.js';
import {patterns} from '../../source/solver/sums/patterns/list.js';
import {positionOf} from '../../source/solver/sums/position.js';
import {testApp} from '../support/app.js';
import {drilling, solve, speech} from '../support/coach.js';
import {win} from '../support/scenes.js';

/** Digs every safe cell by rows. */
function swept(field, waitAt = _ => 100) {
	const [boards, moves] = [[coveredBoard(field)], []];
	for (const cell of cellsOf(field)) {
		if (field.tiles[cell] === '*' || boards.at(-1).cover[cell] === 'o') continue;
		const time = moves.length > 0 ? moves.at(-1).time + waitAt(moves.length) : 0;
		moves.push({time, move: {type: 'dig', cell}});
		boards.push(boardAfter(boards.at(-1), {type: 'dig', cell}));
	}
	return {boards, replay: {field, moves, result: 'won', elapsed: moves.at(-1).time}};
}

const comb = fieldFromRows(['.*.*.*.*.*.*.*.']);

describe('the speed of a game', () => {
	test('is raced against the best by shares of the 3BV, and names where the time went', () => {
		const {replay} = swept(comb, step => (step === 5 ? 3000 : 100));
		expect(speedLines(speedOf(replay, swept(comb, () => 200).replay))).toEqual([
			'Against your best, 1.40s: -0.1s at 25%, -0.3s at 50%, +2.4s at 75%, +2.2s at 100% of the 3BV.',
			"Move 6 took 3.0s for a 3BV of 1, 2.5s over this game's pace. The longest wait, 3.0s, came before K1.",
		]);
	});

	test('offers only ways that can be played, are shorter, and clear as much', () => {
		let found = 0;
		for (let seed = 0; seed < 6; seed++) {
			const field = layMines({...presets.expert, width: 5 + seed, height: 30, mines: 35}, 0, randomFrom(seed));
			const {boards, replay} = swept(field, () => 900);
			const timeline = timelineOf({board: boards[0], log: logged(replay).log});
			const solvedOn = (...all) => difficultyOf(field, cell => all.some(({cover}) => cover[cell] === 'o')).bbbv;
			expect([...timeline.solved]).toEqual(boards.map(board => solvedOn(board)));
			for (const {from, to, way} of shortcutsIn(replay, timeline)) {
				const after = way.reduce((board, move) => {
					const result = applyMove(board, move, defaultRules);
					expect([result.refusal, result.struck]).toEqual([undefined, []]);
					return result.board;
				}, boards[from]);
				expect(way.length).toBeLessThan(to - from);
				expect(solvedOn(after)).toBe(solvedOn(after, boards[to]));
				found++;
			}
		}
		expect(found).toBeGreaterThan(10);
	});

	test('is shown on asking, against the stored best', () => {
		const app = testApp();
		for (const wait of [5000, 200_000])
			win(app.do({type: 'start-preset', name: 'intermediate'}).type('dE5').wait(wait));
		expect(speech(app.press('x'))).not.toMatch(/ZiNi|best/);
		expect(speech(app.press('s'))).toMatch(/^Against your best, 85\.00s: .*\+\d+\.0s at 100%/);
		expect(speech(app.press('right'))).toMatch(/^Moves 2 to 3 took 202\.0s/);
		expect(speech(app.press('s'))).toMatch(/^Won after/);
	});
});

test("a replay shows the mouse's path and the figures so far", () => {
	const dig = (time, cell) => ['lc', 'lr'].map(code => ({time, code, cell}));
	const moved = [1, 2, 3].map(cell => ({time: 900 + 100 * cell, code: 'mv', cell}));
	const replay = playClicks(comb, [...dig(0, 0), ...moved, ...dig(2000, 4), ...dig(3000, 2)], {questionMarks: false});
	const app = testApp().do({type: 'view', replay}).wait(1250);
	const {tileAt} = shownPresenterOf(app.state).board();
	expect([1, 2, 3, 4].map(cell => tileAt(cell).roles)).toEqual([['trail'], ['trail'], ['pointer'], []]);
	expect(speech(app)).toContain('3BV 1/8, 0.80/s, efficiency 100%.');
});

describe('a sprint', () => {
	test('goes straight on, charges for a slip, ends on time, and keeps the best', () => {
		const app = testApp().do({type: 'drill'}).type('sprint');
		expect(solve(solve(app.wait(10_000)).wait(10_000)).said).toMatch(/^Right: /);
		const {board, safe} = drilling(app).drill;
		const cell = cellsOf(board.field).find(each => board.cover[each] === '.' && !safe.includes(each));
		expect(app.do({type: 'move', move: {type: 'dig', cell}}).said).toContain('That costs 5s.');
		expect(drilling(app.wait(9000).press('enter')).asked.timeLeft).toBe(35_000);
		expect(app.wait(35_000).press('enter').said).toBe('Time is up: 2 right of 3. Your best sprint yet!');
		expect(app.press('n').wait(60_000).said).toBe('Time is up: 0 right of 0. Your best is 2.');
	});

	test('without flags refuses a flag', () => {
		const app = testApp().do({type: 'drill'}).type('sprint no flags');
		expect(app.type('fA1').said).toBe('This drill is without flags: reveal the safe cells.');
		expect(drilling(solve(app))).toMatchObject({asked: {noFlags: true}, score: {right: 1}});
	});
});

test.each(patterns.map(({id}) => id))('a drill of %s without flags asks only for provably safe cells', pattern => {
	const {board, goal} = drill({pattern, seed: 'bare', showing: 0, noFlags: true}).drill;
	const {chances} = oddsOf(positionOf(board));
	expect(board.cover).toMatch(/^[.o]+$/);
	expect(new Set(goal.map(cell => chances[cell]))).toEqual(new Set([0]));
});
