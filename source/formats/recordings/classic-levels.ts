import type {Layout} from '../../board/lay.js';
import {presetLayout, presetNames} from '../../game/setup.js';

/** The presets of the programs that make recordings. */
export const classicLevels: readonly Layout[] = presetNames.map(name => presetLayout(name, true));
