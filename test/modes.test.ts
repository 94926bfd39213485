import {expect, test} from 'vitest';
import {loadedFeatures, loadedModes} from '../source/app/registry.js';
import {entriesIn} from '../source/app/views/menu.js';
import {modeList} from '../source/modes/list.js';
import {testApp} from './support/app.js';

const twice = (names: string[]) => names.filter((name, at) => names.indexOf(name) !== at);

test("the list has each mode's id and commands as its descriptor has them", () => {
	const described = loadedModes().map(({id, commands = {}}) => [id, Object.keys(commands).sort()]);
	expect(described).toEqual(Object.entries(modeList).map(([id, {commands}]) => [id, commands.toSorted()]));
	expect(twice(Object.values(modeList).flatMap(({commands}) => commands))).toEqual([]);
});

test.each(['handlers', 'screens', 'contexts', 'words', 'jobs', 'effects', 'records'])(
	'no two features claim one name among the %s',
	table => {
		const names = loadedFeatures().flatMap(feature => Object.keys(feature[table] ?? {}));
		expect(names).not.toEqual([]);
		expect(twice(names)).toEqual([]);
	},
);

test('a stored kind of play names the mode that has it', () => {
	const playable = loadedModes().filter(({play}) => play);
	expect(playable.map(({play}) => play.stored.mode)).toEqual(playable.map(({id}) => id));
});

test('no two entries have one place in the menu', () => {
	const {state} = testApp().do({type: 'menu'});
	const sections = new Set(loadedModes().flatMap(({menu}) => menu?.(state).map(({section}) => section) ?? []));
	expect(twice([...sections].flatMap(section => entriesIn(state, section).map(({id}) => id)))).toEqual([]);
});
