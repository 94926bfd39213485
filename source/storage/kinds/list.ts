import {game} from './game.js';
import {room} from './room.js';
import {run} from './run.js';

/** Every kind of play, under its `kind`. */
export const kinds = {game, run, room};
