import type {Layout} from '../board/lay.js';
import {InputError, listed, quoted, requireInRange} from '../board/text.js';
import {checkSetup, type PresetName, presetNames, presets, type Setup} from '../classic/setup.js';
import {checkDungeon, type Dungeon, defaultDungeonSettings} from '../dungeon/settings.js';
import {gameFrom, replayFrom} from '../formats/index.js';
import type {Action} from '../state/actions.js';
import {presentMoment} from '../state/store.js';
import type {Settings} from '../storage/settings.js';
import type {Storage} from '../storage/storage.js';
import {type Arguments, type Flags, flagName, wholeNumberIn} from './arguments.js';
import {type PlayRequest, randomWord} from './launch.js';
import {readInput} from './read-input.js';

const anyPlay: readonly (keyof Flags)[] = ['touch', 'plain'];
const ofClassic: readonly (keyof Flags)[] = ['seed', 'noGuess', 'timeLimit'];
const ofDungeon: readonly (keyof Flags)[] = ['seed', 'floorSize', 'traps'];

function allowOnly(flags: Flags, command: string, allowed: readonly (keyof Flags)[]): void {
	const stray = Object.keys(flags).find(key => key !== 'ascii' && !allowed.includes(key as keyof Flags));
	if (stray)
		throw new InputError(
			`${flagName(stray)} does not go with ${command}, which takes ${listed([...allowed, 'ascii'].map(flagName))}.`,
		);
}

function noMore(words: readonly string[], command: string): void {
	if (words[0] !== undefined) throw new InputError(`${quoted(words[0], 30)} is one word too many for ${command}.`);
}

function isPreset(word = ''): boolean {
	return presetNames.includes(word.toLowerCase() as PresetName);
}

function layoutIn(words: readonly string[]): Layout {
	const [first = '', columns = '', mines = ''] = words;
	if (isPreset(first)) {
		noMore(words.slice(1), first);
		return presets[first.toLowerCase() as PresetName];
	}
	if (words.length !== 3)
		throw new InputError(`Name a board: ${presetNames.join(', ')}, or three numbers, ROWS COLUMNS MINES.`);
	return {
		height: wholeNumberIn(first, 'Rows'),
		width: wholeNumberIn(columns, 'Columns'),
		mines: wholeNumberIn(mines, 'Mines'),
	};
}

function setupIn(words: readonly string[], {noGuess = false, timeLimit}: Flags): Setup {
	const setup = {...layoutIn(words), noGuess, timeLimit};
	checkSetup(setup);
	return setup;
}

function dungeonIn({
	seed = randomWord(),
	floorSize = defaultDungeonSettings.floorSize,
	traps = defaultDungeonSettings.traps,
}: Flags): Dungeon {
	checkDungeon({floorSize, traps});
	return {seed, floorSize, traps};
}

async function print(command: 'generate' | 'bot', words: readonly string[], flags: Flags): Promise<void> {
	const {seed = randomWord(), count = 1, depth = 1, first = 'opening', json = false} = flags;
	requireInRange('--count', count, {least: 1, most: 1_000_000_000});
	if (words[0] === 'dungeon') {
		allowOnly(flags, `${command} dungeon`, [...ofDungeon, 'count', 'depth', 'json']);
		noMore(words.slice(1), `${command} dungeon`);
		const options = {...dungeonIn(flags), depth, count, json};
		if (command === 'bot') (await import('./bot-dungeon.js')).runBotDungeon(options);
		else (await import('./generate-dungeon.js')).runGenerateDungeon(options);
	} else if (command === 'generate') {
		allowOnly(flags, command, ['seed', 'noGuess', 'count', 'start', 'json']);
		(await import('./generate.js')).runGenerate({setup: setupIn(words, flags), seed, start: flags.start, count, json});
	} else {
		allowOnly(flags, command, ['seed', 'count', 'first', 'json']);
		if (first !== 'safe' && first !== 'opening')
			throw new InputError(`--first must be safe or opening, not ${quoted(first, 24)}.`);
		(await import('./bot.js')).runBot({layout: setupIn(words, flags), seed, count, first, json});
	}
}

function lastReplay(storage: Storage): Action {
	const [last] = storage.load(presentMoment().today).records.classic.recent;
	if (!last) throw new InputError('There is no replay yet: finish a game first, or name a file.');
	return {type: 'view', replay: storage.replay(last.id)};
}

function openingOf({words, flags}: Arguments): PlayRequest['opening'] {
	const [first, ...rest] = words;
	const only = (
		command: string,
		allowed: readonly (keyof Flags)[],
		extra: readonly string[],
		action: Action,
	): (() => Action) => {
		allowOnly(flags, command, [...anyPlay, ...allowed]);
		noMore(extra, command);
		return () => action;
	};
	if (first === undefined) {
		allowOnly(flags, 'the menu', [...anyPlay, ...new Set([...ofClassic, ...ofDungeon])]);
		setupIn(['beginner'], flags);
		dungeonIn(flags);
		return undefined;
	}
	if (first === 'dungeon') {
		dungeonIn(flags);
		return only(first, ofDungeon, rest, {type: 'start-run', floorSize: flags.floorSize, traps: flags.traps});
	}
	if (first === 'daily') {
		const isRun = rest[0] === 'dungeon';
		return only(first, [], rest.slice(Number(isRun)), {type: 'start-daily', kind: isRun ? 'run' : 'game'});
	}
	if (first === 'replay') {
		if (rest[0] !== undefined)
			return only(first, [], rest.slice(1), {type: 'view', replay: replayFrom(readInput(rest[0]))});
		allowOnly(flags, first, anyPlay);
		return lastReplay;
	}
	if (isPreset(first)) {
		setupIn(words, flags);
		return only(first, ofClassic, [], {type: 'start-preset', name: first.toLowerCase() as PresetName});
	}
	if (words.length === 3 || (words.length > 1 && /^[+-]?\d+$/.test(first))) {
		return only('a classic game', ofClassic, [], {type: 'start-game', setup: setupIn(words, flags)});
	}
	const game = gameFrom(readInput(first), 'given');
	const setup = {...game.setup, timeLimit: flags.timeLimit ?? game.setup.timeLimit};
	setupIn(['beginner'], flags);
	return only('a board from a file or an ID', ['timeLimit'], rest, {type: 'start-given', game: {...game, setup}});
}

function overridesOf({touch, ascii, noGuess, timeLimit, floorSize, traps}: Flags): Partial<Settings> {
	const pointer = touch === undefined ? undefined : touch ? 'touch' : 'mouse';
	const overrides = {pointer, ascii, noGuess, presetTimeLimit: timeLimit, customTimeLimit: timeLimit, floorSize, traps};
	return Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
}

export async function runCommand(parsed: Arguments): Promise<void> {
	const {flags} = parsed;
	const [command, ...rest] = parsed.words;
	const {json = false, ascii = false} = flags;
	if (command === 'generate' || command === 'bot') return print(command, rest, flags);
	if (command === 'stats') {
		allowOnly(flags, command, ['json']);
		noMore(rest, command);
		return (await import('./stats.js')).runStats({json, ascii});
	}
	if (command === 'analyze') {
		allowOnly(flags, command, ['json']);
		if (rest.length === 0) throw new InputError('analyze needs a file, a game ID, or - for standard input.');
		return (await import('./analyze.js')).runAnalyze({inputs: rest, json});
	}

	const request = {opening: openingOf(parsed), seed: flags.seed, overrides: overridesOf(flags)};
	const isPlain = flags.plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
	return isPlain ? (await import('./line-mode.js')).runLineMode(request) : (await import('./play.js')).runPlay(request);
}
