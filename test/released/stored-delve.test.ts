import {notebooksIn} from '../../source/modes/coach/state/notebooks.js';
// The build at ecdb568 wrote everything under test/fixtures/1.0-delve. None of it is ever recorded again or edited.

import {cpSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {playedOut} from '../../source/modes/delve/bots/bot.js';
import {clever} from '../../source/modes/delve/bots/clever.js';
import {delveSightOf, startDelve} from '../../source/modes/delve/rules/index.js';
import {runReplayOf} from '../../source/storage/frames.js';
import {withPlay} from '../../source/storage/records.js';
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

test.each([
	['hall', 'rogue', 0, ['thorns'], ['magnet'], 'hall', 1],
	['lair', 'witch', 2, ['dusk'], ['lodestone', 'onyx', 'whetstone'], 'hall', 0],
	[
		'vault',
		'scholar',
		0,
		['thorns', 'famine', 'ordeal'],
		['pilgrim-staff', 'whetstone', 'trowel', 'flint', 'war-horn'],
		'champion',
		1,
	],
	['shop', 'squire', 0, ['mist'], ['prism', 'whetstone', 'lodestone', 'chalice', 'bestiary'], 'shop', 0],
	['hydra', 'rogue', 1, ['ordeal'], ['trophy-belt', 'whetstone'], 'den', 3],
	['relics', 'monk', 5, ['mist'], ['chalice'], 'den', 0],
])('a living delve goes on as a duel: %s', (name, hero, rank, pacts, relics, room, boards) => {
	const {storage, shelf, written} = opened(`stored/${name}`);
	const [{run, notice}] = shelf;
	const {id, depth, hearts, plan, kept, room: old} = written('session').plays[0].run;
	expect(run).toMatchObject({id, hero, rank, pacts, depth, hearts, gold: kept.gold, shards: kept.shards ?? 0});
	expect(run).toMatchObject({picks: kept.offers.length, floor: {at: old.at, plan: {doors: plan.doors}}});
	expect([run.relics.map(({id}) => id), delveSightOf(run).room]).toEqual([relics, room]);
	for (const [index, {play}] of (old.kept?.puzzles ?? []).slice(0, boards).entries()) {
		const now = run.fight.heads[index].play;
		expect(now.room).toEqual(play.room);
		expect([...play.cover].filter((cover, cell) => cover === 'o' && now.cover[cell] !== 'o')).toEqual([]);
	}
	expect(notice).toMatch(/^The delve has new rules/);
	expect(notice.includes('fresh board')).toBe(name === 'lair');
	expect(runReplayOf(shelf[0]).log.moves).toMatch(/^act take/);
	expect(storage.notices).toEqual([]);

	const {tally, ...end} = playedOut({...run, hearts: 99}, clever(), depth);
	expect([end.floor.at, end.status, tally.guesses, tally.traps]).toEqual([plan.stairs, 'alive', 0, 0]);
});

test('old tallies stay as they were, apart from those of the duels', () => {
	const {records, written} = opened();
	const run = {...startDelve({seed: 'new'}), status: 'abandoned'};
	const after = withPlay(records, {kind: 'delve', run, cursor: 0, revision: 1, log: []}, today);
	expect(after.delve).toEqual(written('records').delve);
	expect(after.duels.tallies).toEqual([
		{hero: 'rogue', rank: 0, runs: 1, amulets: 0, crowns: 0, bestDepth: 1, bestScore: 1},
	]);
	const carried = withPlay(records, {kind: 'delve', run, cursor: 0, revision: 1, log: [], isCarried: true}, today);
	expect(carried.duels).toMatchObject({tallies: [], apart: [{name: 'Begun as old', runs: 1}]});
});

test('a game, a room and a dungeon run open whole, with the records, settings and notebooks', () => {
	const {storage, shelf, records, written} = opened();
	expect(shelf.map(({kind}) => kind)).toEqual(['game', 'run', 'room']);
	expect(shelf).toMatchObject(written('session').plays.map(({journal: _, ...play}) => play));
	const {runReplays: _, ...kept} = written('records');
	expect(records).toMatchObject(kept);
	const {lessonsOffered: __, ...settings} = written('settings');
	expect(storage.settings()).toMatchObject({...settings, lessonsHad: settings.rulesMet});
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
