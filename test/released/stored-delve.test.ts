import {notebooksIn} from '../../source/modes/coach/state/notebooks.js';
// The build at ecdb568 wrote everything under test/fixtures/1.0-delve. None of it is ever recorded again or edited.

import {cpSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {runReplayOf} from '../../source/storage/frames.js';
import {Storage} from '../../source/storage/storage.js';
import {today} from '../storage/plays.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';

afterEach(cleanUp);

function opened(home = '') {
	const source = path.join('test/fixtures/1.0-delve', home, 'minedelve');
	const folder = scratchFolder();
	cpSync(source, folder, {recursive: true});
	const storage = new Storage(folder);
	const written = (name: string) => {
		const {version: _, ...parts} = JSON.parse(readFileSync(path.join(source, `${name}.json`), 'utf8'));
		return parts;
	};
	return {folder, storage, written, ...storage.load(today)};
}

test.each(['hall', 'lair', 'vault', 'shop', 'hydra', 'relics'])('a living delve opens whole: %s', name => {
	const {storage, shelf, written} = opened(`stored/${name}`);
	expect(shelf).toMatchObject(written('session').plays.map(({run}) => ({run})));
	expect(runReplayOf(shelf[0]).log.moves).toMatch(/^act take/);
	expect(storage.notices).toEqual([]);
});

test('a game, a room and a dungeon run open whole, with the records, settings and notebooks', () => {
	const {storage, shelf, records, written} = opened();
	expect(shelf.map(({kind}) => kind)).toEqual(['game', 'run', 'room']);
	expect(shelf).toMatchObject(written('session').plays.map(({journal: _, ...play}) => play));
	const {runReplays: _, ...kept} = written('records');
	expect(records).toMatchObject(kept);
	expect(storage.settings()).toMatchObject(written('settings'));
	expect(
		notebooksIn(storage)
			.games.read()
			.map(({type}) => type),
	).toEqual(['game', 'review', 'game', 'review']);
	expect(
		notebooksIn(storage)
			.drills.read()
			.map(({type}) => type),
	).toEqual(['card', 'try']);
	expect(storage.notices).toEqual([]);
});

test('every replay opens', () => {
	const {storage, records} = opened();
	expect(records.classic.recent.map(({id}) => storage.replay(id).result)).toEqual(['lost', 'won']);
	const named = [...records.dungeon.graveyard.map(({replay}) => replay), ...records.delveReplays.map(({id}) => id)];
	const seeds = [...records.dungeon.graveyard, ...records.delve.graveyard].map(({seed}) => seed);
	expect(named.map(id => storage.replay(id).log.start.seed)).toEqual(seeds);
	expect(seeds).toHaveLength(6);
});
