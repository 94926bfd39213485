import {type Arguments, allowOnly, refuseMore} from '../cli/arguments.js';
import {printCommands} from './print-commands.js';

export async function runCommand(parsed: Arguments): Promise<void> {
	const {words, flags} = parsed;
	for (const length of [2, 1]) {
		const name = words.slice(0, length).join(' ').toLowerCase();
		const command = Object.hasOwn(printCommands, name) ? printCommands[name] : undefined;
		if (!command) continue;
		allowOnly(flags, name, command.flags);
		if (!command.takesWords) refuseMore(words.slice(length), name);
		return command.run(flags, words.slice(length));
	}

	const request = await (await import('./play-request.js')).playRequestOf(parsed);
	const isPlain = flags.plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
	return isPlain ? (await import('./line-mode.js')).runLineMode(request) : (await import('./play.js')).runPlay(request);
}
