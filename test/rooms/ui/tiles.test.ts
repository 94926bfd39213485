import {expect, test} from 'vitest';
import {cellName} from '../../../source/board/coordinates.js';
import {cellsOf, pointOf} from '../../../source/board/grid.js';
import {rulesOf} from '../../../source/board/rules/combine.js';
import {playOfRoom} from '../../../source/modes/rooms/state/starting.js';
import {pictureOf} from '../../../source/room/picture.js';
import {enterRoom} from '../../../source/room/play.js';
import {printedClues} from '../../../source/room/printed.js';
import {isTruthful} from '../../../source/room/truth.js';
import {viewOfRoom} from '../../../source/room/view.js';
import {placeWithin, targetAt} from '../../../source/ui/stage.js';
import {clueIn} from '../../oracle/meanings.js';
import {screenPage} from '../../screens/facts.js';
import {testApp} from '../../support/app.js';
import {drawn, mounted} from '../../support/stage.js';

/** A room with traps on these tiles, and all the rest open but the last. */
function roomOf(id: string, side: number, traps: number[]) {
	const size = {width: side, height: side};
	const floor = {
		...size,
		rules: [id],
		tiles: cellsOf(size).reduce((all, cell) => all + '.*'[+traps.includes(cell)], ''),
	};
	const safe = cellsOf(size).filter(cell => !traps.includes(cell));
	const shown = cellsOf(size).map(cell =>
		safe.includes(cell) ? clueIn(floor, cell).truth(tile => traps.includes(tile)) : null,
	);
	return {...floor, shown, fog: [], lights: [], open: safe.slice(0, -1)};
}

function playing(room, options = {}) {
	const game = {id: 'tiles', seed: 'tiles', grade: 1, play: enterRoom(room), elapsed: 0, log: '', practice: false};
	return testApp(options).do({type: 'replace', id: '', play: playOfRoom(game)});
}

test.each([
	[40, 20, 9],
	[40, 30, 8],
	[80, 24, 7],
	[100, 32, 7],
	[140, 50, 7],
])('at %ix%i a press on a hexagon, or beside its sign, is on that hexagon', async (columns, rows, side) => {
	const room = roomOf('hex', side, [3, 20]);
	const app = playing(room, {columns, rows});
	const page = await screenPage(app, room);
	const {stage, written, unmount} = mounted(app.store);
	await written();
	for (const cell of cellsOf(room)) {
		const [x, y] = page.placeOf(...pointOf(room, cell));
		for (const place of [-1, 0, 1].map(by => ({x: x + by, y}))) {
			const grid = targetAt(stage, place);
			expect(grid.target.current.cells.at(...placeWithin(grid, place))).toEqual(pointOf(room, cell));
		}
	}
	unmount();
});

test("the keypad's keys reach a hexagon's six neighbours, and stop at the edge", () => {
	const room = roomOf('hex', 5, [0]);
	const after = (from: string, keys: string) =>
		keys.split(' ').map(key => cellName(room, playing(room).type(`go ${from}`).press(key).play.cursor));
	expect(after('C3', 'home pageup right pagedown end left')).toEqual(['B2', 'C2', 'D3', 'C4', 'B4', 'B3']);
	expect(after('C2', '7 9 6 3 1 4')).toEqual(['C1', 'D1', 'D2', 'D3', 'C3', 'B2']);
	expect(after('A1', 'home pageup end down')).toEqual(['A1', 'A1', 'A1', 'A2']);
});

test('hexagons are staggered in print', () => {
	expect(pictureOf(viewOfRoom(enterRoom(roomOf('hex', 3, [1]))))).toEqual([
		'    A   B   C',
		'1   1   .   1',
		'2     1   1   0',
		'3   0   0   .',
	]);
});

test('four runs are four digits in the largest room on the smallest screen, under the cursor too', async () => {
	const room = roomOf('runs', 9, [0, 2, 18, 20]);
	const app = playing(room, {columns: 40, rows: 20, depth: 0});
	expect(printedClues(room).shown[1].slice(0, 3)).toEqual([11, 1111, 11]);
	for (const cell of ['I9', 'B2']) expect((await drawn(app.type(`go ${cell}`))).text).toMatch(/^2#.11.1111.11/m);
});

test('a mixed clue is printed with its voice, and is true only in that voice', () => {
	// The one trap is on a dark tile. The hundreds are plain, liar, heavy, balance, groups and longest.
	const room = {...roomOf('mixed', 3, [1]), shown: [1, null, 100, 202, 301, 401, 500, 101, 0]};
	expect(printedClues(room)).toEqual({
		shown: [
			[1, null, 0],
			[2, 1, 1],
			[0, 1, 0],
		],
		voices: [
			['plain', null, 'liar'],
			['heavy', 'balance', 'groups'],
			['longest', 'liar', 'plain'],
		],
	});
	expect(room.shown.slice(2, 7).map(rulesOf(['mixed']).voice.label)).toEqual(['0L', '2H', '1S', '1N', '0C']);
	expect([202, 2, 201, 602].map(code => isTruthful({...room, shown: room.shown.with(3, code)}))).toEqual([
		true,
		false,
		false,
		false,
	]);
});
