import chalk from 'chalk';
import {render} from 'ink';
import type {Store} from '../app/store.js';
import {calmWatcher} from '../terminal/calm.js';
import {Display} from '../terminal/display.js';
import type {Input} from '../terminal/input-decoder.js';
import {WidgetInput} from '../terminal/widget-input.js';
import {finishOf} from '../ui/look.js';
import {App} from '../ui/screens/app.js';
import {inputRouter} from '../ui/screens/input-router.js';
import type {Stage} from '../ui/stage.js';

type Mounted = {
	readonly stage: Stage;
	readonly route: (input: Input) => void;
	readonly unmount: () => void;
};

/** Puts a store's screens on a display that sends its bytes here. */
export function mount(store: Store, send: (bytes: string) => void, onError: (error: unknown) => void): Mounted {
	const display = new Display(send, () => finishOf(store.getState()));
	const {width, height} = store.getState().terminal;
	display.reset(width, height);
	const calm = calmWatcher(() => display.frames);
	const stopRefreshing = store.subscribe(() => {
		calm.stir();
		display.refresh();
	});

	const stage: Stage = {store, display, targets: new Set()};
	const widgets = new WidgetInput();
	const app = <App stage={stage} onError={onError} />;
	// Ink always writes true colour to the display, which fits it to the terminal.
	chalk.level = 3;
	const ink = render(app, {
		stdout: display as unknown as NodeJS.WriteStream,
		stdin: widgets as unknown as NodeJS.ReadStream,
		// Whole frames at once, whatever CI or a screen reader's variable says.
		debug: true,
		isScreenReaderEnabled: false,
		patchConsole: false,
		exitOnCtrlC: false,
	});

	// Rendering the same element again does only what React has pending. The second time is for what effects have set.
	const catchUp = (): void => {
		const wasCalm = calm.isCalm();
		// A widget is about to hear a key, and one input can send it several.
		calm.stir();
		// Each costs Ink a whole frame, even with nothing pending.
		if (wasCalm) return;
		ink.rerender(app);
		ink.rerender(app);
	};
	const unmount = (): void => {
		stopRefreshing();
		calm.stop();
		ink.unmount();
	};
	const router = inputRouter(stage, widgets, catchUp);
	const route = (input: Input): void => {
		router(input);
		calm.stir();
	};
	return {stage, route, unmount};
}
