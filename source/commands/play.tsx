import {setImmediate as nextTurn} from 'node:timers/promises';
import {threadRunner} from '../app/jobs/thread-runner.js';
import {mayRepeat} from '../app/keys/repeating.js';
import type {Store} from '../app/store.js';
import {nextTickIn} from '../app/timing.js';
import {hurry} from '../cli/hurry.js';
import {loadEverything} from '../modes/list.js';
import {Storage} from '../storage/storage.js';
import {type Copied, copyText} from '../terminal/clipboard.js';
import {bell, vibrator} from '../terminal/feedback.js';
import {heldKeyFilter} from '../terminal/held-keys.js';
import type {Input} from '../terminal/input-decoder.js';
import {inputReader} from '../terminal/input-reader.js';
import {startThread} from '../terminal/thread.js';
import {openTty, type Tty, ttySize} from '../terminal/tty.js';
import {layoutOf, loadScreens} from '../ui/screens/layouts.js';
import {launchStore, type PlayRequest} from './launch.js';
import {mount} from './mount.js';

/** Keeps one timer, for the next moment at which the screen changes by itself. */
function keepTicking(store: Store): void {
	let timer: NodeJS.Timeout | undefined;
	let dueAt: number | undefined;
	const tick = (): void => {
		dueAt = undefined;
		store.dispatch({type: 'tick'});
	};
	const rearm = (): void => {
		const state = store.getState();
		const wait = nextTickIn(state);
		const wanted = wait === undefined ? undefined : Math.round(state.now + wait);
		if (wanted === dueAt) return;
		dueAt = wanted;
		clearTimeout(timer);
		// A timer can fire a hair early, which would cost a second tick.
		if (wait !== undefined) timer = setTimeout(tick, Math.ceil(wait) + 1);
	};
	store.subscribe(rearm);
	rearm();
}

const roomyBytes = 115 * 2 ** 20;

/**
 * Left alone, V8 lets garbage pile up to twice what the game uses. It is told otherwise only once the process has grown,
 * because from then on it refuses the code cache of whatever has yet to load.
 */
function keepHeapSmall(store: Store): void {
	let changes = 0;
	const stop = store.subscribe(() => {
		if (++changes % 20 > 0 || process.memoryUsage.rss() < roomyBytes) return;
		stop();
		void import('node:v8').then(v8 => v8.setFlagsFromString('--optimize-for-size'));
	});
}

/** Plays on the whole screen until the player quits, which ends the process. */
export async function runPlay(request: PlayRequest): Promise<void> {
	const storage = Storage.ofPlayer();
	const copied = new Set<string>();
	const outlets = {
		ring: () => tty.write(bell),
		vibrate: vibrator(),
		copy(text: string, tell: (copied: Copied) => void): void {
			copied.add(text);
			void copyText(text, tty.write, tell);
		},
		quit: () => tty.quit(),
	};
	const [columns, rows] = ttySize();
	let onLoaded = (): void => {};
	const loaded = new Promise<void>(resolve => {
		onLoaded = resolve;
	});
	const store = launchStore(
		{...request, asksFirst: true},
		storage,
		outlets,
		{width: columns, height: rows},
		threadRunner(startThread, loaded),
	);
	await loadScreens(layoutOf(store.getState()));
	/** What comes between the first frame and the loading of the rest. */
	let early: Input[] | undefined = [];
	// These three are the terminal's, and mean the same on every screen. They wait too, so that no move before them is lost.
	const onInput = (input: Input): void => {
		const key = input.type === 'key' ? input.key : undefined;
		if (early) early.push(input);
		else if (key === 'ctrl+c') tty.quit();
		else if (key === 'ctrl+z') tty.suspend();
		else if (key === 'ctrl+l') stage.display.reset();
		else route(input);
	};
	const tty: Tty = openTty({
		onData: inputReader(heldKeyFilter(key => mayRepeat(store.getState(), key), onInput)),
		onResize(width, height) {
			stage.display.reset(width, height);
			store.dispatch({type: 'resize', size: {width, height}});
		},
		onSuspend: () => store.dispatch({type: 'suspend'}),
		onLeave() {
			store.dispatch({type: 'suspend'});
			const losses = storage.close();
			return [...storage.notices, ...losses, ...copied].map(line => `${line}\n`).join('');
		},
	});
	const {stage, route} = mount(store, tty.write, error => process.emit('uncaughtException', error as Error));
	await nextTurn();
	await loadEverything();
	await loadScreens();
	hurry(false);
	onLoaded();
	store.dispatch({type: 'modes-loaded'});
	const waiting = early;
	early = undefined;
	for (const input of waiting) onInput(input);
	keepTicking(store);
	keepHeapSmall(store);
}
