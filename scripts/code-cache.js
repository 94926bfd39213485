// Plays a few moves on a pretend terminal, so that V8's code cache holds every function that a launch compiles.
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {PassThrough} from 'node:stream';
import {setTimeout as pause} from 'node:timers/promises';

const scratch = mkdtempSync(path.join(tmpdir(), 'minedelve-build-'));
const stdin = Object.assign(new PassThrough(), {isTTY: true, setRawMode() {}});
Object.defineProperty(process, 'stdin', {value: stdin});
Object.assign(process.stdout, {isTTY: true, columns: 80, rows: 24});
// No PATH, so that a phone does not vibrate during the build.
Object.assign(process.env, {XDG_CONFIG_HOME: scratch, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8', PATH: ''});
process.argv.splice(2, Infinity, 'expert', '--no-touch');

const {script, started} = (await import('../dist/cli.js')).default;
await started;
// Added after the game's own handler, which saves once more.
process.on('exit', () => rmSync(scratch, {recursive: true, force: true}));
for (const keys of ['l', ' ', '\tf', 'i', 'q', 'j']) {
	stdin.write(keys);
	await pause(30);
}
writeFileSync('dist/game.cache', script.createCachedData());
process.exit(0);
