import {expect, test} from 'vitest';
import {calmWatcher} from '../../source/terminal/calm.js';

test('it is calm only once time has gone by with no stir and no frame', async () => {
	let frames = 0;
	const {stir, isCalm, stop} = calmWatcher(() => frames);
	expect(isCalm()).toBe(false);
	await expect.poll(isCalm, {interval: 5}).toBe(true);
	stir();
	expect(isCalm()).toBe(false);
	await expect.poll(isCalm, {interval: 5}).toBe(true);
	frames++;
	expect(isCalm()).toBe(false);
	stop();
});
