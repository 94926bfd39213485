import {expect, test} from 'vitest';
import {loadedParts} from '../../source/app/features.js';
import {pageIndexOf, readerPositionOf, topOf} from '../../source/app/reader/position.js';
import {testApp} from '../support/app.js';
import {win} from '../support/scenes.js';

const kinds = app => app.state.stack.map(({kind}) => kind);
const beginner = () => testApp().do({type: 'start-preset', name: 'beginner'});

test('screens close in the order opposite to their opening, and each is as it was left', () => {
	const app = win(beginner()).press('w home right o ?');
	expect(kinds(app)).toEqual(['play', 'replay', 'help']);
	expect(app.press('q').viewer).toMatchObject({step: 1, showsOdds: true});
	expect([kinds(app.press('q')), app.said]).toEqual([['play'], expect.stringContaining('You win')]);
	expect(kinds(app.press('q'))).toEqual(['menu']);
});

test('a page of the statistics is kept under a replay', () => {
	const app = win(beginner()).do({type: 'menu'}, {type: 'open', screen: 'statistics'}).press('right w');
	app.do({type: 'press', action: app.dialog.entries[0].action});
	expect(kinds(app)).toEqual(['menu', 'statistics', 'replay']);
	expect(readerPositionOf(app.press('q').state).page).toBe(1);
});

test('one dialog or prompt lies over a screen at a time', () => {
	const app = beginner().press('D').do({type: 'more'});
	expect(kinds(app)).toEqual(['play', 'dialog']);
	expect(kinds(app.do({type: 'open', screen: 'help'}))).toEqual(['play', 'help']);
});

test('the map lies over its run, and an aim does not outlive a new play', () => {
	const app = testApp().do({type: 'start-run'}).press('m L');
	expect(kinds(app)).toEqual(['play', 'map', 'log']);
	expect(app.press('q m 1').aim).toBeDefined();
	expect([app.do({type: 'start-preset', name: 'beginner'}).aim, kinds(app)]).toEqual([undefined, ['play']]);
});

test('a reader stops at both ends of a text whose length it does not know', () => {
	const app = beginner().press('?');
	const top = keys => topOf(readerPositionOf(app.press(keys).state), 25);
	expect(['up up down', 'end down up', 'pageup', 'pagedown pagedown up', 'home'].map(top)).toEqual([1, 24, 14, 24, 0]);
	expect([-1, 0, 4].map(page => pageIndexOf({page}, 3))).toEqual([2, 0, 1]);
});

test('every context has a way out, and every binding a context', () => {
	const contexts = new Set(loadedParts().bindings.flatMap(binding => binding.contexts));
	const left = new Set(
		loadedParts()
			.bindings.filter(({keys}) => keys.escape)
			.flatMap(binding => binding.contexts),
	);
	expect(left).toEqual(contexts);
	expect(loadedParts().bindings.filter(binding => binding.contexts.length === 0)).toEqual([]);
});
