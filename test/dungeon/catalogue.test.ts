import {expect, it} from 'vitest';
import {floorText} from '../../source/commands/generate-dungeon.js';
import {newRun} from './runs.js';

// Shared seeds and daily dungeons rest on these. After a change that is meant, read the difference and use `vitest -u`.
it('deals the same floors from the same seeds', async () => {
	const entries = [
		{seed: 'amulet', floorSize: 4, traps: 15, depth: 1},
		{seed: 'amulet', floorSize: 4, traps: 15, depth: 5},
		{seed: 'small', floorSize: 2, traps: 8, depth: 2},
		{seed: 'deep', floorSize: 4, traps: 25, depth: 1000},
	];
	const pages = entries.map(
		({seed, ...more}) => `== ${seed}, size ${more.floorSize}, ${more.traps}% ==\n${floorText(newRun(seed, more))}\n`,
	);
	await expect(pages.join('\n')).toMatchFileSnapshot('catalogue.txt');
});
