// Plays a few moves on a pretend terminal, and keeps V8's code cache of each pack that has none yet.
import {existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {PassThrough} from 'node:stream';
import {setTimeout as pause} from 'node:timers/promises';
import v8 from 'node:v8';

const scratch = mkdtempSync(path.join(tmpdir(), 'minedelve-build-'));
const stdin = Object.assign(new PassThrough(), {isTTY: true, setRawMode() {}});
Object.defineProperty(process, 'stdin', {value: stdin});
Object.assign(process.stdout, {isTTY: true, columns: 80, rows: 24});
// No PATH, so that a phone does not vibrate during the build.
Object.assign(process.env, {XDG_CONFIG_HOME: scratch, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8', PATH: ''});
process.argv.push('--no-touch');
// V8 refuses a cache that was made under other flags. A classic launch loads its packs before any is set, and a run loads
// the rest after Yoga's. The one for the heap comes later still, though on a slow machine not after we are done.
const {setFlagsFromString} = v8;
v8.setFlagsFromString = flag => process.argv.includes('dungeon') && /wasm/.test(flag) && setFlagsFromString(flag);

const {packs, sealOf, started} = (await import('../../dist/cli.js')).default;
await started;
// Added after the game's own handler, which saves once more.
process.on('exit', () => rmSync(scratch, {recursive: true, force: true}));
for (const keys of ['l', ' ', '\tf', 'q', 'j']) {
	stdin.write(keys);
	await pause(20);
}
for (const [name, {script}] of packs) {
	const stem = `dist/packs/${name}`;
	if (existsSync(`${stem}.cache`)) continue;
	const cache = script.createCachedData();
	writeFileSync(`${stem}.cache`, Buffer.concat([Buffer.from(sealOf(readFileSync(`${stem}.js`), cache)), cache]));
}
process.exit(0);
