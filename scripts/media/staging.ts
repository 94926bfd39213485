import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {cellName} from '../../source/board/coordinates.js';
import {type DelveBot, type Outlook, outlookOf} from '../../source/modes/delve/rules/bots/bot.js';
import {clever} from '../../source/modes/delve/rules/bots/clever.js';
import {type DelveOptions, type DelveSight, startDelve} from '../../source/modes/delve/rules/index.js';
import {playRun, type Run, type RunMove} from '../../source/run/runs.js';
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

/** A victor's run, given up at the keyboard. */
export async function retired(run: Run, options: Options = {}): Promise<Terminal> {
	const terminal = await resumed(run, options);
	return settled(await settled(terminal, ':retire\r'), 'y');
}

/** Makes the bot's next dig or Tidy by keys. It is kept from its abilities, which would need aiming. */
export async function makeMove(terminal: Terminal, bot: DelveBot, outlook: Outlook): Promise<RunMove> {
	const {sight} = outlook;
	const move = bot({...outlook, sight: {...sight, abilities: []}});
	if (move.type === 'dig') await settled(terminal, `:go ${cellName(sight.room, move.cell)}\r`, 50);
	terminal.send(move.type === 'dig' ? ' ' : 't');
	return move;
}

export async function afterNextMove(run: Run, options: Options, flags: string[] = []): Promise<Terminal> {
	const terminal = await resumed(run, options, flags);
	await makeMove(terminal, clever(), outlookOf(run));
	return settled(terminal, '', 800);
}
