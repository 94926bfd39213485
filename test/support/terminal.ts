import {closeSync, constants, mkdtempSync, openSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import type {IPty} from '@lydell/node-pty';
import xterm from '@xterm/headless';
import {pseudoTerminals} from './pseudo-terminals.js';

export const program = path.resolve(process.env.MINEDELVE_PROGRAM ?? 'dist/cli.js');

export const keys = {
	up: '\u001B[A',
	down: '\u001B[B',
	right: '\u001B[C',
	left: '\u001B[D',
	enter: '\r',
	escape: '\u001B',
	ctrlC: '\u0003',
	ctrlZ: '\u001A',
};

const folders: string[] = [];
const terminals: Terminal[] = [];

export function scratchFolder(): string {
	const folder = mkdtempSync(path.join(tmpdir(), 'minedelve-'));
	folders.push(folder);
	return folder;
}

/** Ends every program that is still running, and removes every scratch folder. */
export async function cleanUp(): Promise<void> {
	await Promise.all(terminals.splice(0).map(terminal => terminal.kill('SIGKILL')));
	for (const folder of folders.splice(0)) rmSync(folder, {recursive: true, force: true, maxRetries: 3});
}

export type Options = {
	readonly columns?: number;
	readonly rows?: number;
	/** Both the current folder and XDG_CONFIG_HOME. */
	readonly home?: string;
	readonly env?: Record<string, string | undefined>;
	/** What to run, if not the built game. */
	readonly command?: readonly string[];
};

/** The built program in a pseudo-terminal, seen through a terminal emulator. */
export class Terminal {
	readonly home: string;
	readonly screen: xterm.Terminal;
	readonly process: IPty;
	readonly exited: Promise<{exitCode: number; signal?: number}>;
	/** Every byte that the program has written. */
	output = '';
	#hasExited = false;
	readonly #watchers = new Set<() => void>();

	constructor(
		args: readonly string[] = [],
		{columns = 80, rows = 24, home = scratchFolder(), env, command}: Options = {},
	) {
		this.home = home;
		this.screen = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
		const [file = '', ...before] = command ?? [process.execPath, program];
		const variables = {PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'C.UTF-8', XDG_CONFIG_HOME: home, ...env};
		const defined = Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== undefined));
		this.process = pseudoTerminals().spawn(file, [...before, ...args], {
			name: variables.TERM,
			cols: columns,
			rows,
			cwd: home,
			env: defined,
		});
		// node-pty drops unread output once the far end closes, so that end is held open until the exit is reported.
		const farEnd = openSync(this.process.ptsName, constants.O_RDWR | constants.O_NOCTTY);
		this.process.onData(data => {
			this.output += data;
			this.screen.write(data, () => {
				for (const watcher of this.#watchers) watcher();
			});
		});
		this.exited = new Promise(resolve => {
			this.process.onExit(exit => {
				this.#hasExited = true;
				closeSync(farEnd);
				this.screen.write('', () => resolve(exit));
			});
		});
		terminals.push(this);
	}

	lines(): string[] {
		const {active} = this.screen.buffer;
		return Array.from(
			{length: this.screen.rows},
			(_, y) => active.getLine(active.baseY + y)?.translateToString() ?? '',
		);
	}

	text(): string {
		return this.lines().join('\n');
	}

	/** Waits for the screen to show some text, or to pass a check. */
	until(wanted: string | RegExp | ((text: string) => boolean), timeout = 20_000): Promise<void> {
		const isMet = (text: string): boolean =>
			typeof wanted === 'string'
				? text.includes(wanted)
				: typeof wanted === 'function'
					? wanted(text)
					: wanted.test(text);
		return new Promise((resolve, reject) => {
			const timer = setTimeout(() => reject(new Error(`The screen never showed ${wanted}:\n${this.text()}`)), timeout);
			const check = (): void => {
				if (!isMet(this.text())) return;
				clearTimeout(timer);
				this.#watchers.delete(check);
				resolve();
			};
			this.#watchers.add(check);
			check();
		});
	}

	send(text: string): void {
		if (!this.#hasExited) this.process.write(text);
	}

	resize(columns: number, rows: number): void {
		this.screen.resize(columns, rows);
		try {
			this.process.resize(columns, rows);
		} catch {
			// The program has just ended, and taken its pseudo-terminal with it.
		}
	}

	/** Press and release together, as a finger sends them. Button 1 is the middle one, and 2 the right. */
	tap(x: number, y: number, button = 0): void {
		const report = `\u001B[<${button};${x + 1};${y + 1}`;
		this.send(`${report}M${report}m`);
	}

	/** Taps the lowest place that shows these words, once they are there. */
	async tapOn(words: string): Promise<void> {
		await this.until(words);
		const lines = this.lines();
		const y = lines.findLastIndex(line => line.includes(words));
		this.tap((lines[y] ?? '').indexOf(words) + Math.floor(words.length / 2), y);
	}

	/** Where a cell from A1 to Z255 is drawn, found as a player finds it: by its letter and its number. */
	placeOf(name: string): [x: number, y: number] {
		const lines = this.lines();
		const top = lines.findIndex(line => /^\s+A +B\b/.test(line));
		const x = lines[top]?.indexOf(name.charAt(0)) ?? -1;
		const y = lines.findIndex((line, index) => index > top && new RegExp(`^[\\s◀<]*${name.slice(1)} `).test(line));
		if (x === -1 || y === -1) throw new Error(`${name} is not on the screen:\n${this.text()}`);
		return [x, y];
	}

	stored(name: 'session' | 'records' | 'settings') {
		return JSON.parse(readFileSync(path.join(this.home, 'minedelve', `${name}.json`), 'utf8'));
	}

	kill(signal: string): Promise<{exitCode: number; signal?: number}> {
		if (!this.#hasExited) this.process.kill(signal);
		return this.exited;
	}
}
