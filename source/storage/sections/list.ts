import {dailyGame} from '../../modes/classic/daily-records.js';
import {classic} from '../../modes/classic/records.js';
import {dailyDelve, delve, delveReplays} from '../../modes/delve/records.js';
import {dailyRun} from '../../modes/dungeon/daily-records.js';
import {dungeon} from '../../modes/dungeon/records.js';
import {roomReplays, rooms} from '../../modes/rooms/records.js';

/** Every section of the records, under its key in the file. */
export const sections = {classic, dungeon, dailyGame, dailyRun, rooms, roomReplays, delve, dailyDelve, delveReplays};
