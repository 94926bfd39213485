import type {Guardian} from '../model/pieces.js';
import {dragon} from './dragon.js';
import {horseman} from './horseman.js';
import {hydra} from './hydra.js';
import {jester} from './jester.js';
import {medusa} from './medusa.js';
import {mimic} from './mimic.js';
import {minotaur} from './minotaur.js';
import {miser} from './miser.js';
import {queen} from './queen.js';
import {serpent} from './serpent.js';
import {sphinx} from './sphinx.js';
import {wraith} from './wraith.js';

export const guardians: readonly Guardian[] = [
	serpent,
	sphinx,
	mimic,
	hydra,
	dragon,
	medusa,
	minotaur,
	horseman,
	miser,
	queen,
	wraith,
	jester,
];
