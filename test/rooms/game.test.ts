import * as v from 'valibot';
import {expect, test} from 'vitest';
import {runCodex} from '../../source/commands/codex.js';
import {runGenerateRoom} from '../../source/modes/rooms/commands/generate.js';
import {rooms} from '../../source/modes/rooms/records.js';
import {noRoomRecords, ruleRecord, withRoomGame} from '../../source/modes/rooms/tallies.js';
import {newRoomGame, passRoomTime, playRoomGame, restartedRoom} from '../../source/room/game.js';
import {hintIn} from '../../source/room/hint.js';
import {roomMovesIn} from '../../source/room/move-log.js';
import {roomGameSchema} from '../../source/room/schema.js';
import {salvageWith} from '../../source/storage/salvage.js';
import {printedBy} from '../commands/printed.js';

const fresh = newRoomGame({rules: ['pairs', 'cipher'], grade: 1}, 'seed');
const played = (game, ...moves) => moves.reduce((each, move) => playRoomGame(passRoomTime(each, 10), move).game, game);
const stored = game => JSON.parse(JSON.stringify(game));

function solved(start) {
	let game = start;
	while (game.play.status === 'playing') game = played(game, {type: 'dig', cell: hintIn(game.play, 0, 2).cell});
	return game;
}

test('a seed gives the same room in play as in print', () => {
	const options = {words: ['Cipher+pairs'], grade: 1, seed: 'seed', count: 2, json: true};
	const [first, second] = printedBy(() => runGenerateRoom(options))
		.split('\n')
		.map(line => JSON.parse(line));
	const {room} = fresh.play;
	expect(first).toMatchObject({rules: ['cipher', 'pairs'], grade: 1, fog: []});
	expect([first.rows.join(''), first.shown.flat()]).toEqual([room.tiles, room.shown]);
	expect(new Set(first.open.map(([x, y]) => y * room.width + x))).toEqual(new Set(room.open));
	expect(second.rows).not.toEqual(first.rows);
});

test('the codex has an entry a line', () => {
	const entries = printedBy(() => runCodex({json: true}))
		.split('\n')
		.map(line => JSON.parse(line));
	expect(entries.filter(({type}) => type === 'rule')).toHaveLength(25);
	for (const {type, id, name, text} of entries)
		expect([type, id, name, text].every(word => word.length > 0)).toBe(true);
	expect(printedBy(() => runCodex({json: false}))).toContain('Liars (liar)\n  Every clue is wrong');
});

test('a game is plain JSON, and its log plays it again', () => {
	const cell = fresh.play.cover.indexOf('.');
	const marks = [{type: 'trap?', cell}, {type: 'wipe'}, {type: 'note', letter: 2, number: null}, {type: 'hint', cell}];
	const game = solved(played(fresh, ...marks));
	expect(v.parse(roomGameSchema(), stored(game))).toEqual(game);
	const moves = roomMovesIn(game.log).map(({move}) => move);
	expect(moves.slice(0, 4)).toEqual(marks);
	expect(played(fresh, ...moves)).toEqual(game);
});

test.each([
	['an unknown rule', game => game.play.room.rules.push('ghost')],
	['a short board', game => game.play.room.shown.pop()],
	['a wrong number', ({play: {room}}) => room.shown.splice(room.open[0], 1, 17)],
	['an open trap', ({play}) => Object.assign(play, {cover: 'o'.repeat(play.cover.length)})],
	['a false mark', ({play}) => play.certain.safe.push(play.room.tiles.indexOf('*'))],
	['a letter with no number', ({play}) => play.certain.secrets.push({unknown: 0, values: []})],
	['a loss with no trap', ({play}) => Object.assign(play, {status: 'lost'})],
	['a broken log', game => Object.assign(game, {log: 'jump3@0 '})],
])('a stored game with %s is not taken', (_, damage) => {
	const game = stored(fresh);
	damage(game);
	expect(v.is(roomGameSchema(), game)).toBe(false);
});

test('records tally by rules and grade, and only a win by reason alone sets a time', () => {
	const won = solved(fresh);
	const hinted = {...solved(played(fresh, {type: 'hint', cell: 0})), elapsed: 1};
	const lost = played(fresh, {type: 'dig', cell: fresh.play.room.tiles.indexOf('*')});
	const games = [won, won, hinted, lost, {...won, grade: 3}, solved(restartedRoom(won, 'again'))];
	const records = games.reduce(withRoomGame, noRoomRecords);
	expect(records).toMatchObject({
		tallies: [
			{
				rules: 'cipher+pairs',
				grade: 1,
				played: 4,
				won: 3,
				clean: 2,
				bestTime: won.elapsed,
				streak: 0,
				longestStreak: 2,
			},
			{grade: 3, played: 1},
		],
		practice: {played: 1, won: 1},
	});
	expect(ruleRecord(records, 'pairs')).toEqual({played: 5, won: 4, bestGrade: 3});
	expect(v.parse(rooms.schema(salvageWith(() => {})), stored(records))).toEqual(records);
});
