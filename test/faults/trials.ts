import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {expect} from 'vitest';
import {keys, type Options, program, scratchFolder, Terminal} from '../support/terminal.js';

/** `npm run stress` runs these same tests at their full size. */
export const isFull = process.env.MINEDELVE_STRESS !== undefined;

export function sized<Size>(quick: Size, full: Size): Size {
	return isFull ? full : quick;
}

/** Every case under stress, and otherwise the first few. */
export function firstOf<Case>(count: number, cases: readonly Case[]): readonly Case[] {
	return isFull ? cases : cases.slice(0, count);
}

/** A home with board.txt in it: a row of nine mines over nine safe cells, so that any dig in row 1 loses. */
export function homeWithBoard(): string {
	const home = scratchFolder();
	writeFileSync(path.join(home, 'board.txt'), '*********\n.........\n');
	return home;
}

export const onBoard = ['board.txt', '--no-touch'];
export const folderIn = (home: string) => path.join(home, 'minedelve');

export const isPlaying = (terminal: Terminal) => terminal.screen.buffer.active.type === 'alternate';

/** Ctrl+L is answered with a whole frame, and only after all that came before it. So no frame is left half read. */
export async function caughtUp(terminal: Terminal): Promise<void> {
	const from = terminal.output.length;
	terminal.send('\f');
	await terminal.until(() => terminal.output.includes('\u001B[1;1H\u001B[0', from) || !isPlaying(terminal));
	await new Promise(resolve => terminal.screen.write('', resolve));
}

/** The game on board.txt, with one flag shown. */
export async function underWay(options: Options = {}): Promise<Terminal> {
	const terminal = new Terminal(onBoard, {home: homeWithBoard(), ...options});
	await terminal.until('Mines 9');
	terminal.send('FA1\r');
	await terminal.until('Mines 8');
	await caughtUp(terminal);
	return terminal;
}

/** A fresh launch, at its menu. */
export async function atMenu(options: Options): Promise<Terminal> {
	const terminal = new Terminal(['--no-touch'], options);
	await terminal.until('any key');
	terminal.send(' ');
	await terminal.until('Classic');
	await caughtUp(terminal);
	return terminal;
}

export async function quit(terminal: Terminal): Promise<void> {
	terminal.send(keys.ctrlC);
	expect(await terminal.exited).toEqual({exitCode: 0, signal: 0});
}

export function statsOf(home: string) {
	const env = {XDG_CONFIG_HOME: home};
	return JSON.parse(
		execFileSync(process.execPath, [program, 'stats', '--json'], {env, encoding: 'utf8', stdio: 'pipe'}),
	);
}

/** The command for the built game with a script run before it, which is how a fault is put inside the process. */
export function preloaded(script: string, game = program): string[] {
	const file = path.join(scratchFolder(), 'preload.cjs');
	writeFileSync(file, script);
	return [process.execPath, '--require', file, game];
}

/** Waits for something that no screen shows. */
export async function eventually(isMet: () => boolean): Promise<void> {
	for (let tries = 0; !isMet(); tries++) {
		if (tries === 2000) throw new Error(`This never came true: ${isMet}`);
		await pause(10);
	}
}

export function expectRestored({screen, output}: Terminal): void {
	expect(screen.buffer.active.type).toBe('normal');
	expect(screen.modes).toMatchObject({mouseTrackingMode: 'none', wraparoundMode: true});
	expect(output.lastIndexOf('[?25h')).toBeGreaterThan(output.lastIndexOf('[?25l'));
	expect(output).toContain('[?2004l');
}
