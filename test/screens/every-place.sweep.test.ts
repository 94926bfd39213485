import {describe, expect, test} from 'vitest';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {ruleset} from '../../source/modes/delve/rules/index.js';
import {trueColour} from '../../source/terminal/colours.js';
import {themes} from '../../source/ui/themes/list.js';
import {fullSlots, isWon, playing, playSoundly, runIn, sightIn, testApp} from '../delve-play/scenes.js';
import {drawn, illegible} from '../support/stage.js';

const at = (app, width, height, patch) => drawn(app.do({type: 'resize', size: {width, height}}, {type: 'set', patch}));

describe.each(ruleset.guardians)('the den of $name', ({id, rule = 'plain'}) => {
	const entered = () =>
		playing(
			testApp({depth: trueColour, settings: {animations: false, rulesMet: [rule]}}),
			runIn(id, fullSlots, {depth: 4, rules: [rule], health: 10}),
		);
	const cleared = app => playSoundly(app, isWon);

	test('fits the smallest phone whole, in play and afterwards', async () => {
		const app = entered();
		const isWhole = async () => {
			const {text} = await at(app, 40, 20, {pointer: 'touch'});
			expect(text).not.toMatch(/[▲▼◀▶]/);
			expect(text).toMatch(new RegExp(`^ *${sightIn(app).fight.board.height} `, 'm'));
		};
		await isWhole();
		cleared(app);
		while (app.dialog) app.press('escape');
		await isWhole();
	});

	test('is legible on large tiles in every theme', async () => {
		const app = entered().press('i');
		const scenery = Object.values(shownPresenterOf(app.state).view().place.glyphs).join('');
		for (const theme of themes)
			expect(illegible(await at(app, 140, 40, {pointer: 'mouse', theme: theme.id}), theme, scenery)).toEqual([]);
	});
});
