import * as v from 'valibot';
import {describe, expect, it} from 'vitest';
import {playBot} from '../../source/modes/dungeon/bots/reasoner.js';
import {playRun, recordingOf, replayRun, roomOf, runSchema, sightOf} from '../../source/modes/dungeon/rules/index.js';
import {willDeal} from '../../source/modes/dungeon/rules/play/travel.js';
import {entryFrom, withLogged} from '../../source/modes/dungeon/rules/saving/log.js';
import {clear, newRun} from './runs.js';

describe('the log of a run', () => {
	const start = newRun('log', {floorSize: 2, depth: 2});
	const cell = sightOf(start).room.boards[0].tiles.findIndex(tile => tile.state === 'hidden');
	const flag = run => playRun(run, {type: 'flag', cell}, {questionMarks: false}).run;
	const {run} = playRun(playBot(flag(flag(start)), 2).run, {type: 'descend'});
	const recording = recordingOf(run);

	it('replays to the same run, from a deeper start and under the setting of each move', () => {
		expect(replayRun(recording)).toEqual({run});
	});

	it('only grows, and not by a refused move', () => {
		expect(flag(flag(start)).moves).toMatch(new RegExp(`^${flag(start).moves}flag ${cell} only \\w+\\n$`));
		expect(playRun(start, {type: 'descend'}).run.moves).toBe('');
	});

	it.each([
		{type: 'chord', cell: 3},
		{type: 'flag-around', cell: 3},
		{type: 'mark', cell: 3, mark: '?'},
		{type: 'use', slot: 1},
		{type: 'use', slot: 1, target: {cell: 0, line: 'column'}},
		{type: 'choose', offer: 0, replace: 2},
		{type: 'descend'},
		{type: 'decline'},
		{type: 'abandon'},
	])('reads back %j', move => {
		expect(entryFrom(withLogged(start, move, {questionMarks: true}).moves.trim()).move).toEqual(move);
	});

	it('notices a lost move, another seed and a damaged line', () => {
		const lost = recording.moves.replace(/.*\n/, '');
		expect(replayRun({...recording, moves: lost})).toEqual({
			run: start,
			astray: 'The replay has gone astray at move 1.',
		});
		expect(replayRun({...recording, start: {...recording.start, seed: 'other'}}).astray).toMatch(/at move 1\./);
		expect(replayRun({...recording, moves: `${flag(start).moves}fly 3 abc\n`}).astray).toMatch(
			/Move 2 .* cannot be read/,
		);
	});

	it('is not begun for a run that has none, which plays on and says so', () => {
		const {moves, origin, ...old} = start;
		const played = flag(v.parse(runSchema(), old));
		expect(played.room).toEqual(flag(start).room);
		expect(recordingOf(played)).toMatch(/cannot be replayed/);
	});

	it('is refused from a later revision', () => {
		expect([1, 2].map(revision => v.is(runSchema(), {...start, revision}))).toEqual([true, false]);
	});

	it('tells which moves will deal', () => {
		const cleared = clear(start).run;
		expect(willDeal(cleared, {type: 'go', room: roomOf(cleared).doors[0].to})).toBe(true);
		expect(willDeal(playBot(start, 2).run, {type: 'descend'})).toBe(true);
		expect([{type: 'descend'}, {type: 'dig', cell}].some(move => willDeal(start, move))).toBe(false);
	});
});
