import {classic} from './classic.js';
import {dailyGame} from './daily-game.js';
import {dailyRun} from './daily-run.js';
import {dailyDelve, delve, delveReplays} from './delve.js';
import {dungeon} from './dungeon.js';
import {rooms} from './rooms.js';
import {runReplays} from './run-replays.js';

/** Every section of the records, under its key in the file. */
export const sections = {classic, dungeon, dailyGame, dailyRun, runReplays, rooms, delve, dailyDelve, delveReplays};
