import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';

const layers = [
	'commands',
	'lines',
	'screens',
	'components',
	'state',
	'terminal',
	'storage',
	'formats',
	'content',
	'classic',
	'dungeon',
	'solver',
	'board',
];

const files = readdirSync('source', {recursive: true, encoding: 'utf8'})
	.filter(name => /\.tsx?$/.test(name))
	.map(name => {
		const text = readFileSync(path.join('source', name), 'utf8');
		const imports = Array.from(text.matchAll(/(?:from |import\()'([^']+)'/g), ([, target]) =>
			target.startsWith('.') ? path.join(path.dirname(name), target).split(path.sep)[0] : target,
		);
		return {name, text, imports, layer: name.split(path.sep)[0]};
	});

const below = (top: string) => files.filter(({layer}) => layers.indexOf(layer) >= layers.indexOf(top));
const importing = (among, isBanned) =>
	among.filter(file => file.imports.some(target => isBanned(target, file))).map(({name}) => name);

test('imports point down the layers', () => {
	const isUp = (target, {layer}) => layers.includes(target) && layers.indexOf(target) < layers.indexOf(layer);
	expect(below('commands').length).toBeGreaterThan(100);
	expect(importing(files, isUp)).toEqual([]);
});

test('classic does not import the dungeon, and the terminal knows no game', () => {
	expect(importing(files, (target, {layer}) => layer === 'classic' && target === 'dungeon')).toEqual([]);
	expect(
		importing(files, (target, {layer}) => layer === 'terminal' && layers.includes(target) && target !== layer),
	).toEqual([]);
});

test('React stays above the state, and conf in storage', () => {
	expect(importing(below('state'), target => /^(react|ink)/.test(target))).toEqual([]);
	expect(importing(files, (target, {layer}) => target === 'conf' && layer !== 'storage')).toEqual([]);
});

test('the rules have no clock, dice, file or terminal', () => {
	const impure = /Math\.random|Date\.now|new Date\(\)|performance\.|process\.|'node:(?!crypto)/;
	expect(
		below('formats')
			.filter(({text}) => impure.test(text))
			.map(({name}) => name),
	).toEqual([]);
});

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
	expect(readFileSync('dist/engine/engine.js', 'utf8')).not.toMatch(/node_modules\/(ink|react)/);
});
