import type {AppState} from '../app/app-state.js';
import {isClockRunning} from '../app/play/clock.js';
import {gameOf} from '../app/queries.js';
import {asciiJson, printLine} from '../cli/output.js';
import {Dialogue, type Host, type Listener} from '../lines/dialogue.js';
import {jsonLine} from '../lines/json.js';
import {lineSplitter} from '../lines/line-splitter.js';
import {ifPossible} from '../storage/folder.js';
import {Storage} from '../storage/storage.js';
import {writeAll} from '../terminal/blocking-io.js';
import {asciiText} from '../terminal/glyphs.js';
import {editedLines} from '../terminal/line-editor.js';
import {printable} from '../text/printable.js';
import {launchStore, type PlayRequest} from './launch.js';

const longestTimer = 2 ** 31 - 1;

const prompt = '> ';
const cutLine =
	'The terminal cut this line short. Save a long game ID in a file and open that, or run: minedelve --plain ID';

/** Where the terminal edits lines itself, Linux drops whatever lies beyond this, before any program sees it. */
function isCutByTerminal(line: string): boolean {
	return Buffer.byteLength(line) === 4095;
}

function isOnTerminal(): boolean {
	return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

function untilTimeIsUp(state: AppState): number | undefined {
	const game = gameOf(state);
	if (game?.setup.timeLimit === undefined || game.status !== 'playing' || !isClockRunning(state)) return undefined;
	return Math.min(longestTimer, Math.ceil(game.setup.timeLimit * 1000 - game.elapsed) + 1);
}

/** Keeps the game on every way out, and where the process is stopped. Returns how to die of a signal. */
function guard(dialogue: Dialogue, onResume: () => void, onLeave: () => void): (signal: NodeJS.Signals) => void {
	const raise = (signal: NodeJS.Signals): void => {
		dialogue.suspend();
		if (signal !== 'SIGTSTP') onLeave();
		if (process.stdin.isRaw) process.stdin.setRawMode(false);
		process.removeAllListeners(signal);
		process.kill(process.pid, signal);
	};
	const stop = (): void => {
		raise('SIGTSTP');
		// These lines run on `fg`.
		process.on('SIGTSTP', stop);
		dialogue.resume();
		onResume();
	};
	for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM', 'SIGQUIT'] as const) process.on(signal, () => raise(signal));
	process.on('SIGTSTP', stop).on('exit', () => dialogue.suspend());
	return raise;
}

export function dialogueFor(request: PlayRequest, storage: Storage, listener: Listener): Dialogue {
	const host: Host = {
		opening: request.opening,
		launch: (opening, outlets, terminal) => launchStore({...request, opening}, storage, outlets, terminal),
		storedReplay: id => storage.replay(id),
	};
	return new Dialogue(host, listener);
}

/** A dialogue whose game is kept, on a terminal, however the process ends. */
function keptDialogue(request: PlayRequest, listener: Listener, onResume: () => void): [Dialogue, hangUp: () => void] {
	const storage = isOnTerminal() ? Storage.ofPlayer() : new Storage(undefined);
	const dialogue = dialogueFor(request, storage, listener);
	const leave = (): void => {
		const {fd} = listener.isProgram ? process.stderr : process.stdout;
		for (const loss of storage.close()) ifPossible(() => writeAll(fd, `${loss}\n`));
	};
	const dieOf = guard(dialogue, onResume, leave);
	process.on('exit', leave);
	return [dialogue, () => dieOf('SIGHUP')];
}

function readLines(onLine: (line: string) => void, onEnd: () => void): void {
	const splitter = lineSplitter(onLine);
	const finish = (): void => {
		splitter.end();
		onEnd();
	};
	process.stdin.setEncoding('utf8').on('data', splitter.write).on('end', finish).on('error', finish);
}

/** One object at the start and one for each line, and never any other: a countdown that ends is told in the next. */
export function runJsonMode(request: PlayRequest): void {
	const listener = {isTerminal: isOnTerminal(), isProgram: true, columns: () => undefined};
	const [dialogue, hangUp] = keptDialogue(request, listener, () => {});
	const show = (said: readonly string[], before?: AppState): void => {
		printLine(asciiJson(jsonLine(dialogue.state, said, before)), hangUp);
		if (dialogue.isOver) process.exit(0);
	};
	show(dialogue.open());
	readLines(
		line => {
			const before = dialogue.state;
			show(dialogue.answer(line), before);
		},
		() => {
			dialogue.quit();
			process.exit(0);
		},
	);
}

/** Plays by lines of text until the player quits or the input ends, which ends the process. */
export function runLineMode(request: PlayRequest): void {
	const {stdout} = process;
	const isTerminal = isOnTerminal();
	const listener = {isTerminal, columns: () => stdout.columns || undefined};
	// On a dumb terminal readline cannot rub out a letter.
	const isEdited = isTerminal && process.env.TERM !== 'dumb';
	const [dialogue, hangUp] = keptDialogue(request, listener, () => {
		if (isEdited) process.stdin.setRawMode(true);
		show([]);
	});
	let timer: NodeJS.Timeout | undefined;

	function show(lines: readonly string[]): void {
		const {settings, capabilities} = dialogue.state;
		const text = lines.map(printable).join('\n');
		try {
			if (lines.length > 0) printLine(settings.ascii || !capabilities.unicode ? asciiText(text) : text, hangUp);
			if (dialogue.isOver) process.exit(0);
			if (isTerminal) writeAll(stdout.fd, prompt);
			else if (lines.length > 0) printLine('', hangUp);
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code !== 'EIO') throw error;
			hangUp();
		}
		clearTimeout(timer);
		const wait = untilTimeIsUp(dialogue.state);
		if (wait !== undefined) timer = setTimeout(() => interrupt(dialogue.wait()), wait);
	}

	/** Speaks while the prompt is still waiting on its line. */
	function interrupt(lines: readonly string[]): void {
		show(isTerminal ? ['', ...lines] : lines);
	}

	const quit = (): void => interrupt(dialogue.quit());
	// On a terminal, Ctrl+C is the key for quitting, as it is on the full screen.
	if (isTerminal) process.removeAllListeners('SIGINT').on('SIGINT', quit);
	if (isEdited) editedLines(prompt, line => show(dialogue.answer(line)), quit);
	else readLines(line => show(isTerminal && isCutByTerminal(line) ? [cutLine] : dialogue.answer(line)), quit);
	show(dialogue.open());
}
