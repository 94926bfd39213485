import {addBuilds, printBuilds} from './delve/builds.js';
import {keepingBoards} from './delve/playing.js';
import {addSavings, printSavings, type Savings} from './delve/relics.js';
import type {Table} from './delve/table.js';

export async function run(full: boolean): Promise<void> {
	const builds: Table = new Map();
	const savings: Savings = new Map();
	for (let index = 0; index < (full ? 25 : 3); index++) {
		const [seed, rules] = [`relics/${index}`, keepingBoards()];
		addBuilds(builds, seed, rules);
		addSavings(savings, seed, rules);
	}
	printBuilds(builds);
	printSavings(savings);
}
