import {expect, test} from 'vitest';
import {nextTickIn} from '../../source/app/timing.js';
import {trueColour} from '../../source/terminal/colours.js';
import {drawn} from '../support/stage.js';
import {blowsIn, dig, inRoom, testApp} from './scenes.js';

function struck(animations: boolean) {
	const app = inRoom(testApp({depth: trueColour, settings: {animations}}), 'ghoul', ['rogue'], {health: 900});
	const blow = blowsIn(app.play.run).find(({steps}) => steps.length > 1);
	return {app: dig(app, blow.cell), ...blow};
}

const cluesLit = text => text.match(/\( \d \)/g)?.length ?? 0;

test('a blow is drawn in order: its clues, its sum, and the wound; and then nothing ticks', async () => {
	const {app, steps, damage} = struck(true);
	const frames = [];
	for (; nextTickIn(app.state) !== undefined; app.wait(60))
		frames.push((await drawn(app)).lines.slice(0, 18).join('\n'));
	const first = test => frames.findIndex(test);
	const order = [
		first(text => cluesLit(text) === 1),
		first(text => cluesLit(text) === 2),
		first(text => text.includes(` = ${steps.at(-1).total} `)),
		first(text => text.includes(`${900 - damage}/900`)),
	];
	expect(order).toEqual([...new Set(order)].sort((a, b) => a - b));
	expect(order[0]).toBe(0);
	expect(frames[0]).toContain('900/900');
	expect(frames.length * 60).toBeLessThan(2500);
});

test('it comes to rest on the very screen that is shown at once without animations', async () => {
	const [still, moving] = [struck(false).app, struck(true).app];
	expect(nextTickIn(still.state)).toBeUndefined();
	const {text} = await drawn(still);
	expect((await drawn(moving)).text).not.toBe(text);
	expect((await drawn(moving.wait(2500))).text).toBe(text);
});

test('a dig in the middle of one is made at once, and is drawn in its place', () => {
	const {app} = struck(true);
	const [{cell}] = blowsIn(app.play.run);
	expect(dig(app.wait(50), cell).play.run.fight.moves).toBe(2);
	expect(new Set(app.state.animations.map(each => each.cell))).toEqual(new Set([cell]));
});
