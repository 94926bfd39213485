import {expect, test} from 'vitest';
import {testApp} from '../../support/app.js';
import {digTrap, inRoom, roomIn} from '../../support/rooms.js';
import {shown} from '../../support/stage.js';

const phone = () => testApp({columns: 40, rows: 20, settings: {pointer: 'touch'}});

/** Every row has its number and every column its letter, so nothing has scrolled out of sight. */
async function expectWhole(app) {
	const {text} = await shown(app);
	const {width, height} = roomIn(app).room;
	expect(text).toMatch(new RegExp([...'ABCDEFGHI'].slice(0, width).join(' +')));
	for (let row = 1; row <= height; row++) expect(text).toMatch(new RegExp(`^ *${row} `, 'm'));
	expect(text).not.toMatch(/[▲▼◀▶]/);
	return text;
}

test('the largest room is whole on the smallest screen, with its totals, through a hint, a proof and a death', async () => {
	const app = inRoom(phone(), 'cipher+totals', 5, 's1');
	const {width, tiles} = roomIn(app).room;
	const totals = Array.from(
		{length: width},
		(_, x) => [...tiles].filter((tile, cell) => tile === '*' && cell % width === x).length,
	);
	for (const arrange of [() => app, () => app.press('i i'), () => app.press('w'), () => digTrap(app)]) {
		expect(await expectWhole(arrange())).toMatch(new RegExp(totals.join('[ ()]+')));
	}
});

test('the rule stands on the screen, and ? gives its example; neither uses the words that answer a dig', async () => {
	const app = inRoom(phone(), 'liar');
	expect(await expectWhole(app)).toContain('Every clue is one too high or too low.');
	app.do({type: 'resize', size: {width: 80, height: 70}}).press('?');
	const {text} = await shown(app);
	expect(text).toMatch(/1 +\* +3[\s\S]*TIDY[\s\S]*LESSON/);
	expect(text).not.toMatch(/Leap|Deep leap|Lucky guess/);
});
