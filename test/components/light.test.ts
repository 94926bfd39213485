import {describe, expect, test} from 'vitest';
import {plainTile, withRole} from '../../source/app/views/play/tile.js';
import {ruleset} from '../../source/modes/delve/rules/index.js';
import {contrast, luminance, rgbOf, trueColour} from '../../source/terminal/colours.js';
import {colourOfIndex, indexedInk, nearestIndex} from '../../source/terminal/few-colours.js';
import {inkOf, paperOf} from '../../source/terminal/surface.js';
import {glowAt, litGround, litStone} from '../../source/ui/board/light.js';
import {tileLook} from '../../source/ui/board/tile-looks.js';
import {gallery} from '../../source/ui/pictures/gallery.js';
import {themes} from '../../source/ui/themes/list.js';

const {biomes, heroes} = ruleset;

const clues = [1, 2, 3, 4, 5, 6, 7, 8].map(value => plainTile('open', String(value), value));
const marks = [
	...['question', 'flag', 'proven', 'fog', 'blown', 'door'].map(state => plainTile(state)),
	...['wall', 'rock', 'doorway'].map(state => plainTile(state, '3')),
	...['pencil-safe', 'pencil-trap', 'mine', 'counted', 'counted-afar', 'safe'].map(role =>
		withRole(plainTile('hidden'), role),
	),
	...['spent', 'fact', 'suspect', 'dark', 'light'].map(role => withRole(clues[2], role)),
	withRole(withRole(plainTile('hidden'), 'dark'), 'pencil-trap'),
	withRole(plainTile('flag'), 'dark'),
];
const defaultTheme = themes.find(({id}) => id === 'default');

describe.each(themes)('in the $name theme', theme => {
	const brush = {look: {theme, depth: trueColour, hasColour: true}, setting: 'dungeon', cellWidth: 5};
	const grounds = [undefined, ...biomes].flatMap(place =>
		[0, 0.5, 1].flatMap(glow => [0.87, 1.11].map(shade => litGround(theme, place, glow, shade))),
	);

	test('every clue and mark is legible in every biome, under any light, in true colour and in 256', () => {
		const styles = new Set(
			grounds.flatMap(ground => [...clues, ...marks].map(tile => tileLook(brush, tile, ground).style)),
		);
		const pairs = [...styles].map(style => [inkOf(style), paperOf(style)]);
		const indexed = pairs.map(([ink, paper]) => [indexedInk(ink, paper), nearestIndex(paper)].map(colourOfIndex));
		expect(pairs.filter(([ink, paper]) => contrast(ink, paper) < theme.leastContrast)).toEqual([]);
		expect(indexed.filter(([ink, paper]) => contrast(ink, paper) < 4.5)).toEqual([]);
	});

	test('a hidden tile stands out from an open one', () => {
		expect(Math.min(...grounds.map(({hidden, open}) => contrast(hidden, open)))).toBeGreaterThan(1.5);
	});
});

test('light is warm near the torch and cold far off', () => {
	const {groundAt} = litStone({theme: defaultTheme, depth: trueColour}, {width: 9, height: 9}, undefined, {
		source: [0, 0],
		strength: 1,
	});
	const [near, far] = [groundAt(0, 0).hidden, groundAt(8, 8).hidden];
	expect(rgbOf(near)[0]).toBeGreaterThan(rgbOf(near)[2]);
	expect(rgbOf(far)[0]).toBeLessThan(rgbOf(far)[2]);
	expect(luminance(near)).toBeGreaterThan(luminance(far));
});

test('a torch dims as it burns', () => {
	const glows = [0, 0.25, 0.5, 1].map(strength => glowAt({source: [0, 0], strength}, 1, 1));
	expect(new Set(glows).size).toBe(4);
	expect(glows).toEqual(glows.toSorted());
});

test('every hero and guardian has a picture of its own', () => {
	const ids = [...new Set([...heroes.map(({id}) => id), ...biomes.flatMap(({guardians}) => guardians)])];
	expect(new Set(ids.map(id => gallery[id].rows.join())).size).toBe(ids.length);
});
