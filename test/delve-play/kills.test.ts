import {afterEach, expect, test} from 'vitest';
import {folderIn} from '../faults/trials.js';
import {testApp} from '../support/app.js';
import {cleanUp, scratchFolder, Terminal} from '../support/terminal.js';
import {inShop} from './scenes.js';

afterEach(cleanUp);

/** Launches in line mode, types each line once the one before is answered, and is killed with no time to save. */
async function killedAfter(home: string, ...exchanges: [line: string, answer: RegExp][]) {
	const terminal = new Terminal(['delve', '--plain'], {home, columns: 200, rows: 100});
	await terminal.until('Press Enter');
	for (const [line, answer] of exchanges) {
		terminal.send(`${line}\r`);
		await terminal.until(answer);
	}
	const text = terminal.text();
	await terminal.kill('SIGKILL');
	return text;
}

test('a kill in a shop gives no gold back, and lays out no other wares', async () => {
	const home = scratchFolder();
	inShop(testApp({folder: folderIn(home)}), 99)
		.do({type: 'suspend'})
		.storage.close();
	const bought = await killedAfter(home, ['', /buy 2: /], ['buy 1', /You take[\s\S]*buy 2: /]);
	const [gold] = bought.match(/Gold \d+/g).slice(-1);
	const [, second] = /You take[\s\S]*^buy 2: (.*?),/m.exec(bought);
	expect(gold).not.toBe('Gold 99');

	const resumed = await killedAfter(home, ['', /buy 2: /]);
	expect(resumed).toContain(gold);
	expect(resumed).toContain(`buy 2: ${second},`);
});
