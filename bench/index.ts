// npm run bench [-- PART... --full]
import {cpus} from 'node:os';
import {loadEverything} from '../source/modes/list.js';
import * as coach from './coach.js';
import * as delve from './delve.js';
import * as delveSpeed from './delve-speed.js';
import * as dungeon from './dungeon.js';
import * as formats from './formats.js';
import * as json from './json-play.js';
import * as judged from './judged.js';
import * as leaps from './leaps.js';
import * as relics from './relics.js';
import * as replays from './replays.js';
import * as rooms from './rooms.js';
import * as solver from './solver.js';
import * as terminal from './terminal.js';
import * as travel from './travel.js';

const wholeParts = {
	terminal,
	solver,
	judged,
	coach,
	rooms,
	travel,
	leaps,
	dungeon,
	delve,
	relics,
	'delve-speed': delveSpeed,
	formats,
	replays,
	json,
};
const parts: Record<string, {run: (full: boolean) => Promise<void>}> = {...wholeParts, ...terminal.sections};
const words = process.argv.slice(2);
const named = words.filter(word => word !== '--full');
const unknown = named.find(name => !Object.hasOwn(parts, name));
if (unknown !== undefined) {
	console.error(`There is no part named ${unknown}; the parts are ${Object.keys(parts).join(', ')}.`);
	process.exit(2);
}

await loadEverything();
console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : Object.keys(wholeParts)) await parts[name]?.run(words.includes('--full'));
