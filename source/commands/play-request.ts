import {existsSync} from 'node:fs';
import {presentMoment} from '../app/store.js';
import {type Arguments, allowOnly, type FlagKey, type Flags, idleFlagsNotice, refuseMore} from '../cli/arguments.js';
import {suggestionFor} from '../cli/misspelling.js';
import type {AnyReplay} from '../formats/index.js';
import {presetNames} from '../game/setup.js';
import {presetIn, setupIn} from '../modes/classic/commands/named-board.js';
import {delveFlags, delveOpening} from '../modes/delve/commands/request.js';
import {defaultGrade} from '../room/grades.js';
import type {Settings} from '../storage/settings.js';
import {Storage} from '../storage/storage.js';
import {InputError} from '../text/input-error.js';
import {quoted} from '../text/printable.js';
import type {PlayRequest} from './launch.js';
import {printCommands} from './print-commands.js';

type Opening = Pick<PlayRequest, 'opening' | 'notice'>;

const ofAnyPlay: readonly FlagKey[] = ['seed', 'noGuess'];
const ofClassic: readonly FlagKey[] = [...ofAnyPlay, 'level', 'timeLimit'];
const ofDungeon: readonly FlagKey[] = [...ofAnyPlay, 'floorSize', 'traps'];
const dailies = [
	{word: 'dungeon', kind: 'run', allowed: ofDungeon},
	{word: 'delve', kind: 'delve', allowed: delveFlags},
];
const commandNames = [
	...presetNames,
	'dungeon',
	'delve',
	'room',
	'drill',
	'daily',
	'replay',
	...Object.keys(printCommands),
	'help',
];

function lastReplay(): AnyReplay {
	const storage = Storage.ofPlayer();
	const [last] = storage.load(presentMoment().today).records.classic.recent;
	for (const notice of storage.notices) console.error(notice);
	if (!last) throw new InputError('There is no replay yet: finish a game first, or name a file.');
	return storage.replay(last.id);
}

async function replay([file, ...extra]: readonly string[], flags: Flags): Promise<Opening> {
	allowOnly(flags, 'replay', ofAnyPlay);
	refuseMore(extra, 'replay');
	const {anyReplayFrom} = await import('../formats/index.js');
	const {readInput} = await import('../cli/read-input.js');
	return {opening: {type: 'view', replay: file === undefined ? lastReplay() : anyReplayFrom(readInput(file))}};
}

function daily(words: readonly string[], flags: Flags): Opening {
	const named = dailies.find(({word}) => word === words[0]?.toLowerCase());
	const {kind = 'game', allowed = ofClassic} = named ?? {};
	const command = named ? `daily ${named.word}` : 'daily';
	allowOnly(flags, command, allowed);
	refuseMore(words.slice(named ? 1 : 0), command);
	return {
		opening: {type: 'start-daily', kind},
		notice: idleFlagsNotice(
			flags,
			['seed', 'level', 'timeLimit', 'floorSize', 'traps', 'hero', 'rank', 'pact'],
			'a daily, which is the same for all',
		),
	};
}

async function room([named = '', ...extra]: readonly string[], flags: Flags): Promise<Opening> {
	allowOnly(flags, 'room', [...ofAnyPlay, 'grade']);
	const {parseRules} = await import('../board/rules/combine.js');
	const {ids} = parseRules(named);
	refuseMore(extra, 'room, whose rules are joined by +');
	return {opening: {type: 'start-room', setup: {rules: ids, grade: flags.grade ?? defaultGrade}}};
}

async function drill(words: readonly string[], flags: Flags): Promise<Opening> {
	allowOnly(flags, 'drill', ofAnyPlay);
	const {parsePattern} = await import('../solver/sums/patterns/list.js');
	return {opening: words.length > 0 ? {type: 'drill', pattern: parsePattern(words.join(' ')).id} : {type: 'drill'}};
}

