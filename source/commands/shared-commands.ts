import {ofAnyPlay} from '../app/daily-command.js';
import type {Command} from '../app/mode.js';
import {latestReplayId} from '../app/registry.js';
import {presentMoment} from '../app/store.js';
import {refuseMore} from '../cli/arguments.js';
import {readInput} from '../cli/read-input.js';
import {type AnyReplay, anyReplayFrom} from '../formats/convert.js';
import {Storage} from '../storage/storage.js';
import {InputError} from '../text/input-error.js';
import {runCodex} from './codex.js';
import {runKeys} from './keys.js';
import {runStats} from './stats.js';

function lastReplay(): AnyReplay {
	const storage = Storage.ofPlayer();
	const last = latestReplayId(storage.load(presentMoment().today).records);
	for (const notice of storage.notices) console.error(notice);
	if (!last) throw new InputError('There is no replay yet: finish a game first, or name a file.');
	return storage.replay(last);
}

/** Those that no mode owns, and that need them all. */
export const sharedCommands: Readonly<Record<string, Command>> = {
	replay: {
		usage: ['replay [FILE]', 'watch a recording, or the last game'],
		flags: ofAnyPlay,
		takesWords: true,
		open(_flags, [file, ...extra]) {
			refuseMore(extra, 'replay');
			return {opening: {type: 'view', replay: file === undefined ? lastReplay() : anyReplayFrom(readInput(file))}};
		},
	},
	stats: {
		usage: ['stats', 'with --csv, every classic game'],
		flags: ['json', 'csv'],
		print: async ({json = false, csv = false, ascii = false}) => runStats({json, csv, ascii}),
	},
	keys: {usage: ['keys', 'the keys that settings.json can move'], flags: [], print: async () => runKeys()},
	codex: {
		usage: ['codex', 'every rule, hero, relic, pact and pattern'],
		flags: ['json'],
		print: async ({json = false}) => runCodex({json}),
	},
};
