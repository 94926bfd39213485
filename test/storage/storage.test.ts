import {mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {gamesPlayed, replayIds} from '../../source/game/tallies.js';
import {whileLocked} from '../../source/storage/lock.js';
import {playerFileWriter} from '../../source/storage/player-files.js';
import {rememberedIds, withPlay} from '../../source/storage/records.js';
import {idOf} from '../../source/storage/session.js';
import {Storage} from '../../source/storage/storage.js';
import {testApp} from '../support/app.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';
import {bytesIn, ended, gamePlay, keep, later, rewrite, runPlay, today} from './plays.js';

afterEach(cleanUp);

const loaded = folder => new Storage(folder).load(today);
const played = folder => gamesPlayed(loaded(folder).records.classic);

/** Two copies that have both read a folder with this play in it. */
function twoCopies(play) {
	const folder = scratchFolder();
	const [one, other] = [new Storage(folder), new Storage(folder)];
	keep(one, play);
	other.load(today);
	return {folder, one, other};
}

/** Makes a path unusable, for root too. Returns how to undo that. */
function block(folder: string, name: string) {
	const file = path.join(folder, name);
	renameSync(file, `${file}.away`);
	mkdirSync(file);
	return () => {
		rmSync(file, {recursive: true});
		renameSync(`${file}.away`, file);
	};
}

test('a stale copy is handed the play as it stands, and changes nothing', () => {
	const play = gamePlay('a');
	const {folder, one, other} = twoCopies(play);
	keep(one, {...play, revision: 2, cursor: 7});
	const before = loaded(folder);
	expect(keep(other, ended(play, 'lost'))).toMatchObject({latest: {cursor: 7}});
	expect(other.keep(play, 1, today).overtaken).toMatchObject({latest: {cursor: 7}});
	expect(loaded(folder)).toEqual(before);
});

test('a copy that only looks neither winds the clock back nor takes the play from its holder', () => {
	const play = gamePlay('a');
	const {folder, one, other} = twoCopies(play);
	one.keep(later(play, 9000), 1, today);
	rewrite(folder, 'session', text => text.replace(`"holder":${process.pid}`, `"holder":${process.ppid}`));
	other.keep(later(play, 50), 1, today);
	other.close();
	expect(loaded(folder).shelf).toMatchObject([{game: {elapsed: 9000}, holder: process.ppid}]);
});

test('a stale copy cannot drop, as untouched, a run that another has begun', () => {
	const {folder, one, other} = twoCopies(runPlay('a', 0));
	keep(one, runPlay('a', 1));
	other.forget('a', 0);
	expect(loaded(folder).shelf.map(idOf)).toEqual(['a']);
});

test('Continue on a stale menu does not show a dead rogue alive', () => {
	const {folder, one} = twoCopies(runPlay('a'));
	const app = testApp({folder}).do({type: 'menu'});
	keep(one, ended(runPlay('a')));
	app.do({type: 'continue', id: 'a'});
	expect([app.screen, app.state.shelf, app.said]).toEqual(['menu', [], 'That game has ended in another window.']);
});

test('a dead rogue stays dead, however many games have ended since', () => {
	const play = runPlay('a');
	const {folder, one, other} = twoCopies(play);
	keep(one, ended(play));
	expect(keep(other, runPlay('a', 2))).toEqual({latest: undefined});
	const ids = Array.from({length: rememberedIds}, (_, index) => `later${index}`);
	rewrite(folder, 'session', text => JSON.stringify({...JSON.parse(text), ended: ids}));
	expect(keep(other, runPlay('a', 2))).toEqual({latest: undefined});
	expect(loaded(folder)).toMatchObject({shelf: [], records: {dungeon: {runs: 1}}});
});

test('a rogue stays dead when only the records could be written', () => {
	const {folder, one} = twoCopies(runPlay('a'));
	const unblock = block(folder, 'session.json');
	keep(one, ended(runPlay('a')));
	unblock();
	expect(loaded(folder)).toMatchObject({shelf: [], records: {dungeon: {runs: 1}}});
});

test.each([[['records.json']], [['records.json', 'session.json']]])(
	'games that end while %j cannot be written count once, in order, with their replays',
	names => {
		const {folder, one} = twoCopies(ended(gamePlay('first')));
		const unblocks = names.map(name => block(folder, name));
		for (const [id, status] of Object.entries({a: 'lost', b: 'won', c: 'won'})) keep(one, ended(gamePlay(id), status));
		const expected = [{played: 4, won: 3, streak: 2}];
		expect(one.load(today).records.classic.boards).toMatchObject(expected);
		expect(one.replay('c').moves).toMatchObject([{move: {type: 'dig', cell: 40}}]);
		expect(one.notices).toEqual([expect.stringContaining('Cannot save')]);
		for (const unblock of unblocks) unblock();
		one.close();
		expect(loaded(folder).records.classic.boards).toMatchObject(expected);
		expect(readdirSync(path.join(folder, 'replays'))).toHaveLength(4);
	},
);

test('the plays of a game with no folder stay in the order of their last move', () => {
	const storage = new Storage(undefined);
	for (const play of [gamePlay('a'), runPlay('b'), {...gamePlay('a'), revision: 2}]) keep(storage, play);
	expect(storage.load(today).shelf.map(idOf)).toEqual(['a', 'b']);
});

test('ten thousand games leave small records, and only the replays that those name', () => {
	const folder = scratchFolder();
	const play = ended(gamePlay('a'));
	const numbered = index => ({...play, game: {...play.game, id: `game${index}`, elapsed: index}});
	let {records} = loaded(folder);
	for (let index = 0; index < 9940; index++) records = withPlay(records, numbered(index), today);
	writeFileSync(path.join(folder, 'records.json'), JSON.stringify({version: 2, ...records}));
	const storage = new Storage(folder);
	for (let index = 9940; index < 10_000; index++) keep(storage, numbered(index));
	expect(played(folder)).toBe(10_000);
	expect(bytesIn(folder, 'records').length).toBeLessThan(20_000);
	const named = replayIds(loaded(folder).records.classic);
	const replays = readdirSync(path.join(folder, 'replays')).map(name => named.has(path.parse(name).name));
	expect(replays).toEqual(Array(50).fill(true));
});

test('what killed or stopped copies left is cleared away by the next write', () => {
	const folder = scratchFolder();
	// No system gives out a process number this high.
	const dead = 2 ** 31 - 1;
	const litter = [`.lock-${dead}`, `.lock-${process.ppid}`, '.lock-x', 'session.json.tmp-0123456789abcdef'];
	for (const name of litter) writeFileSync(path.join(folder, name), '');
	utimesSync(path.join(folder, `.lock-${process.ppid}`), 1, 1);
	keep(new Storage(folder), gamePlay('a'));
	expect(readdirSync(folder)).toEqual(['session.json']);
});

test('work is begun again when its lock was taken away', () => {
	let tries = 0;
	whileLocked(scratchFolder(), claim => {
		if (++tries === 1) rmSync(claim);
		writeFileSync(claim, '', {flag: 'r+'});
	});
	expect(tries).toBe(2);
});

test('a file that is a link stays one', () => {
	const [folder, dotfiles] = [scratchFolder(), scratchFolder()];
	new Storage(dotfiles).changeSettings({sound: false});
	symlinkSync(path.join(dotfiles, 'settings.json'), path.join(folder, 'settings.json'));
	new Storage(folder).changeSettings({theme: 'light'});
	expect(new Storage(dotfiles).settings()).toMatchObject({sound: false, theme: 'light'});
});

test('a save replaces only what it wrote itself for the same game, unless told to', () => {
	const name = path.join(scratchFolder(), 'saved_game.txt');
	const write = playerFileWriter();
	const results = [write(name, 'a', '1', false), write(name, 'a', '2', false), write(name, 'b', '3', false)];
	expect([...results, write(name, 'b', '3', true)]).toEqual(['written', 'written', 'exists', 'written']);
	expect(write(path.join(name, 'inside'), 'a', '', true)).toEqual({cause: 'a file stands where a folder should'});
});
