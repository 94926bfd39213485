import {setImmediate as nextTurn} from 'node:timers/promises';
import xterm from '@xterm/headless';
import chalk from 'chalk';
import {render} from 'ink';
import {finishOf} from '../../source/components/look.js';
import {rectangleOf} from '../../source/components/stage.js';
import {App} from '../../source/screens/app.js';
import {Display} from '../../source/terminal/display.js';
import {WidgetInput} from '../../source/terminal/widget-input.js';

/** The app's present screen as a terminal would show it, with the boxes that take taps. */
export async function shown({store}) {
	chalk.level = 2;
	const {width, height} = store.getState().terminal;
	let bytes = '\u001B[?7l';
	const send = (more: string) => {
		bytes += more;
	};
	const display = new Display(send, () => finishOf(store.getState()));
	display.reset(width, height);
	const stage = {store, display, targets: new Set()};
	const errors = [];
	const options = {stdout: display, stdin: new WidgetInput(), debug: true, patchConsole: false};
	const ink = render(<App stage={stage} onError={error => errors.push(error)} />, options);
	await nextTurn();
	await nextTurn();
	const boxes = [...stage.targets]
		.filter(({target}) => target.current.onPress)
		.map(({box}) => rectangleOf(box.current));
	const painted = bytes;
	ink.unmount();
	if (errors.length > 0) throw errors[0];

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
