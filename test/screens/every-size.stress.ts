import {expect, test} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {trueColour} from '../../source/terminal/colours.js';
import {testApp} from '../support/app.js';
import {scenes} from '../support/scenes.js';
import {drawn, misplaced} from '../support/stage.js';

const sizesEach = 40;

test.each(Object.keys(scenes))('%s keeps every target whole and apart, at any size', async name => {
	const random = randomFrom(name);
	const app = testApp({depth: trueColour, settings: {animations: false}});
	scenes[name][0](app);
	const faults = [];
	for (let tried = 0; tried < sizesEach; tried++) {
		const size = {width: 40 + random.below(tried % 2 ? 45 : 170), height: 20 + random.below(tried % 4 < 2 ? 14 : 45)};
		const pointer = random.below(2) ? 'touch' : 'mouse';
		const screen = await drawn(app.do({type: 'resize', size}, {type: 'set', patch: {pointer}}));
		if (misplaced(screen).length > 0) faults.push(`${size.width}x${size.height} by ${pointer}`);
	}
	expect(faults).toEqual([]);
});
