import {InputError, quoted} from '../board/text.js';
import {defaultDungeonSettings} from '../dungeon/settings.js';
import {type Arguments, allowOnly, type Flags, idleFlagsNotice, refuseMore} from './arguments.js';
import {randomWord} from './launch.js';
import {setupIn} from './named-board.js';
import {playRequestOf} from './play-request.js';

async function generateOrBot(command: 'generate' | 'bot', words: readonly string[], flags: Flags): Promise<void> {
	const {seed = randomWord(), count = 1, depth = 1, first = 'opening', start, json = false} = flags;
	const own = command === 'bot' ? (['first'] as const) : (['noGuess', 'start'] as const);
	const allowed = ['seed', ...own, 'count', 'json'] as const;
	if (first !== 'safe' && first !== 'opening')
		throw new InputError(`--first must be safe or opening, not ${quoted(first, 24)}.`);
	if (words[0]?.toLowerCase() !== 'dungeon') {
		const setup = setupIn(words, flags);
		allowOnly(flags, command, allowed);
		return command === 'bot'
			? (await import('./bot.js')).runBot({layout: setup, seed, count, first, json})
			: (await import('./generate.js')).runGenerate({setup, seed, start, count, json});
	}

	allowOnly(flags, `${command} dungeon`, [...allowed, 'floorSize', 'traps', 'depth']);
	refuseMore(words.slice(1), `${command} dungeon`);
	const notice = idleFlagsNotice(flags, ['first', 'start'], 'a dungeon, whose rooms open at their doors');
	if (notice) console.error(notice);
	const {floorSize = defaultDungeonSettings.floorSize, traps = defaultDungeonSettings.traps} = flags;
	const options = {seed, floorSize, traps, depth, count, json};
	return command === 'bot'
		? (await import('./bot-dungeon.js')).runBotDungeon(options)
		: (await import('./generate-dungeon.js')).runGenerateDungeon(options);
}

export async function runCommand(parsed: Arguments): Promise<void> {
	const {words, flags} = parsed;
	const [command, rest] = [words[0]?.toLowerCase(), words.slice(1)];
	const {json = false, ascii = false} = flags;
	if (command === 'generate' || command === 'bot') return generateOrBot(command, rest, flags);
	if (command === 'stats') {
		allowOnly(flags, command, ['json']);
		refuseMore(rest, command);
		return (await import('./stats.js')).runStats({json, ascii});
	}
	if (command === 'analyze') {
		allowOnly(flags, command, ['json']);
		return (await import('./analyze.js')).runAnalyze({inputs: rest, json});
	}

	const request = playRequestOf(parsed);
	const isPlain = flags.plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
	return isPlain ? (await import('./line-mode.js')).runLineMode(request) : (await import('./play.js')).runPlay(request);
}
