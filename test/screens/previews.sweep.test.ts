import {expect, test} from 'vitest';
import {formPreview} from '../../source/app/views/form.js';
import {entryPreview, menuEntries, sectionView} from '../../source/app/views/menu.js';
import {allRules} from '../../source/board/rules/list.js';
import {pickerEntries, pickerPreview} from '../../source/modes/rooms/views/picker.js';
import {lookOf} from '../../source/ui/look.js';
import {paintPreview} from '../../source/ui/preview.js';
import {testApp} from '../support/app.js';
import {scenes} from '../support/scenes.js';

const panes = [
	{width: 38, height: 5},
	{width: 42, height: 9},
	{width: 32, height: 20},
	{width: 46, height: 21},
	{width: 73, height: 30},
];

function expectInside(state, preview) {
	for (const pane of panes) {
		const outside = [];
		const pen = (x, y, text) => {
			if (x < 0 || y < 0 || y >= pane.height || x + text.length > pane.width) outside.push([x, y, text]);
		};
		paintPreview(pen, lookOf(state), preview, pane);
		expect(outside, JSON.stringify([pane, preview.text])).toEqual([]);
	}
}

function expectSectionInside({state}, section) {
	for (const entry of sectionView(state, section).entries) expectInside(state, entryPreview(state, entry));
}

test('every entry of every section has a preview that stays in its pane', () => {
	const app = testApp().do({type: 'menu'});
	for (const section of ['classic', 'variants', 'daily', 'learn', 'more']) expectSectionInside(app, section);
	for (const noGuessLevel of [0, 1, 2, 3])
		expectSectionInside(app.do({type: 'set', patch: {noGuess: true, noGuessLevel}}), 'classic');
});

test.each(['expert with a hint', 'lair', 'gift', 'ruled room', 'delve cipher', 'delve hydra', 'delve shop'])(
	'so has a kept game: %s',
	name => {
		const app = testApp();
		scenes[name][0](app);
		expect(menuEntries(app.do({type: 'menu'}).state)[0].detail).toMatch(/^As you left it: \w+ /);
		expectSectionInside(app, 'kept');
	},
);

test('so has every rule', () => {
	for (const {id} of allRules) {
		const {state, dialog} = testApp().do({type: 'menu'}, {type: 'pick-room', rules: [id]});
		expectInside(state, pickerPreview(state, pickerEntries(state, dialog)[0]));
	}
});

test.each([
	['custom', {customRows: 2, customColumns: 2, customMines: 3}],
	['custom', {customRows: 2, customColumns: 255, customMines: 999}],
	['custom', {customRows: 255, customColumns: 2, customMines: 1}],
	['dungeon-form', {floorSize: 2, traps: 8}],
	['dungeon-form', {floorSize: 32, traps: 25}],
])('so has the form %s with %o', (screen, patch) => {
	const {state} = testApp().do({type: 'menu'}, {type: 'set', patch}, {type: 'open', screen});
	expectInside(state, formPreview(state));
});
