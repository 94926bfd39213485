import {expect, test} from 'vitest';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {trueColour} from '../../source/terminal/colours.js';
import {inRoom} from '../delve-play/scenes.js';
import {testApp} from '../support/app.js';
import {inKind} from '../support/scenes.js';
import {bytesPerKey} from '../support/stage.js';

const {kinds: roomKinds} = dungeon;

const walk = Array.from({length: 10}, (_, row) => [...Array(12).fill(row % 2 ? 'left' : 'right'), 'down']).flat();

test.each(roomKinds.map(({id}) => id))('a walk over a %s repaints only the cursor and its marks', async id => {
	const app = inKind(testApp(), id).press('down up');
	// Where clues count unusual tiles, a step from clue to clue colours eight of them and restores eight.
	const {neighbours} = app.play.run.room.board.field;
	const isUsual = neighbours.length === 8 && neighbours.flat().every(offset => Math.abs(offset) <= 1);
	const counts = (await bytesPerKey(app, walk)).filter(count => count > 0);
	expect(counts.length).toBeGreaterThan(50);
	expect(Math.max(...counts)).toBeLessThan(isUsual ? 300 : 800);
});

test.each([
	['shop', undefined],
	['rat', undefined],
	['rat', 'mouse'],
])('a step in a lit %s, with the pointer %s, writes under 300 bytes', async (kind, pointer) => {
	const app = inRoom(testApp({depth: trueColour, settings: {pointer, animations: false}}), kind).press('home');
	const {covers, width} = shownPresenterOf(app.state).board();
	// A row with no clue, where a step highlights nothing.
	const row = covers.match(new RegExp(`.{${width}}`, 'g')).findIndex(cells => kind === 'shop' || !cells.includes('o'));
	app.do({type: 'select', x: 0, y: row});
	const counts = await bytesPerKey(app, Array(width - 1).fill('right'));
	expect(Math.min(...counts)).toBeGreaterThan(0);
	expect(Math.max(...counts)).toBeLessThan(300);
});
