import {expect, test} from 'vitest';
import {roomKinds} from '../../source/content/runs.js';
import {testApp} from '../support/app.js';
import {inKind} from '../support/scenes.js';
import {bytesPerKey} from '../support/stage.js';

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
