import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';

test('the built engine plays a game and a run, with no Ink in it', async () => {
	const engine = await import('minedelve/engine');
	let {game} = engine.playMove(engine.newGame({...engine.presets.beginner, noGuess: true}, 'engine'), {
		type: 'dig',
		cell: 0,
	});
	while (!engine.isOver(game)) {
		({game} = engine.playMove(game, {type: 'dig', cell: engine.hintFor(engine.positionOf(game.board), 0).cell}));
	}
	expect(game.status).toBe('won');
	const run = engine.startRun({...engine.defaultDungeonSettings, id: 'engine', seed: 'engine'});
	expect(engine.playRun(run, {type: 'descend'}).refusal).toContain('no stairs');
	const delve = engine.startDelve({seed: 'engine', hero: 'squire'});
	const hinted = engine.playRun(engine.playRun(delve, {type: 'hint'}).run, {type: 'hint'});
	expect(hinted.messages.join(' ')).toContain('is safe');
	expect(engine.delveSightOf(hinted.run).fight).toMatchObject({name: 'Rat', moves: 1});
	expect(engine.playRun(delve, {type: 'descend', way: 0}).run).toBe(delve);
	expect(readFileSync('dist/engine/engine.js', 'utf8')).not.toMatch(/node_modules\/(ink|react)/);
});
