import * as idle from './terminal/idle.js';
import * as keys from './terminal/keys.js';
import * as launch from './terminal/launch.js';
import * as light from './terminal/light.js';
import * as memory from './terminal/memory.js';
import * as waits from './terminal/waits.js';

/** The built program in a pseudo-terminal. Each can also be run alone, by its name. */
export const sections = {
	launch,
	commands: launch.printing,
	keys,
	light,
	duel: light.duel,
	waits,
	idle,
	memory,
	'delve-memory': memory.inDelve,
};

export async function run(full: boolean): Promise<void> {
	for (const section of Object.values(sections)) await section.run(full);
}
