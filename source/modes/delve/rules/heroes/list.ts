import type {Hero} from '../model/pieces.js';
import {monk} from './monk.js';
import {rogue} from './rogue.js';
import {scholar} from './scholar.js';
import {squire} from './squire.js';
import {witch} from './witch.js';

export const heroes: readonly Hero[] = [rogue, squire, scholar, witch, monk];
export const defaultHero = rogue;
/** The one to suggest for a first run. */
export const beginnersHero = squire;
