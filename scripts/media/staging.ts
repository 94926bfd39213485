import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {allRules} from '../../source/board/rules/list.js';
import {botTurns} from '../../source/modes/delve/bots/bot.js';
import {clever} from '../../source/modes/delve/bots/clever.js';
import {
	type Delve,
	type DelveMove,
	type DelveOptions,
	type DelveSight,
	delveSightOf,
	startDelve,
} from '../../source/modes/delve/rules/index.js';
import {playing, soundMove, tileName} from '../../test/delve-play/scenes.js';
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
	app.do({type: 'set', patch: {rulesMet: allRules.map(({id}) => id)}}, {type: 'menu'});
	const terminal = new Terminal(args, {...options, home, env: {COLORTERM: 'truecolor'}});
	await terminal.until(/MENU|any key/);
	return settled(terminal);
}

/** The first delve of these seeds in which the clever bot comes to see this. */
export function delveUntil(options: DelveOptions, isThere: (sight: DelveSight) => boolean): Delve {
	for (let tries = 0; tries < 100; tries++) {
		const start = startDelve({...options, seed: `${options.seed}${tries}`});
		for (const {run} of botTurns(start, clever(), 5))
			if (run.status === 'alive' && isThere(delveSightOf(run))) return run;
	}
	throw new Error(`No delve from the seed ${options.seed} comes to the scene.`);
}

export function resumed(run: Delve, options: Options = {}, flags: string[] = []): Promise<Terminal> {
	return launched(['delve', ...flags], app => playing(app, run), options);
}

/** A victor's run, given up at the keyboard. */
export async function retired(run: Delve, options: Options = {}): Promise<Terminal> {
	const terminal = await resumed(run, options);
	return settled(await settled(terminal, ':retire\r'), 'y');
}

/** Strikes the best blow by keys, or goes on to a guardian's next board. */
export async function makeMove(terminal: Terminal, run: Delve): Promise<DelveMove> {
	const move = soundMove(run);
	if (move.type === 'dig') await settled(terminal, `:go ${tileName(run, move.cell)}\r`, 50);
	terminal.send(' ');
	return move;
}

export async function afterNextMove(run: Delve, options: Options, flags: string[] = []): Promise<Terminal> {
	const terminal = await resumed(run, options, flags);
	await makeMove(terminal, run);
	return settled(terminal, '', 3000);
}
