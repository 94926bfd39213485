import {expect, test} from 'vitest';
import {iconSize, portraitSize} from '../../source/app/views/picture-sizes.js';
import {ruleset} from '../../source/modes/delve/rules/index.js';
import {boons} from '../../source/modes/dungeon/rules/boons.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {paints} from '../../source/ui/pictures/art.js';
import {fittedPicture, gallery} from '../../source/ui/pictures/gallery.js';
import {formerRelicIcons} from '../../source/ui/pictures/icons/former-relics.js';
import {icons} from '../../source/ui/pictures/icons/list.js';

const {heroes, pacts, relics, foes, guardians} = ruleset;

const wanted = [
	...relics.map(({id}) => `relic:${id}`),
	...pacts.map(({id}) => `pact:${id}`),
	...[...dungeon.abilities, ...heroes.map(({power}) => power)].map(({id}) => `ability:${id}`),
	...heroes.map(({id}) => `face:${id}`),
	...['gold', 'oil', 'tome', 'vigil', ...boons.map(({id}) => id)].map(id => `ware:${id}`),
	...['door', 'chest', 'stairs', 'shop', 'shrine', 'lair', 'vault'].map(id => `room:${id}`),
];

test('every relic, pact, ability, hero, ware and room has an icon', () => {
	expect(wanted.filter(id => !fittedPicture(id, iconSize))).toEqual([]);
});

test('no icon is of something that the game lacks, but for the relics of old replays', () => {
	const former = Object.keys(formerRelicIcons).map(id => `relic:${id}`);
	expect(Object.keys(icons).filter(id => !wanted.includes(id) && !former.includes(id))).toEqual([]);
});

test('every foe, guardian and hero has a portrait', () => {
	const ids = [...foes, ...guardians, ...heroes].map(({id}) => id);
	expect(ids.filter(id => !fittedPicture(id, portraitSize))).toEqual([]);
});

test('foes are all of one size, and each has its own silhouette', () => {
	const shapes = [...foes, ...guardians].map(({id}) => gallery[id].rows.join(' ').replace(/\w/g, '#'));
	expect(shapes.filter(shape => !/^(\S{18} ){13}\S{18}$/.test(shape))).toEqual([]);
	expect(new Set(shapes).size).toBe(shapes.length);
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
