import {expect, it} from 'vitest';
import {runGenerateDelve} from '../../source/modes/delve/commands/generate.js';
import {delveSightOf, startDelve} from '../../source/modes/delve/rules/index.js';
import {printedBy} from '../commands/printed.js';
import {runIn} from './scenes.js';

function generated(options) {
	return JSON.parse(printedBy(() => runGenerateDelve({depth: 1, count: 1, json: true, floorSize: 2, ...options})));
}

it('prints the room in which a run of the same seed, rank and pacts opens', () => {
	const options = {seed: 'printed', rank: 4, pacts: ['mist'], floorSize: 2};
	const {biome, entrance, rooms} = generated(options);
	const {rules, open, shown, fog} = rooms.find(({at}) => `${at}` === `${entrance}`);
	const sight = delveSightOf(startDelve({...options, hero: 'monk'}));
	const {tiles, width} = sight.room;
	const isFogged = (x, y) => fog.some(point => `${point}` === `${x},${y}`);
	expect([biome, rules]).toEqual([sight.biome.id, sight.room.rules.map(({id}) => id)]);
	expect(tiles.flatMap((tile, cell) => (tile.state === 'hidden' ? [] : [[cell, tile.shown]]))).toEqual(
		open.map(([x, y]) => [y * width + x, isFogged(x, y) ? undefined : shown[y][x]]),
	);
	expect(rooms.find(({kind}) => kind === 'shop')).not.toHaveProperty('rows');
});

it.each(['hydra', 'dragon'])('gives the room of the %s a further id', guardian => {
	const den = generated({seed: runIn(guardian).seed}).rooms.find(({kind}) => kind === 'stairs');
	expect(den).toMatchObject({guardian, rules: ['plain', guardian]});
	expect(den.shown.map(row => row.map(number => number !== null))).toEqual(
		den.rows.map(row => [...row].map(tile => tile === '.')),
	);
});
