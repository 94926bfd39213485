import {existsSync} from 'node:fs';
import type {Command} from '../app/mode.js';
import {modeNamed} from '../app/registry.js';
import {type Arguments, allowOnly, type Flags, refuseMore} from '../cli/arguments.js';
import {hurry} from '../cli/hurry.js';
import {suggestionFor} from '../cli/misspelling.js';
import {loadEverything, loadModes, modeList} from '../modes/list.js';
import type {Settings} from '../storage/settings.js';
import {InputError} from '../text/input-error.js';
import {quoted} from '../text/printable.js';
import type {PlayRequest} from './launch.js';

const sharedNames = ['replay', 'stats', 'keys', 'codex'];
const listedNames = Object.values(modeList)
	.flatMap(({commands}) => commands)
	.filter(name => !name.startsWith('<'));
const names = [...listedNames, ...sharedNames];

/** What the title leads to takes these as its settings. */
const title: Command = {
	title: 'the menu',
	flags: ['seed', 'noGuess', 'judged', 'standard', 'noFlags', 'level', 'timeLimit', 'floorSize', 'traps'],
	open: () => ({}),
};

/** Loads the mode that has it, and no other. */
async function commandNamed(name: string): Promise<Command> {
	const id = Object.keys(modeList).find(each => modeList[each]?.commands.includes(name));
	await (id === undefined ? loadEverything() : loadModes([id]));
	const commands = id === undefined ? (await import('./shared-commands.js')).sharedCommands : modeNamed(id)?.commands;
	return commands?.[name] as Command;
}

/** Words that begin with no command: a size, a file, a game ID, or a slip of the finger. */
async function unnamed(words: readonly string[]): Promise<'<size>' | '<file>'> {
	const [first = ''] = words;
	const isNumber = /^[+-]?[\d.]+$/.test(first);
	if (isNumber && (words.length > 1 || !existsSync(first))) return '<size>';
	const {isOwnContent} = await import('../formats/inline.js');
	if (/[./\\]|^-$/.test(first) || existsSync(first) || isOwnContent(first)) return '<file>';
	const suggestion = suggestionFor(first, [...names, 'help']);
	if (words.length === 3 && !suggestion) return '<size>';
	const advice = suggestion ?? '--help lists the commands.';
	throw new InputError(`There is no such file, command or game ID as ${quoted(first)}; ${advice}`);
}

/** With the words that follow its name. A name of two words is tried before its first word alone. */
async function commandIn(words: readonly string[]): Promise<[name: string, command: Command, rest: readonly string[]]> {
	if (words.length === 0) return ['', title, []];
	for (const length of [2, 1]) {
		const name = words.slice(0, length).join(' ').toLowerCase();
		if (names.includes(name)) return [name, await commandNamed(name), words.slice(length)];
	}
	const name = await unnamed(words);
	return [name, await commandNamed(name), words];
}

function overridesOf(flags: Flags): Partial<Settings> {
	const {touch, ascii, judged, noFlags, level, timeLimit, floorSize, traps} = flags;
	const pointer = touch === undefined ? undefined : touch ? 'touch' : 'mouse';
	// Either of these two sets the other's setting aside.
	const noGuess = level || flags.noGuess ? true : flags.standard ? false : undefined;
	const standard = flags.standard ?? (noGuess ? false : undefined);
	const noGuessLevel = noGuess === undefined ? undefined : (level ?? 0);
	const overrides = {
		pointer,
		ascii,
		judged: judged ?? (standard ? false : undefined),
		standard,
		noFlags,
		noGuess,
		noGuessLevel,
		presetTimeLimit: timeLimit,
		customTimeLimit: timeLimit,
		floorSize,
		traps,
	};
	return Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
}

/** Runs a command that prints. For one that plays, gives what it asks of a front end. */
export async function playRequestOf({words, flags}: Arguments): Promise<PlayRequest | undefined> {
	const [name, command, rest] = await commandIn(words);
	allowOnly(flags, command.title ?? name, 'open' in command ? [...command.flags, 'json'] : command.flags);
	if (!command.takesWords) refuseMore(rest, name);
	if ('print' in command) {
		hurry(true);
		return void (await command.print(flags, rest));
	}
	const opened = await command.open(flags, rest);
	return {...opened, seed: flags.seed, overrides: {...opened.overrides, ...overridesOf(flags)}};
}

export async function runCommand(parsed: Arguments): Promise<void> {
	const request = await playRequestOf(parsed);
	if (!request) return;
	const {json, plain} = parsed.flags;
	const isPlain = json || plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
	// Node loads its clock on first use, which would then be without its code cache.
	performance.now();
	hurry(true);
	// A line may name any mode, and a file may be of any.
	if (isPlain || ['view', 'open-room'].includes(request.opening?.type ?? '')) await loadEverything();
	if (!isPlain) return (await import('./play.js')).runPlay(request);
	const {runJsonMode, runLineMode} = await import('./line-mode.js');
	(json ? runJsonMode : runLineMode)(request);
	hurry(false);
}
