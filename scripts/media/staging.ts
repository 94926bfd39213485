import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {outlookOf} from '../../source/content/delve/bots/bot.js';
import {clever} from '../../source/content/delve/bots/clever.js';
import {type DelveOptions, type DelveSight, startDelve} from '../../source/content/delve/index.js';
import {playRun, type Run} from '../../source/content/runs.js';
import {playing} from '../../test/delve-play/scenes.js';
import {testApp} from '../../test/support/app.js';
import {type Options, scratchFolder, Terminal} from '../../test/support/terminal.js';

export type App = ReturnType<typeof testApp>;

export async function settled(terminal: Terminal, keys = '', wait = 250): Promise<Terminal> {
	const before = terminal.output;
	terminal.send(keys);
	if (keys !== '') await terminal.until(() => terminal.output !== before);
	await pause(wait);
	return terminal;
}

/** Launches the game on files that have been played into some state beforehand. */
export async function launched(args: string[], play?: (app: App) => unknown, options: Options = {}): Promise<Terminal> {
	const home = scratchFolder();
	const app = testApp({folder: path.join(home, 'minedelve')});
	play?.(app);
	app.do({type: 'menu'});
	const terminal = new Terminal(args, {...options, home, env: {COLORTERM: 'truecolor'}});
	await terminal.until(/MENU|any key/);
	return settled(terminal);
}

/** A delve that the clever bot has played until it sees this. */
export function delveUntil(options: DelveOptions, isThere: (sight: DelveSight) => boolean): Run {
	const bot = clever();
	for (let run = startDelve(options); run.depth <= 5; ) {
		const outlook = outlookOf(run);
		if (isThere(outlook.sight)) return run;
		run = playRun(run, bot(outlook)).run;
	}
	throw new Error(`The delve of seed ${options.seed} never comes to the scene.`);
}

export function resumed(run: Run, options: Options = {}, flags: string[] = []): Promise<Terminal> {
	return launched(['delve', ...flags], app => playing(app, run), options);
}
