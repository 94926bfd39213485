import {expect, test} from 'vitest';
import {doublePressFilter} from '../../source/ui/screens/double-press.js';
import {testApp} from '../support/app.js';

const place = {x: 30, y: 8};

function pressing() {
	const app = testApp().do({type: 'menu'});
	const filter = doublePressFilter(app.store.getState);
	filter(place, 0, () => app.do({type: 'start-preset', name: 'beginner'}));
	return (at, now) => {
		const {revision} = app.play;
		filter(at, now, () => app.press('f'));
		return app.play.revision > revision;
	};
}

test('the second half of a double click does not land on the next screen', () => {
	expect(pressing()(place, 100)).toBe(false);
});

test('a later press lands, as do one elsewhere and quick ones on the same screen', () => {
	expect(pressing()({x: 35, y: 8}, 100)).toBe(true);
	const lands = pressing();
	expect([lands(place, 500), lands(place, 510)]).toEqual([true, true]);
});
