import {keepingBoards, poolingBoards} from './delve/playing.js';
import {addRuns, printChoices, printOutcomes, setupsFor, type Table} from './delve/table.js';

/** Every bot plays the same seeds. In full, each seed has its own boards. */
export async function run(full: boolean): Promise<void> {
	const table: Table = new Map();
	const pooled = poolingBoards(keepingBoards());
	for (let index = 0; index < (full ? 200 : 20); index++)
		addRuns(table, `bench/${index}`, full ? keepingBoards() : pooled, setupsFor(index));
	printOutcomes(table);
	printChoices(table);
}
