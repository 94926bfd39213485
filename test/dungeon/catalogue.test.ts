import {readFileSync} from 'node:fs';
import {expect, it} from 'vitest';
import {floorText} from '../../source/modes/dungeon/commands/generate.js';
import {newRun} from './runs.js';

// Shared seeds and daily dungeons rest on these. The file is never renewed: other rules are another ruleset.
it('deals the same floors from the same seeds', () => {
	const entries = [
		{seed: 'amulet', floorSize: 4, traps: 15, depth: 1},
		{seed: 'amulet', floorSize: 4, traps: 15, depth: 5},
		{seed: 'small', floorSize: 2, traps: 8, depth: 2},
		{seed: 'deep', floorSize: 4, traps: 25, depth: 1000},
	];
	const pages = entries.map(
		({seed, ...more}) => `== ${seed}, size ${more.floorSize}, ${more.traps}% ==\n${floorText(newRun(seed, more))}\n`,
	);
	expect(pages.join('\n')).toBe(readFileSync('test/dungeon/catalogue.txt', 'utf8'));
});
