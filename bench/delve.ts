import {addBuilds, printBuilds} from './delve/builds.js';
import {keepingBoards, poolingBoards} from './delve/playing.js';
import {addSavings, printSavings, type Savings} from './delve/relics.js';
import {printSpeeds} from './delve/speed.js';
import {addRuns, printChoices, printOutcomes, setupsFor, type Table} from './delve/table.js';

/** Every part plays the same seeds, of which the builds and the relics take one in five. In full, each has its own boards. */
export async function run(full: boolean): Promise<void> {
	printSpeeds(full ? 40 : 10);
	const [table, builds]: [Table, Table] = [new Map(), new Map()];
	const savings: Savings = new Map();
	const pooled = poolingBoards(keepingBoards());
	for (let index = 0; index < (full ? 200 : 50); index++) {
		const [seed, rules] = [`bench/${index}`, full ? keepingBoards() : pooled];
		addRuns(table, seed, rules, setupsFor(index));
		if (index % 5 > 0) continue;
		addBuilds(builds, seed, rules);
		addSavings(savings, seed, rules);
	}
	printOutcomes(table);
	printChoices(table);
	printBuilds(builds);
	printSavings(savings);
}
