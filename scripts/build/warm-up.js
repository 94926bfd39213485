// Starts the built game in each way. That fills the code cache, and fails the build if any of them does not work.
import {spawnSync} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';

const moves = ['l', ' ', '\tf', 'i', 'q', 'j'];
/** A launch with keys gets a pretend terminal. They share a home, so later ones read what earlier ones have stored. */
const launches = [
	{words: '', keys: ['\r', 'j', 'j']},
	{words: 'expert', keys: moves},
	{words: 'dungeon --seed a', keys: moves},
	{words: 'delve --hero rogue --seed a', keys: ['\r', ...moves]},
	{words: 'room liar+pairs --grade 3 --seed a', keys: moves},
	{words: 'path liar-2', keys: ['l', 'i', 'm', 'j', '\r']},
	{words: 'drill --seed a', keys: moves},
	{words: '9 9 70 --seed a', input: 'DA1\nDI9\nDA9\nDI1\nDE5\n'},
	{words: 'generate expert --no-guess --seed a'},
	{words: 'generate room knight --grade 3 --seed a'},
	{words: 'analyze -', input: '*...\n....\n..*.\n....\n'},
	{words: 'stats'},
	{program: 'worker'},
];

export function warmUp() {
	const home = mkdtempSync(path.join(tmpdir(), 'minedelve-build-'));
	// No PATH, so that a phone does not vibrate. No NODE_OPTIONS, as V8 refuses a cache that was made under other flags.
	const ours = {XDG_CONFIG_HOME: home, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8', PATH: '', NODE_OPTIONS: ''};
	const options = {env: {...process.env, ...ours}, encoding: 'utf8', timeout: 120_000, maxBuffer: 2 ** 26};
	try {
		for (const {program = 'cli', words = '', keys, input = ''} of launches) {
			const rehearsal = ['scripts/build/rehearse.cjs', JSON.stringify({program, keys}), ...words.split(' ')];
			const {status, stdout, stderr, error} = spawnSync(process.execPath, rehearsal.filter(Boolean), {
				...options,
				input,
			});
			const shown = stdout?.replace(/\p{Cc}\[[\d;?]*\w/gu, '') ?? '';
			if (status === 0 && (program === 'worker' || /[a-z]{4}/i.test(shown))) continue;
			const cause = error?.message ?? (stderr.slice(-2000) || 'It showed nothing.');
			throw new Error(`The built game does not work as "${program}.js ${words}".\n${cause}`);
		}
	} finally {
		rmSync(home, {recursive: true, force: true});
	}
}
