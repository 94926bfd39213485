import {describe, expect, test} from 'vitest';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {biomes} from '../../source/modes/delve/rules/biomes.js';
import {trueColour} from '../../source/terminal/colours.js';
import {themes} from '../../source/ui/themes/index.js';
import {runIn} from '../delve/scenes.js';
import {fullSlots, playing, playSoundly, sightIn, testApp} from '../delve-play/scenes.js';
import {drawn, illegible} from '../support/stage.js';

const guardians = [...new Set(biomes.flatMap(biome => biome.guardians))];
const at = (app, width, height, patch) => drawn(app.do({type: 'resize', size: {width, height}}, {type: 'set', patch}));

describe.each([...guardians, 'hall', 'chest', 'vault', 'lair'])('a deep room of the kind %s', kind => {
	const entered = () =>
		playing(testApp({depth: trueColour, settings: {animations: false}}), runIn(kind, fullSlots, {depth: 5}));
	const cleared = app => playSoundly(app, () => sightIn(app).room.isCleared);

	test('fits the smallest phone whole, in play and afterwards', async () => {
		const app = entered();
		const isWhole = async () => {
			const {text} = await at(app, 40, 20, {pointer: 'touch'});
			expect(text).not.toMatch(/[▲▼◀▶]/);
			expect(text).toMatch(new RegExp(`^ *${sightIn(app).room.height} `, 'm'));
		};
		await isWhole();
		cleared(app);
		while (app.dialog) app.press('escape');
		await isWhole();
	});

	test('is legible on large tiles in every theme', async () => {
		const app = entered().press('t i');
		const scenery = Object.values(shownPresenterOf(app.state).view().place.glyphs).join('');
		for (const theme of themes)
			expect(illegible(await at(app, 140, 40, {pointer: 'mouse', theme: theme.id}), theme, scenery)).toEqual([]);
	});
});
