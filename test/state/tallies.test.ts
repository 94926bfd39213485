import {expect, test} from 'vitest';
import {noClassicRecords, replayIds, withGame} from '../../source/game/tallies.js';
import {storedDelve} from '../../source/modes/delve/stored.js';
import {noDelveRecords, withDelve} from '../../source/modes/delve/tallies.js';
import {dailyRun, dungeon} from '../../source/modes/dungeon/records.js';
import {starsFor} from '../../source/modes/path/records.js';
import {isClean} from '../../source/modes/rooms/tallies.js';
import {streakOn, withDailyTry} from '../../source/storage/daily-record.js';
import {Storage} from '../../source/storage/storage.js';
import {newRun} from '../dungeon/runs.js';
import {testApp} from '../support/app.js';

const date = '2030-01-15';

test("a worse run leaves the dungeon's bests as they were", () => {
	const runs = [
		{depth: 3, score: 200},
		{depth: 2, score: 50},
	];
	const plays = runs.map(run => ({kind: 'run', run: {...newRun(), ...run}}));
	const none = new Storage(undefined).load(date).records.dungeon;
	const records = plays.reduce((sofar, play) => dungeon.withPlay(sofar, play, date), none);
	expect(records).toMatchObject({runs: 2, victories: 0, bestDepth: 3, bestScore: 200});
});

test('a daily dungeon keeps its streak only past the first floor', () => {
	const streakAt = depth =>
		dailyRun.withPlay(undefined, {kind: 'run', run: {...newRun(), daily: date, depth}}, date).streak;
	expect([1, 2].map(streakAt)).toEqual([0, 1]);
});

test('a streak lapses with one day that is missed', () => {
	const tried = (record, day) => withDailyTry(record, {date: day, outcome: 'won', keepsStreak: true}, day);
	const record = ['2030-01-14', date].reduce(tried, undefined);
	expect(['2030-01-16', '2030-01-17'].map(day => streakOn(record, day))).toEqual([2, 0]);
	expect(tried(record, '2030-01-17')).toMatchObject({streak: 1, longestStreak: 2});
});

test('a crown counts as an amulet too', () => {
	const graves = ['none', 'amulet', 'crown'].map(outcome => ({hero: 'rogue', rank: 0, depth: 5, score: 5, outcome}));
	const {tallies} = graves.reduce((records, grave) => withDelve(records, grave), noDelveRecords);
	expect(tallies).toMatchObject([{runs: 3, amulets: 2, crowns: 1}]);
});

test('a delve that is made practice is no longer ranked', () => {
	const play = {kind: 'delve', run: {isPractice: false}};
	expect([play, storedDelve.asPractice(play)].map(storedDelve.isRanked)).toEqual([true, false]);
});

test('a room that was won with a guess is not clean', () => {
	expect([0, 1].map(guess => isClean({status: 'won', hints: 0, digs: {guess}}))).toEqual([true, false]);
});

test('any number of slips, or of hints, costs one star', () => {
	const stars = (slips, hints) => starsFor({slips, room: {play: {hints}}});
	expect([stars(0, 0), stars(3, 0), stars(0, 3), stars(3, 3)]).toEqual([3, 2, 2, 1]);
});

test('the best without flags had none, and a best keeps its replay once it is no longer recent', () => {
	const {game} = testApp({seed: 'tallies'}).do({type: 'start-preset', name: 'expert'}).press('space').play;
	const win = (id, elapsed, log) => ({...game, id, elapsed, log, status: 'won', practice: false});
	const wins = [win('flagged', 50_000, 'f1@0 '), win('bare', 90_000, 'd1@0 ')];
	const records = wins.reduce((sofar, each) => withGame(sofar, each, date), noClassicRecords);
	expect(records.boards).toMatchObject([{best: [{id: 'flagged'}, {id: 'bare'}], bestNoFlag: {id: 'bare'}}]);
	expect([...replayIds({...records, recent: []})].sort()).toEqual(['bare', 'flagged']);
});
