import chalk from 'chalk';
import {render} from 'ink';
import {finishOf} from '../components/look.js';
import type {Stage} from '../components/stage.js';
import {App} from '../screens/app.js';
import {inputRouter} from '../screens/input-router.js';
import {threadRunner} from '../state/jobs/thread-runner.js';
import type {Store} from '../state/store.js';
import {nextTickIn} from '../state/timing.js';
import {Storage} from '../storage/storage.js';
import {Display} from '../terminal/display.js';
import {bell, clipboardCode, vibrator} from '../terminal/feedback.js';
import type {Input} from '../terminal/input-decoder.js';
import {inputReader} from '../terminal/input-reader.js';
import {startThread} from '../terminal/thread.js';
import {openTty, type Tty, ttySize} from '../terminal/tty.js';
import {WidgetInput} from '../terminal/widget-input.js';
import {launchStore, type PlayRequest} from './launch.js';

/** Keeps one timer, for the next moment at which the screen changes by itself. */
function keepTicking(store: Store): void {
	let timer: NodeJS.Timeout | undefined;
	const rearm = (): void => {
		clearTimeout(timer);
		const wait = nextTickIn(store.getState());
		// A timer can fire a hair early, which would cost a second tick.
		if (wait !== undefined) timer = setTimeout(() => store.dispatch({type: 'tick'}), Math.ceil(wait) + 1);
	};
	store.subscribe(rearm);
	rearm();
}

/** Left alone, V8 lets garbage pile up to twice what the game uses. It is told otherwise once the launch is over. */
function keepHeapSmall(): void {
	setTimeout(async () => (await import('node:v8')).setFlagsFromString('--optimize-for-size'), 500).unref();
}

/** Plays on the whole screen until the player quits, which ends the process. */
export function runPlay(request: PlayRequest): void {
	const storage = Storage.ofPlayer();
	const copied = new Set<string>();
	let tty: Tty;
	const outlets = {
		ring: () => tty.write(bell),
		vibrate: vibrator(),
		copy(text: string): void {
			copied.add(text);
			tty.write(clipboardCode(text));
		},
		quit: () => tty.quit(),
	};
	const [columns, rows] = ttySize();
	const store = launchStore(request, storage, outlets, {width: columns, height: rows}, threadRunner(startThread));
	const display = new Display(
		bytes => tty.write(bytes),
		() => finishOf(store.getState()),
	);
	const stage: Stage = {store, display, targets: new Set()};
	const widgets = new WidgetInput();

	// These three are the terminal's, and mean the same on every screen.
	const route = inputRouter(stage, widgets, {
		'ctrl+c': () => tty.quit(),
		'ctrl+z': () => tty.suspend(),
		'ctrl+l': () => display.reset(),
	});
	tty = openTty({
		onData: inputReader((inputs: readonly Input[]) => void route(inputs)),
		onResize(width, height) {
			display.reset(width, height);
			store.dispatch({type: 'resize', size: {width, height}});
		},
		onSuspend: () => store.dispatch({type: 'suspend'}),
		onLeave() {
			store.dispatch({type: 'suspend'});
			storage.close();
			return [...storage.notices, ...copied].map(line => `${line}\n`).join('');
		},
	});

	// Ink always writes 256 colours to the display, which fits them to the terminal.
	chalk.level = 2;
	display.reset(columns, rows);
	store.subscribe(() => display.refresh());
	render(<App stage={stage} onError={tty.fail} />, {
		stdout: display as unknown as NodeJS.WriteStream,
		stdin: widgets as unknown as NodeJS.ReadStream,
		// Whole frames at once, whatever CI or a screen reader's variable says.
		debug: true,
		isScreenReaderEnabled: false,
		patchConsole: false,
		exitOnCtrlC: false,
	});
	keepTicking(store);
	keepHeapSmall();
}
