import {readFileSync} from 'node:fs';
import {constants} from 'node:os';
import {writeAll} from './blocking-io.js';
import {escapeKey} from './input-decoder.js';
import {textDecoder} from './text-decoder.js';
import {Wait} from './wait.js';

type TtyHandlers = {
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
};

const setModes = (state: 'h' | 'l', ...modes: number[]): string =>
	modes.map(mode => `${escapeKey}[?${mode}${state}`).join('');

/** GNU screen has no alternate screen by default, so there the prompt would come back in the midst of the game. */
const wipe = `${escapeKey}[H${escapeKey}[J`;
const alternateScreen = setModes('h', 1049) + wipe;
// Mouse presses, drags, their SGR form and bracketed paste; then the cursor and line wrap.
const modeCodes = setModes('h', 1000, 1002, 1006, 2004) + setModes('l', 25, 7);
const leaveCodes = `${escapeKey}[0m${wipe}${setModes('h', 7, 25)}${setModes('l', 2004, 1006, 1002, 1000, 1049)}`;

/** Every signal that ends a process and can be handled, but for those of a crash in Node itself and the profiler's. */
const endingSignals = 'HUP INT QUIT TERM ABRT ALRM USR1 USR2 VTALRM XCPU IO PWR STKFLT SYS TRAP';

export function ttySize(): [columns: number, rows: number] {
	return [process.stdout.columns || 80, process.stdout.rows || 24];
}

/** The terminal may be gone already, and then there is nothing left to restore. */
function ifTerminalLives(work: () => void): void {
	try {
		work();
	} catch {}
}

/** A terminal that has stopped reading must not keep the program from ending. */
function writeOnLeaving(descriptor: number, text: string): void {
	ifTerminalLives(() => writeAll(descriptor, text, {patience: 2000}));
}

/** Only Linux says; elsewhere the answer is no. */
function isInBackground(): boolean {
	try {
		const [, , group, , , foregroundGroup] = readFileSync('/proc/self/stat', 'utf8')
			.replace(/^.*\) /s, '')
			.split(' ');
		return group !== foregroundGroup && foregroundGroup !== '-1';
	} catch {
		return false;
	}
}

/** Takes the terminal over, and gives it back as it was on every way out. */
export function openTty(handlers: TtyHandlers): Tty {
	const {stdin, stdout} = process;
	let isOurs = false;
	let hasLeft = false;
	const resuming = new Wait();

	const take = (): void => {
		stdin.setRawMode(true);
		// Asking for the alternate screen twice makes some terminals forget where the shell's cursor was.
		stdout.write(isOurs ? modeCodes : alternateScreen + modeCodes);
		isOurs = true;
	};
	const giveBack = (): void => {
		if (!isOurs) return;
		isOurs = false;
		writeOnLeaving(stdout.fd, leaveCodes);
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
		writeOnLeaving(stdout.fd, farewell);
	};
	// Raising the signal again tells the parent how we ended. It also avoids Node 20's abort on exiting from a dead tty.
	const dieOf = (signal: NodeJS.Signals): void => {
		process.emit('exit', 1);
		// A library may listen under another name, as SIGIOT is for SIGABRT, and would catch it again.
		for (const [name, number] of Object.entries(constants.signals))
			if (number === constants.signals[signal]) process.removeAllListeners(name);
		process.kill(process.pid, signal);
		// The first process of a container is deaf to its own signals.
		process.exit(1);
	};
	const resume = (): void => {
		if (hasLeft) return;
		// A shell resets the modes while we are stopped, and Node skips a change that it thinks is none.
		stdin.setRawMode(false);
		take();
		// This draws the screen. A stopped process is not told of a resize, and Node asks for the size only on this signal.
		process.kill(process.pid, 'SIGWINCH');
	};
	// A signal that woke us only to end us is heard first: taking the terminal from the background would stop us again.
	const resumeSoon = (): void => resuming.start(isInBackground() ? 500 : 1, resume);
	const stop = (target: number): void => {
		if (process.platform === 'win32') return;
		handlers.onSuspend();
		giveBack();
		process.off('SIGTSTP', stopAlone);
		process.kill(target, 'SIGTSTP');
		// This line runs on `fg`, or at once where there is no job control to stop us.
		process.on('SIGTSTP', stopAlone);
		resumeSoon();
	};
	const stopAlone = (): void => stop(process.pid);

	for (const name of endingSignals.split(' ')) {
		const signal = `SIG${name}` as NodeJS.Signals;
		process.prependListener(signal, () => dieOf(signal));
	}
	process.on('SIGTSTP', stopAlone).on('SIGCONT', resumeSoon).on('exit', leave);
	// Before the loader reports the error, which would be lost with the game's screen.
	process.prependListener('uncaughtException', () => ifTerminalLives(leave));
	const hangUp = (): void => dieOf('SIGHUP');
	stdout.on('error', hangUp);
	// Node's own event is silent when a terminal has shrunk and grown back, though the picture is spoilt.
	process.on('SIGWINCH', () => handlers.onResize(...ttySize()));
	take();
	const decode = textDecoder();
	stdin.on('data', (bytes: Buffer) => handlers.onData(decode(bytes)));
	stdin.on('error', hangUp).on('end', hangUp);

	return {
		write: bytes => {
			if (isOurs) stdout.write(bytes);
		},
		// The whole process group, as Ctrl+Z does: under npm, stopping only ourselves would hang the shell.
		suspend: () => stop(0),
		quit: () => process.exit(0),
	};
}
