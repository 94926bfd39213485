import {setImmediate as nextTurn} from 'node:timers/promises';
import xterm from '@xterm/headless';
import chalk from 'chalk';
import {render} from 'ink';
import {finishOf} from '../../source/components/look.js';
import {rectangleOf} from '../../source/components/stage.js';
import {App} from '../../source/screens/app.js';
import {Display} from '../../source/terminal/display.js';
import {WidgetInput} from '../../source/terminal/widget-input.js';

async function mounted(store) {
	chalk.level = 2;
	const {width, height} = store.getState().terminal;
	let bytes = '';
	const send = (more: string) => {
		bytes += more;
	};
	const display = new Display(send, () => finishOf(store.getState()));
	display.reset(width, height);
	const stage = {store, display, targets: new Set()};
	const errors = [];
	const options = {stdout: display, stdin: new WidgetInput(), debug: true, patchConsole: false};
	const ink = render(<App stage={stage} onError={error => errors.push(error)} />, options);
	/** What has been written since the last call. */
	const written = async () => {
		await nextTurn();
		await nextTurn();
		if (errors.length > 0) throw errors[0];
		const fresh = bytes;
		bytes = '';
		return fresh;
	};
	return {stage, ink, written};
}

/** How many bytes each of these keys makes the app write. */
export async function bytesPerKey(app, keys: string[]) {
	const {stage, ink, written} = await mounted(app.store);
	await written();
	const counts = [];
	for (const key of keys) {
		app.press(key);
		stage.display.refresh();
		counts.push(Buffer.byteLength(await written()));
	}
	ink.unmount();
	return counts;
}

/** The app's present screen as a terminal would show it, with the boxes that take taps. */
export async function shown({store}) {
	const {width, height} = store.getState().terminal;
	const {stage, ink, written} = await mounted(store);
	const painted = `\u001B[?7l${await written()}`;
	const boxes = [...stage.targets]
		.filter(({target}) => target.current.onPress)
		.map(({box}) => rectangleOf(box.current));
	ink.unmount();

	const screen = new xterm.Terminal({cols: width, rows: height, allowProposedApi: true});
	await new Promise(resolve => screen.write(painted, resolve));
	const rows = Array.from({length: height}, (_, y) => screen.buffer.active.getLine(y));
	return {
		bytes: painted,
		boxes,
		text: rows.map(row => row.translateToString()).join('\n'),
		cells: rows.flatMap(row => Array.from({length: width}, (_, x) => row.getCell(x))),
	};
}