async function givenBoard([input = '', ...extra]: readonly string[], flags: Flags): Promise<Opening> {
	if (input === '-')
		throw new InputError('Standard input cannot give both a board and the moves: name a file, or use analyze -.');
	const {readInput} = await import('../cli/read-input.js');
	const content = readInput(input);
	allowOnly(flags, 'a board from a file or an ID', ofClassic);
	refuseMore(extra, 'a board from a file or an ID');
	if (content.kind === 'run-replay') return {opening: {type: 'view', replay: content.replay}};
	const {gameFrom} = await import('../formats/index.js');
	const game = gameFrom(content, 'given');
	const setup = {...game.setup, timeLimit: flags.timeLimit ?? game.setup.timeLimit};
	return {
		opening: {type: 'start-given', game: {...game, setup}},
		notice: idleFlagsNotice(flags, [...ofAnyPlay, 'level'], 'a board from a file or an ID'),
	};
}

function classic(words: readonly string[], flags: Flags): Opening {
	const setup = setupIn(words, flags);
	const name = presetIn(words[0]);
	allowOnly(flags, name ?? 'a classic game', ofClassic);
	return {opening: name ? {type: 'start-preset', name} : {type: 'start-game', setup}};
}

/** Words that begin with no command: a size, a file, a game ID, or a slip of the finger. */
async function unnamed(words: readonly string[], flags: Flags): Promise<Opening> {
	const [first = ''] = words;
	const isNumber = /^[+-]?[\d.]+$/.test(first);
	if (isNumber && (words.length > 1 || !existsSync(first))) return classic(words, flags);
	const {looksLikeGameId} = await import('../cli/read-input.js');
	if (/[./\\]|^-$/.test(first) || existsSync(first) || looksLikeGameId(first)) return givenBoard(words, flags);
	const suggestion = suggestionFor(first, commandNames);
	if (words.length === 3 && !suggestion) return classic(words, flags);
	const advice = suggestion ?? '--help lists the commands.';
	throw new InputError(`There is no such file, command or game ID as ${quoted(first)}; ${advice}`);
}

async function openingOf({words, flags}: Arguments): Promise<Opening> {
	const [command, rest] = [words[0]?.toLowerCase(), words.slice(1)];
	if (command === undefined) {
		allowOnly(flags, 'the menu', [...new Set([...ofClassic, ...ofDungeon])]);
		return {};
	}
	if (command === 'dungeon') {
		allowOnly(flags, command, ofDungeon);
		refuseMore(rest, command);
		return {opening: {type: 'start-run', floorSize: flags.floorSize, traps: flags.traps}};
	}
	if (command === 'delve') return {opening: delveOpening(rest, flags)};
	if (command === 'room') return room(rest, flags);
	if (command === 'drill') return drill(rest, flags);
	if (command === 'daily') return daily(rest, flags);
	if (command === 'replay') return replay(rest, flags);
	return presetIn(command) ? classic(words, flags) : unnamed(words, flags);
}

function overridesOf({words, flags}: Arguments): Partial<Settings> {
	const {seed, touch, ascii, level, timeLimit, floorSize, traps} = flags;
	const pointer = touch === undefined ? undefined : touch ? 'touch' : 'mouse';
	// A seeded command deals the same board for everyone, whatever the player's own setting.
	const noGuess = level ? true : (flags.noGuess ?? (seed !== undefined && presetIn(words[0]) ? false : undefined));
	const noGuessLevel = noGuess === undefined ? undefined : (level ?? 0);
	const overrides = {
		pointer,
		ascii,
		noGuess,
		noGuessLevel,
		presetTimeLimit: timeLimit,
		customTimeLimit: timeLimit,
		floorSize,
		traps,
	};
	return Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
}

export async function playRequestOf(parsed: Arguments): Promise<PlayRequest> {
	return {...(await openingOf(parsed)), seed: parsed.flags.seed, overrides: overridesOf(parsed)};
}
