import type {Guardian} from '../model/pieces.js';
import {serpent} from './serpent.js';
import {sphinx} from './sphinx.js';
import {mimic} from './mimic.js';
import {hydra} from './hydra.js';
import {dragon} from './dragon.js';
import {medusa} from './medusa.js';
import {minotaur} from './minotaur.js';
import {horseman} from './horseman.js';
import {miser} from './miser.js';
import {queen} from './queen.js';
import {wraith} from './wraith.js';
import {jester} from './jester.js';

export const guardians: readonly Guardian[] = [serpent, sphinx, mimic, hydra, dragon, medusa, minotaur, horseman, miser, queen, wraith, jester];
