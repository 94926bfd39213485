import {expect, test} from 'vitest';
import {paints} from '../../source/components/pictures/art.js';
import {fittedPicture, gallery} from '../../source/components/pictures/gallery.js';
import {icons} from '../../source/components/pictures/icons/list.js';
import {heroes, pacts, relics} from '../../source/content/delve/index.js';
import * as abilities from '../../source/content/dungeon/abilities/list.js';
import {boons} from '../../source/content/dungeon/gifts.js';
import {iconSize} from '../../source/views/picture-sizes.js';

test('every relic, pact, ability, hero, prize and boon has an icon', () => {
	const ids = [
		...relics.map(({id}) => `relic:${id}`),
		...pacts.map(({id}) => `pact:${id}`),
		...[...Object.values(abilities), ...heroes.map(({ability}) => ability)].map(({id}) => `ability:${id}`),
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
