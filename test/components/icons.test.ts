import {expect, test} from 'vitest';
import {iconSize} from '../../source/app/views/picture-sizes.js';
import {ruleset} from '../../source/modes/delve/rules/index.js';
import * as abilities from '../../source/modes/dungeon/rules/abilities/list.js';
import {boons} from '../../source/modes/dungeon/rules/gifts.js';
import {paints} from '../../source/ui/pictures/art.js';
import {fittedPicture, gallery} from '../../source/ui/pictures/gallery.js';
import {icons} from '../../source/ui/pictures/icons/list.js';

const {heroes, pacts, relics} = ruleset;

test('every relic, pact, ability, hero, prize and boon has an icon', () => {
	const ids = [
		...relics.map(({id}) => `relic:${id}`),
		...pacts.map(({id}) => `pact:${id}`),
		...[...Object.values(abilities), ...heroes.map(({power}) => power)].map(({id}) => `ability:${id}`),
		...heroes.map(({id}) => `face:${id}`),
		...['gold', 'oil', 'charge', 'relic', ...boons.map(({id}) => id)].map(id => `ware:${id}`),
	];
	expect(ids.filter(id => !fittedPicture(id, iconSize))).toEqual([]);
});

test('icons are all of one size, and no two are alike', () => {
	const all = Object.values(icons).map(({rows}) => rows.join(' '));
	expect(all.filter(art => !/^(\S{8} ){7}\S{8}$/.test(art))).toEqual([]);
	expect(new Set(all).size).toBe(all.length);
});

test('pictures use only the paints that there are', () => {
	const used = new Set(Object.values(gallery).flatMap(({rows}) => [...rows.join('')]));
	expect([...used].filter(letter => !(letter in paints))).toEqual(['.']);
});
