import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, describe, expect, test} from 'vitest';
import * as engine from '../../source/engine.js';
import {gameFrom, readContent} from '../../source/formats/index.js';
import {Storage} from '../../source/storage/storage.js';
import {cleanUp} from '../support/terminal.js';
import {expectTrace, pinned, storedHome} from './pins.js';
import {gameTrace, runTrace} from './trace.js';

const today = '2030-01-15';
const {plays, replays, save} = pinned('pins/stored');
const storageIn = (home: string) => new Storage(path.join(home, 'minedelve'));

function written(home: string, file: string) {
	const {version: _, ...parts} = pinned(`stored/${home}/minedelve/${file}`);
	return parts;
}

afterEach(cleanUp);

describe.each(plays)('a session with $name', ({name, moves, digests}) => {
	const goOn = ({game, run}) => (game ? gameTrace(engine, game, moves) : runTrace(engine, run, moves));

	test('opens with every field, and plays on as it did', () => {
		const storage = storageIn(storedHome(name));
		const {shelf} = storage.load(today);
		expect(shelf).toMatchObject(written(name, 'session').plays);
		expect(storage.notices).toEqual([]);
		expectTrace(goOn(shelf[0]), digests);
	});

	test('is still the same after it has been saved again', () => {
		const home = storedHome(name);
		const first = storageIn(home);
		const [play] = first.load(today).shelf;
		first.keep(play, play.revision, today);
		first.close();
		const second = storageIn(home);
		const {shelf} = second.load(today);
		expect(shelf).toMatchObject(written(name, 'session').plays);
		expect(second.notices).toEqual([]);
		expectTrace(goOn(shelf[0]), digests);
	});
});

test('records and settings open with every field, and nothing is set aside', () => {
	const home = storedHome('records');
	const storage = storageIn(home);
	expect(storage.load(today).records).toMatchObject(written('records', 'records'));
	const {lessonsOffered: _, ...settings} = written('records', 'settings');
	expect(storage.settings()).toMatchObject({...settings, lessonsHad: []});
	expect(storage.notices).toEqual([]);
	expect(readdirSync(path.join(home, 'minedelve')).filter(name => name.includes('damaged'))).toEqual([]);
});

test.each(replays)('replay $id opens with every move', ({id, replay}) => {
	expect(storageIn(storedHome('records')).replay(id)).toMatchObject(replay);
});

test('a saved game opens with every field, and plays on as it did', () => {
	const game = gameFrom(readContent(readFileSync(path.join(storedHome('game'), 'saved_game.txt'))), save.game.id);
	expect(game).toMatchObject(save.game);
	expectTrace(gameTrace(engine, game, save.moves), save.digests);
});
