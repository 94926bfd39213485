// test/fixtures holds what each release wrote. Add a folder at a release, and never edit an old one.
import {cpSync, mkdirSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import {afterEach, describe, expect, test} from 'vitest';
import {gameFrom, readContent} from '../../source/formats/index.js';
import {readJson, stamped} from '../../source/formats/json-file.js';
import {gamesPlayed} from '../../source/game/tallies.js';
import {playRun} from '../../source/modes/dungeon/rules/index.js';
import {parseFile} from '../../source/storage/parse-file.js';
import {subjectOf} from '../../source/storage/session.js';
import {Storage} from '../../source/storage/storage.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';
import {bytesIn, ended, gamePlay, keep, rewrite, today} from './plays.js';

afterEach(cleanUp);

const names = ['records', 'session', 'settings'];
const parsed = (folder, name) => JSON.parse(bytesIn(folder, name).toString());

function changeEveryFile(storage: Storage): void {
	storage.changeSettings({});
	keep(storage, ended(gamePlay('next')));
	storage.close();
}

describe('the files of release 1.0', () => {
	const source = 'test/fixtures/1.0/minedelve';
	const written = (name: string) => {
		const {version: _, lessonsOffered, ...parts} = parsed(source, name);
		return lessonsOffered ? {...parts, lessonsHad: ['dig']} : parts;
	};
	const copied = () => {
		const folder = scratchFolder();
		cpSync(source, folder, {recursive: true});
		return folder;
	};

	test('open whole, and reading alone changes nothing', () => {
		const folder = copied();
		const storage = new Storage(folder);
		const {records, shelf} = storage.load(today);
		expect(storage.settings()).toMatchObject(written('settings'));
		expect({records, shelf}).toMatchObject({records: written('records'), shelf: written('session').plays});
		const slots = shelf.map(play => `${subjectOf(play).daily ? 'daily ' : ''}${play.kind}`);
		expect(slots.sort()).toEqual(['daily game', 'daily run', 'game', 'run']);
		for (const {run} of shelf.filter(play => play.kind === 'run')) {
			expect(playRun(run, {type: 'abandon'}).refusal).toBeUndefined();
		}
		expect(records.classic.recent.map(({id}) => storage.replay(id).result === 'won')).toEqual(
			written('records').classic.recent.map(({won}) => won),
		);
		storage.close();
		expect(storage.notices).toEqual([]);
		expect(readdirSync(folder)).toEqual(readdirSync(source));
		for (const name of names) expect(bytesIn(folder, name)).toEqual(bytesIn(source, name));
	});

	test('take the present version at their first change, and each original is kept once', () => {
		const folder = copied();
		const storage = new Storage(folder);
		changeEveryFile(storage);
		storage.changeSettings({});
		expect(storage.notices).toEqual([]);
		expect(readdirSync(folder).filter(name => /original|damaged/.test(name))).toHaveLength(3);
		for (const name of names) {
			expect(parsed(folder, name).version).toBe(3);
			expect(bytesIn(folder, `${name}.original-1`)).toEqual(bytesIn(source, name));
		}
		const next = new Storage(folder);
		expect(next.settings()).toMatchObject(written('settings'));
		expect(next.load(today).shelf).toMatchObject(written('session').plays);
		expect(gamesPlayed(next.load(today).records.classic)).toBe(gamesPlayed(written('records').classic) + 1);
	});

	test('are not replaced while the original cannot be kept', () => {
		const folder = copied();
		const obstacle = path.join(folder, 'settings.original-1.json');
		mkdirSync(obstacle);
		const storage = new Storage(folder);
		storage.changeSettings({traps: 21});
		expect(bytesIn(folder, 'settings')).toEqual(bytesIn(source, 'settings'));
		rmSync(obstacle, {recursive: true});
		storage.close();
		expect(parsed(folder, 'settings')).toMatchObject({version: 3, traps: 21});
	});

	test('are salvaged when they are damaged', () => {
		const folder = copied();
		const damaged = rewrite(folder, 'session', text => text.slice(0, text.lastIndexOf('"kind"')));
		const storage = new Storage(folder);
		expect(storage.load(today).shelf).toMatchObject(written('session').plays.slice(0, -1));
		expect(storage.notices).toEqual([expect.stringContaining('session.damaged-1.json')]);
		expect(bytesIn(folder, 'session.damaged-1')).toEqual(damaged);
		expect(parsed(folder, 'session').version).toBe(3);
	});

	test('include a saved game that opens whole', () => {
		const bytes = readFileSync(path.join(source, '../saved_game.txt'));
		const {game} = JSON.parse(bytes.toString());
		expect(gameFrom(readContent(bytes), game.id)).toMatchObject({log: game.log, setup: game.setup});
	});
});

describe('a chain that changes the shape', () => {
	const renaming = (from, to) => file => {
		const {[from]: value, ...rest} = file;
		return from in file ? {...rest, [to]: value} : file;
	};

	test('takes stored files through each step from their own version on', () => {
		const format = {
			name: 'settings',
			migrations: [renaming('theme', 'colours'), renaming('colours', 'look')],
			schema: ({part}) => v.looseObject({look: part(v.string(), 'none')}),
		};
		const read = (text: string) => {
			const {value, health} = parseFile(format, text);
			return [value.look, health];
		};
		const released = readFileSync('test/fixtures/1.0/minedelve/settings.json', 'utf8');
		expect(read(released)).toEqual([JSON.parse(released).theme, 'older']);
		expect(read('{"version":2,"theme":"a"}')).toEqual(['none', 'older']);
		expect(read('{"version":2,"colours":"a"}')).toEqual(['a', 'older']);
		expect(read('{"version":3,"look":"a"}')).toEqual(['a', 'whole']);
		expect(read('{"version":4,"look":"a","theme":"b"}')).toEqual(['a', 'newer']);
		expect(read('{"theme":"a"}')).toEqual(['a', 'damaged']);
		expect(read('{"version":1.5,"theme":"a"}')).toEqual(['a', 'damaged']);
		expect(read('{"version":1,"theme":"a","sou')).toEqual(['a', 'broken']);
	});

	test.each([
		['saved_game.txt', 'game'],
		['minedelve/replays/5065xr830.json', 'log'],
	])('takes %s to the latest version, and refuses a later one', (name, key) => {
		const text = readFileSync(path.join('test/fixtures/1.0', name), 'utf8');
		const file = JSON.parse(text);
		const stamp = {format: file.format, migrations: [renaming(key, 'moved')]};
		const read = (json: string) => readJson(json, 'file', v.object({moved: v.unknown()}), stamp).moved;
		expect(read(text)).toEqual(file[key]);
		expect(read(JSON.stringify({...stamped(stamp), moved: 1, [key]: 2}))).toBe(1);
		expect(() => read(JSON.stringify({...file, version: 3}))).toThrow('this one reads version 2');
	});
});
