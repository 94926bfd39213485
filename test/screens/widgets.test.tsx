import {cleanup, render} from 'ink-testing-library';
import {afterEach, expect, test, vi} from 'vitest';
import {App} from '../../source/screens/app.js';
import {testApp} from '../support/app.js';
import {onBoard} from '../support/scenes.js';

afterEach(cleanup);

function rendered(app) {
	const errors = [];
	const ink = render(<App stage={{store: app.store, targets: new Set()}} onError={error => errors.push(error)} />);
	const shows = (words: string) => vi.waitFor(() => expect(ink.lastFrame()).toContain(words), {timeout: 10_000});
	const send = async (keys: string) => {
		ink.stdin.write(keys);
		for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
	};
	return {...ink, errors, shows, send};
}

test('the menu is worked by arrows and Enter', async () => {
	const app = testApp({settings: {lessonsOffered: true}}).do({type: 'menu'});
	const {shows, send} = rendered(app);
	await shows('❯ Dungeon');
	await send('\u001B[B');
	await shows('❯ Beginner');
	await send('\r');
	await shows('Mines 10');
});

test('the first menu offers the lessons, and later ones do not', async () => {
	const app = testApp().do({type: 'menu'});
	await rendered(app).shows('❯ How to play');
	await rendered(app.do({type: 'open', screen: 'help'}, {type: 'back'})).shows('❯ Dungeon');
});

test('the prompt takes a command, and the board shows its move', async () => {
	const app = onBoard(testApp(), '..*. .... *...').press('F');
	const {shows, send} = rendered(app);
	await shows('Command: F');
	for (const key of ['c', '1', '\r']) await send(key);
	await shows('Mines 1');
	await shows('[ F ]');
});

test('an error in a render is handed over, not swallowed', async () => {
	const app = testApp();
	const broken = {...app.store, getState: () => ({...app.state, stack: [{kind: 'menu'}], records: undefined})};
	const {errors} = rendered({store: broken});
	await vi.waitFor(() => expect(errors[0]).toBeInstanceOf(TypeError));
});
