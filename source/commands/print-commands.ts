import {type FlagKey, type Flags, idleFlagsNotice} from '../cli/arguments.js';
import {randomWord} from '../cli/chance.js';
import {setupIn} from '../modes/classic/commands/named-board.js';
import {defaultGrade} from '../room/grades.js';
import {defaultDungeonSettings} from '../run/settings.js';
import type {FirstDig} from '../solver/sums/guess/bot.js';
import {InputError} from '../text/input-error.js';
import {quoted} from '../text/printable.js';

/** A command that prints and ends. `run` loads its file, so that no launch pays for another command. */
export type PrintCommand = {
	readonly flags: readonly FlagKey[];
	/** Whether words may follow the command's name. */
	readonly takesWords?: boolean;
	readonly run: (flags: Flags, words: readonly string[]) => Promise<void>;
};

type Batch = {readonly seed: string; readonly count: number; readonly json: boolean};

const ofGenerate: readonly FlagKey[] = ['seed', 'noGuess', 'start', 'count', 'json'];
const ofBot: readonly FlagKey[] = ['seed', 'first', 'count', 'json'];
const ofFloors: readonly FlagKey[] = ['floorSize', 'traps', 'depth'];

function batchIn({seed = randomWord(), count = 1, json = false}: Flags): Batch {
	return {seed, count, json};
}

function firstDigIn({first = 'opening'}: Flags): FirstDig {
	if (first === 'safe' || first === 'opening') return first;
	throw new InputError(`--first must be safe or opening, not ${quoted(first, 24)}.`);
}

function floorsIn(flags: Flags): Batch & Record<'floorSize' | 'traps' | 'depth', number> {
	firstDigIn(flags);
	const notice = idleFlagsNotice(flags, ['first', 'start'], 'a dungeon, whose rooms open at their doors');
	if (notice) console.error(notice);
	const {floorSize = defaultDungeonSettings.floorSize, traps = defaultDungeonSettings.traps, depth = 1} = flags;
	return {...batchIn(flags), floorSize, traps, depth};
}

/** By name. A name of two words is tried before its first word alone. */
export const printCommands: Readonly<Record<string, PrintCommand>> = {
	stats: {
		flags: ['json', 'csv'],
		run: async ({json = false, csv = false, ascii = false}) =>
			(await import('./stats.js')).runStats({json, csv, ascii}),
	},
	analyze: {
		flags: ['json'],
		takesWords: true,
		run: async ({json = false}, inputs) =>
			(await import('../modes/coach/commands/analyze.js')).runAnalyze({inputs, json}),
	},
	codex: {
		flags: ['json'],
		run: async ({json = false}) => (await import('./codex.js')).runCodex({json}),
	},
	generate: {
		flags: [...ofGenerate, 'level'],
		takesWords: true,
		run: async (flags, words) =>
			(await import('../modes/classic/commands/generate.js')).runGenerate({
				...batchIn(flags),
				setup: setupIn(words, flags),
				start: flags.start,
			}),
	},
	'generate dungeon': {
		flags: [...ofGenerate, ...ofFloors],
		run: async flags => (await import('../modes/dungeon/commands/generate.js')).runGenerateDungeon(floorsIn(flags)),
	},
	'generate delve': {
		flags: [...ofGenerate, 'floorSize', 'depth', 'hero', 'rank', 'pact'],
		run: async flags =>
			(await import('../modes/delve/commands/generate.js')).runGenerateDelve({
				...floorsIn(flags),
				hero: flags.hero,
				rank: flags.rank,
				pacts: flags.pact?.split(','),
			}),
	},
	'generate room': {
		flags: ['seed', 'noGuess', 'grade', 'count', 'json'],
		takesWords: true,
		run: async (flags, words) =>
			(await import('../modes/rooms/commands/generate.js')).runGenerateRoom({
				...batchIn(flags),
				words,
				grade: flags.grade ?? defaultGrade,
			}),
	},
	'generate drill': {
		flags: ['seed', 'noGuess', 'count', 'json'],
		takesWords: true,
		run: async (flags, words) =>
			(await import('../modes/coach/commands/generate-drill.js')).runGenerateDrill({...batchIn(flags), words}),
	},
	bot: {
		flags: ofBot,
		takesWords: true,
		run: async (flags, words) =>
			(await import('../modes/classic/commands/bot.js')).runBot({
				...batchIn(flags),
				first: firstDigIn(flags),
				layout: setupIn(words, flags),
			}),
	},
	'bot delve': {
		flags: [...ofBot, 'floorSize', 'depth', 'hero', 'rank', 'pact', 'style'],
		run: async flags =>
			(await import('../modes/delve/commands/bot.js')).runBotDelve({
				...floorsIn(flags),
				depth: flags.depth,
				style: flags.style,
				hero: flags.hero,
				rank: flags.rank,
				pacts: flags.pact?.split(','),
			}),
	},
	'bot dungeon': {
		flags: [...ofBot, ...ofFloors],
		run: async flags => (await import('../modes/dungeon/commands/bot.js')).runBotDungeon(floorsIn(flags)),
	},
};
