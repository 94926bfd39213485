import {writeSync} from 'node:fs';
import {escapeKey} from './input-decoder.js';

export type TtyHandlers = {
	readonly onData: (chunk: string) => void;
	/** Called when the screen must be drawn afresh: at a resize, and on coming back from a suspension. */
	readonly onResize: (columns: number, rows: number) => void;
	/** Called before the process stops for a while. */
	readonly onSuspend: () => void;
	/** Called once, synchronously, on every way out. Returns what to print on the restored screen. */
	readonly onLeave: () => string;
};

export type Tty = {
	readonly write: (bytes: string) => void;
	readonly suspend: () => void;
	readonly quit: () => never;
	readonly fail: (error: unknown) => never;
};

const setModes = (state: 'h' | 'l', ...modes: number[]): string =>
	modes.map(mode => `${escapeKey}[?${mode}${state}`).join('');

// The alternate screen, mouse presses, their SGR form and bracketed paste; then the cursor and line wrap.
const enterCodes = setModes('h', 1049, 1000, 1006, 2004) + setModes('l', 25, 7);
const leaveCodes = `${escapeKey}[0m${setModes('h', 7, 25)}${setModes('l', 2004, 1006, 1000, 1049)}`;

export function ttySize(): [columns: number, rows: number] {
	return [process.stdout.columns || 80, process.stdout.rows || 24];
}

/** The terminal may be gone already, and then there is nothing left to restore. */
function ifTerminalLives(work: () => void): void {
	try {
		work();
	} catch {}
}

/** Takes the terminal over, and gives it back as it was on every way out. */
export function openTty(handlers: TtyHandlers): Tty {
	const {stdin, stdout} = process;
	let isOurs = false;
	let hasLeft = false;

	const take = (): void => {
		stdin.setRawMode(true);
		isOurs = true;
		stdout.write(enterCodes);
	};
	const giveBack = (): void => {
		if (!isOurs) return;
		isOurs = false;
		ifTerminalLives(() => writeSync(stdout.fd, leaveCodes));
		ifTerminalLives(() => stdin.setRawMode(false));
	};
	const leave = (): void => {
		if (hasLeft) return;
		hasLeft = true;
		let farewell = '';
		try {
			farewell = handlers.onLeave();
		} finally {
			giveBack();
		}
		ifTerminalLives(() => writeSync(stdout.fd, farewell));
	};
	// Raising the signal again tells the parent how we ended. It also avoids Node 20's abort on exiting from a dead tty.
	const dieOf = (signal: NodeJS.Signals): void => {
		leave();
		process.removeAllListeners(signal);
		process.kill(process.pid, signal);
	};
	const fail = (error: unknown): never => {
		ifTerminalLives(leave);
		const report = error instanceof Error ? (error.stack ?? error.message) : String(error);
		ifTerminalLives(() => writeSync(2, `Minedelve stopped on an error.\n${report.replace(/[^\P{Cc}\n]/gu, '?')}\n`));
		process.exit(1);
	};
	const resume = (): void => {
		if (hasLeft) return;
		// A shell resets the modes while we are stopped, and Node skips a change that it thinks is none.
		stdin.setRawMode(false);
		take();
		handlers.onResize(...ttySize());
	};
	const stop = (target: number): void => {
		if (process.platform === 'win32') return;
		handlers.onSuspend();
		giveBack();
		process.off('SIGTSTP', stopAlone);
		process.kill(target, 'SIGTSTP');
		// This line runs on `fg`, or at once where there is no job control to stop us.
		process.on('SIGTSTP', stopAlone);
		resume();
	};
	const stopAlone = (): void => stop(process.pid);

	for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM', 'SIGQUIT'] as const) {
		process.prependListener(signal, () => dieOf(signal));
	}
	process.on('SIGTSTP', stopAlone).on('SIGCONT', resume).on('exit', leave);
	process.on('uncaughtException', fail).on('unhandledRejection', fail);
	const hangUp = (): void => dieOf('SIGHUP');
	stdout.on('error', hangUp).on('resize', () => handlers.onResize(...ttySize()));
	take();
	stdin.setEncoding('utf8').on('data', handlers.onData).on('error', hangUp).on('end', hangUp);

	return {
		write: bytes => {
			if (isOurs) stdout.write(bytes);
		},
		// The whole process group, as Ctrl+Z does: under npm, stopping only ourselves would hang the shell.
		suspend: () => stop(0),
		quit: () => process.exit(0),
		fail,
	};
}
