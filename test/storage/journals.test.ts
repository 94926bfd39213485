import {appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, describe, expect, test} from 'vitest';
import {modeNamed} from '../../source/app/registry.js';
import {keptRunReplays} from '../../source/modes/dungeon/records.js';
import {textOfJournal} from '../../source/storage/journal-file.js';
import {registerStored, storedParts} from '../../source/storage/registry.js';
import {idOf} from '../../source/storage/session.js';
import {Storage} from '../../source/storage/storage.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';
import {bytesIn, ended, framed, gamePlay, keep, rewrite, runPlay, today} from './plays.js';

afterEach(cleanUp);

const textOf = play => textOfJournal(play.frames);
const shelfIn = folder => new Storage(folder).load(today).shelf;

/** A run after three moves, the same run after each of the next few, and a folder that holds the first. */
function begun() {
	const folder = scratchFolder();
	const storage = new Storage(folder);
	const plays = [3, 4, 5, 6].map(moves => framed(runPlay('a', moves)));
	keep(storage, plays[0]);
	return {folder, storage, plays, log: path.join(folder, 'session.moves/a.log')};
}

test("a run's frames are kept beside the session, and a move only adds to them", () => {
	const {folder, storage, plays, log} = begun();
	expect(shelfIn(folder)[0].run).toEqual(plays[0].run);
	expect(textOf(shelfIn(folder)[0])).toBe(textOf(plays[0]));
	expect(bytesIn(folder, 'session').toString()).not.toContain('whole');
	const scribble = '#'.repeat(textOf(plays[0]).length);
	writeFileSync(log, scribble);
	keep(storage, plays[1]);
	expect(readFileSync(log, 'utf8')).toBe(scribble + textOf(plays[1]).slice(scribble.length));
	expect(textOf(plays[1]).length).toBeGreaterThan(scribble.length);
});

test('what a kill left beyond the last saved move is ignored, and then replaced', () => {
	const {folder, plays, log} = begun();
	appendFileSync(log, 'a move that the session never took, and half of anoth');
	const next = new Storage(folder);
	expect(next.load(today).shelf[0].run).toEqual(plays[0].run);
	keep(next, plays[1]);
	expect(readFileSync(log, 'utf8')).toBe(textOf(plays[1]));
});

test('copies that take turns keep one log, and a stale move stays out of it', () => {
	const {folder, storage, plays, log} = begun();
	const other = new Storage(folder);
	other.load(today);
	keep(storage, plays[1]);
	const stale = {...plays[1], frames: {earlier: plays[0].frames, text: 'stale\n'}};
	expect(keep(other, stale).latest.run).toEqual(plays[1].run);
	keep(other, plays[2]);
	keep(storage, plays[3]);
	expect(readFileSync(log, 'utf8')).toBe(textOf(plays[3]));
	expect(other.load(today).shelf[0].run).toEqual(plays[3].run);
});

test.each([
	['missing', log => rmSync(log)],
	['cut short', log => truncateSync(log, 3)],
	['changed', log => writeFileSync(log, readFileSync(log).reverse())],
	['marked wrongly', (_, folder) => rewrite(folder, 'session', text => text.replace('"bytes":', '"bytes":-'))],
	['marked as huge', (_, folder) => rewrite(folder, 'session', text => text.replace('"bytes":', '"bytes":999999999'))],
])('a log that is %s costs the replay, and not the run', (_, harm) => {
	const {folder, plays, log} = begun();
	harm(log, folder);
	const next = new Storage(folder);
	const [play] = next.load(today).shelf;
	expect([play.run, play.frames]).toEqual([plays[0].run, undefined]);
	keep(next, ended(play));
	expect(next.load(today).records).toMatchObject({dungeon: {runs: 1}});
	expect(() => next.replay('a')).toThrow('is gone');
	expect(next.notices).toEqual([]);
});

test('a log that cannot be written stops no save, and is written whole once it can be', () => {
	const {folder, storage, plays, log} = begun();
	rmSync(log);
	mkdirSync(log);
	keep(storage, plays[1]);
	expect(shelfIn(folder)[0].run).toEqual(plays[1].run);
	rmSync(log, {recursive: true});
	keep(storage, plays[2]);
	expect(textOf(shelfIn(folder)[0])).toBe(textOf(plays[2]));
});

test('a run that ends leaves a replay in place of its journal, and only the latest are kept', () => {
	const {folder, storage, plays} = begun();
	const end = ended(plays[0]);
	keep(storage, end);
	expect(new Storage(folder).replay('a').frames).toHaveLength(4);
	expect(readdirSync(path.join(folder, 'session.moves'))).toEqual([]);
	for (let index = 0; index < keptRunReplays; index++) keep(storage, {...end, run: {...end.run, id: `b${index}`}});
	expect(readdirSync(path.join(folder, 'replays'))).toHaveLength(keptRunReplays);
	expect(() => storage.replay('a')).toThrow('is gone');
	expect(storage.replay('b0').frames).toHaveLength(4);
});

test("beside a newer session, the newer one's log is left alone", () => {
	const {folder, plays, log} = begun();
	rewrite(folder, 'session', text => text.replace('"version":3', '"version":4'));
	const next = new Storage(folder);
	next.load(today);
	keep(next, plays[1]);
	expect(shelfIn(folder)[0].run).toEqual(plays[1].run);
	expect(readFileSync(log, 'utf8')).toBe(textOf(plays[0]));
});

describe('with only classic loaded', () => {
	const everything = storedParts();
	const {play, records} = modeNamed('classic');
	const launchIn = folder => {
		registerStored({kinds: [play.stored], sections: records, isComplete: false});
		return new Storage(folder);
	};
	afterEach(() => registerStored(everything));

	test('a run is carried along unread, with its journal, until the rest is loaded', () => {
		const {folder, plays} = begun();
		const classic = launchIn(folder);
		expect(classic.load(today).shelf).toEqual([]);
		keep(classic, gamePlay('b'));
		registerStored(everything);
		expect(shelfIn(folder)[1].run).toEqual(plays[0].run);
		const {shelf} = classic.load(today);
		expect([shelf.map(idOf), shelf[1].run]).toEqual([['b', 'a'], plays[0].run]);
	});

	test('damage in an unread run is found when the rest is loaded', () => {
		const {folder} = begun();
		rewrite(folder, 'session', text => text.replace('"hearts":', '"hearts":-'));
		const classic = launchIn(folder);
		classic.load(today);
		keep(classic, gamePlay('b'));
		expect(classic.notices).toEqual([]);
		registerStored(everything);
		expect(classic.load(today).shelf.map(idOf)).toEqual(['b']);
		expect(bytesIn(folder, 'session.damaged-1').toString()).toContain('"hearts":-');
	});

	test("a game that is counted leaves the other modes' records as they were", () => {
		const {folder} = begun();
		keep(new Storage(folder), ended(runPlay('c')));
		const classic = launchIn(folder);
		classic.load(today);
		const game = gamePlay('b');
		keep(classic, {...game, game: {...game.game, status: 'abandoned'}});
		registerStored(everything);
		for (const storage of [classic, new Storage(folder)]) {
			expect(storage.load(today).records).toMatchObject({dungeon: {runs: 1}, counted: ['b', 'c']});
			expect(storage.notices).toEqual([]);
		}
	});

	test('a fresh install gets the empty records of the rest', () => {
		const storage = launchIn(undefined);
		expect(storage.load(today).records.dungeon).toBeUndefined();
		registerStored(everything);
		expect(storage.load(today).records.dungeon.runs).toBe(0);
	});
});
