import type {Art} from '../art.js';
import {abilityIcons} from './abilities.js';
import {faceIcons} from './faces.js';
import {formerRelicIcons} from './former-relics.js';
import {pactIcons} from './pacts.js';
import {relicIcons} from './relics.js';
import {roomIcons} from './rooms.js';
import {wareIcons} from './wares.js';

const shelves = {
	relic: {...relicIcons, ...formerRelicIcons},
	ware: wareIcons,
	room: roomIcons,
	ability: abilityIcons,
	pact: pactIcons,
	face: faceIcons,
};

/** Each is 8 pixels by 8. Its id names its shelf first, as in "relic:lamp", so that it clashes with no other. */
export const icons: Readonly<Record<string, Art>> = Object.fromEntries(
	Object.entries(shelves).flatMap(([shelf, arts]) => Object.entries(arts).map(([id, art]) => [`${shelf}:${id}`, art])),
);
