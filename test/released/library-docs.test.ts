// What the docs of ecdb568 showed of the library, and the example that today's docs show.
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';

const engine = await import('minedelve/engine');

const releasedExample = `
import {hintFor, isOver, newGame, playMove, positionOf, presets} from 'minedelve/engine';

let {game} = playMove(newGame({...presets.expert, noGuess: true}, 'a seed'), {type: 'dig', cell: 0});
while (!isOver(game)) {
	const {cell, sentence} = hintFor(positionOf(game.board), 0);
	console.log(sentence);
	({game} = playMove(game, {type: 'dig', cell}));
}
`;
const [, presentExample] = /```js(\n.*?)```/s.exec(readFileSync('docs/library.md', 'utf8'));

test.each([...new Set([releasedExample, presentExample])])('example %# wins its game', example => {
	const program = ['--input-type=module', '--eval', `${example}console.log(game.status);`];
	const lines = execFileSync(process.execPath, program, {encoding: 'utf8'}).trim().split('\n');
	expect(lines.length).toBeGreaterThan(50);
	expect(lines.at(-1)).toBe('won');
});

test('every name that was shown is still a function', () => {
	const names =
		`isOpen clueAt flagAt passTime seededRoom enterRoom playRoom viewOfRoom startRun playRun sightOf mapSightOf
		roomOf mapOf startDelve delveSightOf delveMapOf delveSummaryOf recordingOf replayRun runMoveOf`.split(/\s+/);
	expect(names.filter(name => typeof engine[name] !== 'function')).toEqual([]);
});

test('a recording that the release made replays to its end', () => {
	const start = {id: 'docs', seed: 'docs', floorSize: 2, traps: 15, depth: 1};
	const moves = 'use 0 0 grk\nflag 1 gf8\nabandon pfn\n';
	const {run, astray} = engine.replayRun({start, moves});
	expect([astray, run.status, run.charges]).toEqual([undefined, 'abandoned', 2]);
	expect(engine.recordingOf(run)).toEqual({start, moves});
	expect(engine.sightOf(run).room.doors.map(({to}) => to)).toEqual(engine.roomOf(run).doors.map(({to}) => to));
	expect(engine.mapSightOf(run).present).toBe(run.room.at);
});

test('a delve is started, moved and seen', () => {
	const start = engine.startDelve({seed: 'docs', hero: 'rogue', rank: 0, pacts: [], floorSize: 3, practice: true});
	const cell = engine.delveSightOf(start).fight.board.tiles.findIndex(({state}) => state === 'hidden');
	const {run} = engine.playRun(start, engine.runMoveOf({type: 'flag', cell}));
	expect(engine.delveSightOf(run).fight.board.tiles[cell].state).toBe('flag');
	expect(engine.delveMapOf(run).cells).toHaveLength(9);
	expect(engine.delveSummaryOf(run).share).toMatch(/^Minedelve delve \(practice\): Rogue/);
	expect(() => engine.startDelve({seed: 'docs', hero: 'nobody'})).toThrow(engine.InputError);
});
