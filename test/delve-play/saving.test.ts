import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {Storage} from '../../source/storage/storage.js';
import {atStairs, digTrap, firstRun, fullSlots, inShop, playing, testApp, won} from './scenes.js';

function newFolder() {
	const folder = mkdtempSync(path.join(tmpdir(), 'minedelve-delve-'));
	onTestFinished(() => rmSync(folder, {recursive: true}));
	return folder;
}

test.each([
	['a choice of relics', app => playing(app, won(firstRun())), 'g 2 n e s w escape i i'],
	['a shop', app => inShop(app, 99, fullSlots), 'g 1 3 s 1 s 1'],
	['the stairs', app => atStairs(app, 99), '2 escape i i'],
])('in %s, whatever a screen is told of is on the disk already', (_, arrange, keys) => {
	const folder = newFolder();
	const app = arrange(testApp({folder}));
	const revisions = new Set();
	app.store.subscribe(() => {
		const [kept] = new Storage(folder).load(app.clock.today).shelf;
		expect(kept.run).toEqual(app.play.run);
		revisions.add(kept.revision);
	});
	app.press(keys);
	expect(revisions.size).toBeGreaterThanOrEqual(3);
});

test('a death is on the disk before it is shown, and a new launch finds only the grave', () => {
	const folder = newFolder();
	const app = playing(testApp({folder}), firstRun());
	let next: ReturnType<typeof testApp>;
	app.store.subscribe(() => {
		if (app.play.run.status === 'dead') next ??= testApp({folder});
	});
	digTrap(app);
	expect(next.state).toMatchObject({shelf: [], records: {duels: {graveyard: [{seed: 'first', depth: 1}]}}});
	expect(next.do({type: 'start-delve'}).dialog.title).toBe('Choose your hero');
});
