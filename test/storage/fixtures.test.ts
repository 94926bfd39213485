// test/fixtures holds what each release wrote. Add a folder when a format changes, and never edit an old one.
import {cpSync, readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, describe, expect, test} from 'vitest';
import {replayIds} from '../../source/classic/records.js';
import {nextBotMove} from '../../source/dungeon/bot.js';
import {playRun} from '../../source/dungeon/play.js';
import {gameFrom, readContent} from '../../source/formats/index.js';
import {subjectOf} from '../../source/storage/session.js';
import {Storage} from '../../source/storage/storage.js';
import {cleanUp, scratchFolder, Terminal} from '../support/terminal.js';
import {bytesIn, today} from './plays.js';

afterEach(cleanUp);

describe.each(readdirSync('test/fixtures'))('the files of release %s', release => {
	const source = path.join('test/fixtures', release);
	const written = (name: string) => {
		const {version: _, ...parts} = JSON.parse(bytesIn(path.join(source, 'minedelve'), name).toString());
		return parts;
	};
	const copied = () => {
		const home = scratchFolder();
		cpSync(source, home, {recursive: true});
		return {home, storage: new Storage(path.join(home, 'minedelve'))};
	};

	test('open whole, with no notice', () => {
		const {storage} = copied();
		expect(storage.settings()).toMatchObject(written('settings'));
		expect(storage.load(today)).toMatchObject({records: written('records'), shelf: written('session').plays});
		expect(storage.notices).toEqual([]);
	});

	test('hold a game, a run and both dailies, and the runs go on', () => {
		const {shelf} = copied().storage.load(today);
		const slots = shelf.map(play => `${subjectOf(play).daily ? 'daily ' : ''}${play.kind}`);
		expect(slots.sort()).toEqual(['daily game', 'daily run', 'game', 'run']);
		for (const {run} of shelf.filter(play => play.kind === 'run')) {
			expect(playRun(run, nextBotMove(run)).refusal).toBeUndefined();
		}
	});

	test('have a replay of each game, which ends as the records say', () => {
		const {storage} = copied();
		const {classic} = storage.load(today).records;
		expect(replayIds(classic).size).toBeGreaterThan(0);
		for (const {id, won} of classic.recent) expect(storage.replay(id).result).toBe(won ? 'won' : 'lost');
	});

	test('include a saved_game.txt that opens whole, and in the built program', async () => {
		const bytes = readFileSync(path.join(source, 'saved_game.txt'));
		const {game} = JSON.parse(bytes.toString());
		expect(gameFrom(readContent(bytes), game.id)).toMatchObject({log: game.log, setup: game.setup});
		await new Terminal(['saved_game.txt'], {home: copied().home}).until('Mines 38');
	});
});
