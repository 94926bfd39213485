import {expect, test} from 'vitest';
import {drawn} from '../support/stage.js';
import {digTrap, inRoom, inShop, isWon, playSoundly, testApp} from './scenes.js';

const moments = {
	hinted: app => inRoom(app, 'hall').press('i i'),
	reading: app => inRoom(app, 'hall').press('i i w'),
	resting: app => playSoundly(inRoom(app, 'hall', ['rogue'], {health: 10}), isWon),
	dead: app => digTrap(inRoom(app, 'hall')),
};

test.each([
	[40, 20, 'touch'],
	[50, 30, 'touch'],
	[80, 24, 'mouse'],
])('at %ix%i one spot is on WHY in a fight, in a proof, at rest and after death', async (columns, rows, pointer) => {
	const places = [];
	for (const arrange of Object.values(moments)) {
		const {lines, boxes} = await drawn(arrange(testApp({columns, rows, settings: {pointer, animations: false}})));
		const isWhy = ({x, y, width, height}) =>
			lines.slice(y, y + height).some(line => /^\W*WHY\b/.test(line.slice(x, x + width)));
		places.push(boxes.find(box => box.width < columns / 2 && isWhy(box)));
	}
	const shared = (from, length) =>
		Math.min(...places.map(box => box[from] + box[length])) - Math.max(...places.map(box => box[from]));
	expect(shared('x', 'width')).toBeGreaterThanOrEqual(3);
	expect(shared('y', 'height')).toBeGreaterThanOrEqual(2);
});

test("MORE has offers only where there are some, and never the review's NEXT MISTAKE", () => {
	const labelsAt = arrange =>
		arrange(testApp())
			.do({type: 'more'})
			.dialog.entries.map(({label}) => label);
	expect(labelsAt(app => inShop(app, 0))).toContain('OFFERS');
	for (const arrange of [moments.hinted, moments.dead])
		expect(labelsAt(arrange).filter(label => ['OFFERS', 'NEXT MISTAKE'].includes(label))).toEqual([]);
});
