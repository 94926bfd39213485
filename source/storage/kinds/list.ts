import {game} from '../../modes/classic/stored.js';
import {room} from '../../modes/rooms/stored.js';
import {run} from './run.js';

/** Every kind of play, under its `kind`. */
export const kinds = {game, run, room};
