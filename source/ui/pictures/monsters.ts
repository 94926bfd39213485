import {drawing, paints} from './art.js';
import type {Picture} from './picture.js';

type MonsterArt = readonly [ids: string, art: string];

/** Seven pixels by six. An x is of the monster's own colour, and an X of its shadow. */
const shapes: readonly MonsterArt[] = [
	['rat hound wolf jackal toad salamander', '....X.X ....xxx X.xxxkx Xxxxxxr .xxxxX. .X..X..'],
	['bat moth drone wasp imp cockatrice dragon', '..x.x.. X.xxx.X XXyxyXX XXxxxXX X.wxw.X ...X...'],
	['scarab beetle', '.X...X. ..rxr.. XxxxxxX .xxXxx. XxxXxxX X.xXx.X'],
	['adder leech grub basilisk', '...xxx. ...xkxr ...xX.. X...xX. xX.XxX. .xxxX..'],
	['skeleton shade double ghoul lich', '.xxxxx. xxxxxxx xkkxkkx xxxkxxx .xxxxx. .xXxXx.'],
	['goblin kobold satyr hag pawn puppet', 'x.xxx.x XxyxyxX .xxkxx. ..nnn.. .xnnnx. ..N.N..'],
	['ogre troll gargoyle', 'w.xxx.w .xrxrx. XxwkwxX xXxxxXx xXnnnXx ..X.X..'],
];

/** By level, from 1. */
const hides = ['nN', 'gG', 'sS', 'pP', 'rR'];
const bones = 'wW';

/** One that has not been met is only a shadow. An id that has no shape of its own is drawn as a brute. */
export function monsterPicture(id: string, level: number, shadow?: number): Picture {
	const [, art = ''] = shapes.find(([listed]) => listed.split(' ').includes(id)) ?? shapes.at(-1) ?? [];
	const {rows} = drawing(art);
	const [own = '', dark = ''] = id === 'skeleton' ? bones : (hides[Math.min(level, hides.length) - 1] ?? '');
	const colourAt = (x: number, y: number): number | undefined => {
		const paint = paints[(rows[y]?.[x] ?? '').replace('x', own).replace('X', dark)];
		return paint === undefined ? undefined : (shadow ?? paint);
	};
	return {width: 7, height: 3, colourAt};
}
