import './modes.js';
import {setImmediate as nextTurn} from 'node:timers/promises';
import xterm from '@xterm/headless';
import {mount} from '../../source/commands/mount.js';
import {contrast} from '../../source/terminal/colours.js';
import {inkOf, paperOf, type Surface} from '../../source/terminal/surface.js';
import {loadScreens} from '../../source/ui/screens/layouts.js';
import {rectangleOf} from '../../source/ui/stage.js';

await loadScreens();

const boxesOn = ({targets}) =>
	[...targets].filter(({target}) => target.current.onPress).map(({box}) => rectangleOf(box.current));

/** The screens of a store, mounted as the game mounts them. */
export function mounted(store) {
	let bytes = '';
	const errors = [];
	const send = (more: string) => {
		bytes += more;
	};
	const screens = mount(store, send, error => errors.push(error));
	/** What has been written since the last call. */
	const written = async () => {
		await nextTurn();
		await nextTurn();
		if (errors.length > 0) throw errors[0];
		const fresh = bytes;
		bytes = '';
		return fresh;
	};
	return {...screens, written};
}

/** How many bytes each of these keys makes the app write. */
export async function bytesPerKey(app, keys: string[]) {
	const {unmount, written} = mounted(app.store);
	await written();
	const counts = [];
	for (const key of keys) {
		app.press(key);
		counts.push(Buffer.byteLength(await written()));
	}
	unmount();
	return counts;
}

/** The app's present screen as it is handed to the frame writer, which is much quicker than a terminal. */
export async function drawn({store}) {
	const {stage, unmount, written} = mounted(store);
	let surface: Surface;
	await written();
	stage.display.layers.add(painted => {
		surface = painted;
	});
	stage.display.refresh();
	await written();
	const boxes = boxesOn(stage);
	unmount();
	const {width, height, glyphs} = surface;
	const lines = Array.from({length: height}, (_, y) =>
		String.fromCodePoint(...glyphs.subarray(y * width, (y + 1) * width)),
	);
	return {...surface, lines, text: lines.join('\n'), boxes};
}

/** The app's present screen as a terminal would show it, with the boxes that take taps. */
export async function shown({store}) {
	const {width, height} = store.getState().terminal;
	const {stage, unmount, written} = mounted(store);
	const painted = `\u001B[?7l${await written()}`;
	const boxes = boxesOn(stage);
	unmount();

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

/** The letters and digits of a drawn screen that lack the theme's contrast, other than those of its walls. */
export function illegible({glyphs, styles}, theme, scenery = '') {
	const faults = [...styles].flatMap((style, at) => {
		const glyph = String.fromCodePoint(glyphs[at]);
		const ratio = contrast(inkOf(style) || theme.tones.white, paperOf(style) || theme.paper);
		return /\w/.test(glyph) && !scenery.includes(glyph) && ratio < theme.leastContrast
			? [`${theme.id}: ${glyph} ${ratio}`]
			: [];
	});
	return [...new Set(faults)];
}

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The targets of a drawn screen that run off it, or into one another. */
export function misplaced({boxes, width, height}) {
	const isOff = box => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height;
	return boxes.filter(box => isOff(box) || boxes.some(other => other !== box && overlap(box, other)));
}
