import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import pty from '@lydell/node-pty';

export type Answer = {readonly milliseconds: number; readonly bytes: number};
type Options = {
	readonly columns?: number;
	readonly rows?: number;
	readonly isTrueColour?: boolean;
	readonly prepare?: (home: string) => void;
};

/** A program in a pseudo-terminal with a stopwatch on its output. Nothing parses that output while it is being timed. */
export class Probe {
	readonly startedAt: number;
	readonly exited: Promise<number>;
	writes = 0;
	bytes = 0;
	lastByteAt = 0;
	exitCode: number | undefined;
	readonly #home = mkdtempSync(path.join(tmpdir(), 'minedelve-bench-'));
	readonly #process: pty.IPty;
	readonly #command: string;
	#recent = '';
	#onData: ((data: string) => void) | undefined;

	constructor([file = '', ...args]: readonly string[], {columns = 80, rows = 24, isTrueColour, prepare}: Options = {}) {
		this.#command = args.join(' ');
		prepare?.(this.#home);
		const env = {
			PATH: process.env.PATH,
			HOME: this.#home,
			XDG_CONFIG_HOME: this.#home,
			LANG: 'C.UTF-8',
			...(isTrueColour && {COLORTERM: 'truecolor'}),
		};
		this.startedAt = performance.now();
		this.#process = pty.spawn(file, args, {name: 'xterm-256color', cols: columns, rows, cwd: this.#home, env});
		this.#process.onData(data => {
			this.lastByteAt = performance.now();
			this.writes++;
			this.bytes += Buffer.byteLength(data);
			this.#recent = (this.#recent.length > 200_000 ? this.#recent.slice(-100_000) : this.#recent) + data;
			this.#onData?.(data);
		});
		this.exited = new Promise(resolve =>
			this.#process.onExit(({exitCode}) => {
				this.exitCode = exitCode;
				resolve(performance.now());
			}),
		);
	}

	send(keys: string): void {
		this.#process.write(keys);
	}

	/** What has been written since this code last was, without escape codes. */
	textSince(code: string): string {
		return stripVTControlCharacters(this.#recent.slice(this.#recent.lastIndexOf(code)));
	}

	/** Sends keys, and waits for output: any, or some that holds this text. */
	async sendUntil(keys: string, text = ''): Promise<void> {
		let seen = '';
		await new Promise<void>((resolve, reject) => {
			const timer = setTimeout(
				() =>
					reject(
						new Error(
							`No answer to ${JSON.stringify(keys)} held "${text}". It ran: ${this.#command}\n${this.textSince('\u001B[1;1H').slice(0, 6000)}`,
						),
					),
				20_000,
			);
			this.#onData = data => {
				seen += data;
				if (!seen.includes(text)) return;
				clearTimeout(timer);
				resolve();
			};
			if (keys !== '') this.send(keys);
		});
		this.#onData = undefined;
	}

	/** The text of the whole screen, which Ctrl+L has the game draw again. */
	async screen(): Promise<string> {
		this.#recent = '';
		await this.sendUntil('\u000C', `\u001B[${this.#process.rows};1H`);
		await this.quiet(30);
		return stripVTControlCharacters(this.#recent);
	}

	async quiet(milliseconds: number): Promise<void> {
		do await pause(milliseconds);
		while (performance.now() - this.lastByteAt < milliseconds - 1);
	}

	/** From the key to the last byte of its answer. */
	async time(keys: string): Promise<Answer> {
		const [sentAt, bytesBefore] = [performance.now(), this.bytes];
		await this.sendUntil(keys);
		// On a busy machine, a silent program may only be waiting for its turn.
		do await this.quiet(10);
		while (this.#isRunnable());
		return {milliseconds: this.lastByteAt - sentAt, bytes: this.bytes - bytesBefore};
	}

	#isRunnable(): boolean {
		try {
			return /^State:\s*[RD]/m.test(readFileSync(`/proc/${this.#process.pid}/status`, 'utf8'));
		} catch {
			return false;
		}
	}

	/** A number from the kernel's status of the process, such as VmRSS. Only Linux has it. */
	status(name: string): number {
		try {
			return Number(
				new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(readFileSync(`/proc/${this.#process.pid}/status`, 'utf8'))?.[1],
			);
		} catch {
			return Number.NaN;
		}
	}

	/** Milliseconds for which the main thread has run. Only Linux has it. */
	busyTime(): number {
		try {
			return Number.parseInt(readFileSync(`/proc/${this.#process.pid}/schedstat`, 'utf8'), 10) / 1e6;
		} catch {
			return Number.NaN;
		}
	}

	async close(): Promise<void> {
		if (this.exitCode === undefined) this.#process.kill('SIGKILL');
		await this.exited;
		rmSync(this.#home, {recursive: true, force: true});
	}
}
