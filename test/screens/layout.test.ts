import {describe, expect, test} from 'vitest';
import {testApp} from '../support/app.js';
import {scenes} from '../support/scenes.js';
import {shown} from '../support/stage.js';

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe.each([
	[40, 20, 'touch'],
	[50, 30, 'touch'],
	[100, 24, 'touch'],
	[80, 24, 'mouse'],
	[160, 48, 'mouse'],
])('at %ix%i, by %s', (columns, rows, pointer) => {
	test.each(Object.keys(scenes))('%s shows its words, and every tap has one target on the screen', async name => {
		const [arrange, ...words] = scenes[name];
		const app = testApp({columns, rows, settings: {pointer}});
		arrange(app);
		const {text, boxes} = await shown(app);
		for (const word of words) expect(text).toContain(word);
		expect(boxes.filter(({x, y, width, height}) => x < 0 || y < 0 || x + width > columns || y + height > rows)).toEqual(
			[],
		);
		expect(boxes.filter(box => boxes.some(other => other !== box && overlap(box, other)))).toEqual([]);
	});
});

test('Expert fits 80x24 whole, with buttons three rows high', async () => {
	const {text, boxes} = await shown(testApp().do({type: 'start-preset', name: 'expert'}));
	expect(text.match(/^ *\d+ +(?:[[\] ]?·[[\] ]?){30}/gm)).toHaveLength(16);
	expect(text).not.toContain('more');
	expect(boxes.filter(({height}) => height === 3)).toHaveLength(6);
});

test('cells grow with the terminal', async () => {
	const boardWidth = async (columns, rows) => {
		const {boxes} = await shown(testApp({columns, rows}).do({type: 'start-preset', name: 'beginner'}));
		return boxes.find(({height}) => height > 3).width;
	};
	expect(await boardWidth(80, 24)).toBeGreaterThan(await boardWidth(40, 20));
	expect(await boardWidth(200, 50)).toBeGreaterThan(await boardWidth(80, 24));
});

test('a terminal that is too small asks for more room, and takes no move', async () => {
	const app = testApp({columns: 30, rows: 10}).do({type: 'start-preset', name: 'beginner'}).press('space');
	expect((await shown(app)).text).toContain('40x20');
	expect(app.state.play.game.status).toBe('ready');
});
