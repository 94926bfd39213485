import {game} from './game.js';
import {run} from './run.js';

/** Every kind of play, under its `kind`. */
export const kinds = {game, run};
