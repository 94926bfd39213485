import {appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {keptRunReplays} from '../../source/storage/sections/run-replays.js';
import {idOf} from '../../source/storage/session.js';
import {Storage} from '../../source/storage/storage.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';
import {bytesIn, ended, gamePlay, keep, rewrite, runPlay, today} from './plays.js';

afterEach(cleanUp);

const shelfIn = folder => new Storage(folder).load(today).shelf;

/** A run after three moves, the same run after each of the next few, and a folder that holds the first. */
function begun() {
	const folder = scratchFolder();
	const storage = new Storage(folder);
	const plays = [3, 4, 5, 6].map(moves => runPlay('a', moves));
	keep(storage, plays[0]);
	return {folder, storage, plays, log: path.join(folder, 'session.moves/a.log')};
}

test("a run's moves are kept beside the session, and a move only adds to them", () => {
	const {folder, storage, plays, log} = begun();
	expect(shelfIn(folder)[0].run).toEqual(plays[0].run);
	expect(JSON.parse(bytesIn(folder, 'session')).plays[0].run).not.toHaveProperty('moves');
	const scribble = '#'.repeat(plays[0].run.moves.length);
	writeFileSync(log, scribble);
	keep(storage, plays[1]);
	expect(readFileSync(log, 'utf8')).toBe(scribble + plays[1].run.moves.slice(scribble.length));
	expect(plays[1].run.moves.length).toBeGreaterThan(scribble.length);
});

test('what a kill left beyond the last saved move is ignored, and then replaced', () => {
	const {folder, plays, log} = begun();
	appendFileSync(log, 'a move that the session never took, and half of anoth');
	const next = new Storage(folder);
	expect(next.load(today).shelf[0].run).toEqual(plays[0].run);
	keep(next, plays[1]);
	expect(readFileSync(log, 'utf8')).toBe(plays[1].run.moves);
});

test('copies that take turns keep one log, and a stale move stays out of it', () => {
	const {folder, storage, plays, log} = begun();
	const other = new Storage(folder);
	other.load(today);
	keep(storage, plays[1]);
	const stale = {...plays[1], run: {...plays[1].run, moves: `${plays[0].run.moves}stale\n`}};
	expect(keep(other, stale).latest.run).toEqual(plays[1].run);
	keep(other, plays[2]);
	keep(storage, plays[3]);
	expect(readFileSync(log, 'utf8')).toBe(plays[3].run.moves);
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
	expect(play.run).toEqual({...plays[0].run, moves: undefined});
	keep(next, ended(play));
	expect(next.load(today).records).toMatchObject({dungeon: {runs: 1}, runReplays: []});
	expect(() => next.runReplay('a')).toThrow('is gone');
	expect(next.notices).toEqual([]);
});

test('a log that cannot be written stops no save, and is written whole once it can be', () => {
	const {folder, storage, plays, log} = begun();
	rmSync(log);
	mkdirSync(log);
	keep(storage, plays[1]);
	expect(shelfIn(folder)[0].run).toEqual({...plays[1].run, moves: undefined});
	rmSync(log, {recursive: true});
	keep(storage, plays[2]);
	expect(shelfIn(folder)[0].run).toEqual(plays[2].run);
});

test('a run that ends leaves a replay in place of its log, and only the latest are kept', () => {
	const {folder, storage, plays} = begun();
	const end = ended(plays[0]);
	keep(storage, end);
	expect(new Storage(folder).runReplay('a')).toEqual(end.run);
	expect(readdirSync(path.join(folder, 'session.moves'))).toEqual([]);
	for (let index = 0; index < keptRunReplays; index++) keep(storage, {...end, run: {...end.run, id: `b${index}`}});
	expect(readdirSync(path.join(folder, 'replays'))).toHaveLength(keptRunReplays);
	expect(() => storage.runReplay('a')).toThrow('is gone');
	expect(storage.runReplay('b0').moves).toBe(end.run.moves);
});

test("beside a newer session, the newer one's log is left alone", () => {
	const {folder, plays, log} = begun();
	rewrite(folder, 'session', text => text.replace('"version":2', '"version":3'));
	const next = new Storage(folder);
	next.load(today);
	keep(next, plays[1]);
	expect(shelfIn(folder)[0].run).toEqual(plays[1].run);
	expect(readFileSync(log, 'utf8')).toBe(plays[0].run.moves);
});

test('a classic launch carries a run along unread, with its log, until the next load', () => {
	const {folder, plays} = begun();
	const classic = new Storage(folder);
	expect(classic.load(today, 'game').shelf).toEqual([]);
	keep(classic, gamePlay('b'));
	expect(shelfIn(folder)[1].run).toEqual(plays[0].run);
	const {shelf} = classic.load(today);
	expect([shelf.map(idOf), shelf[1].run]).toEqual([['b', 'a'], plays[0].run]);
});

test('damage in an unread run is found when the run is first wanted', () => {
	const {folder} = begun();
	rewrite(folder, 'session', text => text.replace('"hearts":', '"hearts":-'));
	const classic = new Storage(folder);
	classic.load(today, 'game');
	keep(classic, gamePlay('b'));
	expect(classic.notices).toEqual([]);
	expect(classic.load(today).shelf.map(idOf)).toEqual(['b']);
	expect(bytesIn(folder, 'session.damaged-1').toString()).toContain('"hearts":-');
});

test("a run of another ruleset enters neither the dungeon's records nor its daily", () => {
	const storage = new Storage(undefined);
	const play = ended(runPlay('a'));
	keep(storage, {...play, run: {...play.run, ruleset: 'other', daily: today}});
	expect(storage.load(today).records).toMatchObject({dungeon: {runs: 0}, dailyRun: undefined, runReplays: ['a']});
});
