import xterm from '@xterm/headless';
import {render} from 'ink-testing-library';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Display} from '../../source/terminal/display.js';
import {decodeInput} from '../../source/terminal/input-decoder.js';
import {finishOf} from '../../source/ui/look.js';
import {App} from '../../source/ui/screens/app.js';
import {testApp} from '../support/app.js';
import {onBoard} from '../support/scenes.js';
import {mounted} from '../support/stage.js';

const [down, right, left] = ['B', 'C', 'D'].map(letter => `\u001B[${letter}`);

/** Returns a function that sends bytes in one burst, and gives the screen after them. */
function played({store}) {
	const {route, written, unmount} = mounted(store);
	onTestFinished(unmount);
	const {width: cols, height: rows} = store.getState().terminal;
	const screen = new xterm.Terminal({cols, rows, allowProposedApi: true});
	return async (bytes = '') => {
		for (const input of decodeInput(bytes).inputs) route(input);
		const painted = `\u001B[?7l${await written()}${await written()}`;
		await new Promise(resolve => screen.write(painted, resolve));
		return Array.from({length: rows}, (_, y) => screen.buffer.active.getLine(y).translateToString()).join('\n');
	};
}

const menu = (size = {}) => testApp({...size, settings: {pointer: 'mouse'}}).do({type: 'menu'});
const highlighted = (screen: string) => /❯ (\w+)/.exec(screen)?.[1];

test('the menu is worked by arrows and Enter', async () => {
	const send = played(menu());
	expect(highlighted(await send())).toBe('Start');
	expect(highlighted(await send(down + down + down))).toBe('Classic');
	expect(highlighted(await send('\r'))).toBe('Beginner');
	expect(await send('\r')).toContain('Mines 10');
});

test('each key of a burst meets the list as the key before left it', async () => {
	expect(await played(menu())(`${down}${right}${left}${down}${down}\r${down}${down}\r`)).toContain('Mines 99');
});

test('a step sideways keeps the row, and the arrows go on from there', async () => {
	const send = played(menu({columns: 100, rows: 40}));
	const rowOf = (screen: string) => screen.split('\n').findIndex(line => line.includes('❯'));
	const before = await send(down);
	const after = await send(right);
	expect(highlighted(after)).toBe('Classic');
	expect(rowOf(after)).toBe(rowOf(before));
	expect(highlighted(await send(right))).toBe('Daily');
	expect(highlighted(await send(down + left + left))).toBe('Delve');
});

test('the prompt opens, is edited and takes a command in one burst, and the board shows its move', async () => {
	const screen = await played(onBoard(testApp(), '..*. .... *...'))('Fd\u007Fc1\r');
	expect(screen).toContain('Mines 1');
	expect(screen).toContain('[ F ]');
});

test('an error in a render is handed over, not swallowed', async () => {
	const app = menu();
	const store = {...app.store, getState: () => ({...app.state, records: undefined})};
	const display = new Display(vi.fn(), () => finishOf(app.state));
	const onError = vi.fn();
	onTestFinished(render(<App stage={{store, display, targets: new Set()}} onError={onError} />).unmount);
	await vi.waitFor(() => expect(onError).toHaveBeenCalledWith(expect.any(TypeError)));
});

test('a step sideways from the last column goes round to the first', async () => {
	const send = played(menu({columns: 100, rows: 40}));
	const first = highlighted(await send(down));
	expect(highlighted(await send(left))).toBe('Daily');
	expect(highlighted(await send(right))).toBe(first);
});

test('a list that is too long for the screen turns its pages as the highlight passes their ends', async () => {
	const entries = Array.from({length: 40}, (_, at) => ({
		label: `Entry${at}`,
		action: {type: 'say', text: `Took ${at}`},
	}));
	const app = menu({columns: 40, rows: 20}).do({type: 'other-buttons', entries});
	const send = played(app);
	expect(await send()).toContain('NEXT 1/2');
	const last = await send('\u001B[A\u001B[A');
	expect(last).toContain('NEXT 2/2');
	expect(highlighted(last)).toBe('Entry39');
	await send('\r');
	expect(app.said).toBe('Took 39');
});
