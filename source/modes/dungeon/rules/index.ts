import {collapseFloor} from '../../../run/floors/floor.js';
import {frozen, type Ruleset} from '../../../run/ruleset/ruleset.js';
import * as abilities from './abilities/list.js';
import {boons, drawGifts} from './gifts.js';
import {numbers} from './numbers.js';
import * as kinds from './rooms/list.js';

/** The dungeon as 1.0 released it. Shared seeds and stored runs rest on every file of this folder. */
export const dungeon: Ruleset = frozen({
	id: 'dungeon',
	kinds: Object.values(kinds).sort((a, b) => a.firstDepth - b.firstDepth || (a.id < b.id ? -1 : 1)),
	savesLetters: true,
	layFloor: collapseFloor,
	abilities: Object.values(abilities).sort((a, b) => (a.id < b.id ? -1 : 1)),
	// Vaults are dealt to fall to it.
	firstAbility: abilities.probe,
	boons,
	drawGifts,
	laws: [],
	pieces: [],
	numbers,
});

export const amuletDepth: number = dungeon.numbers.amuletDepth;
