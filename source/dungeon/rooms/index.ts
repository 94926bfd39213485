import {cave} from './cave.js';
import {cross} from './cross.js';
import {fog} from './fog.js';
import {hall} from './hall.js';
import type {RoomKind} from './kind.js';
import {knight} from './knight.js';
import {lair} from './lair.js';
import {library} from './library.js';
import {shrine} from './shrine.js';
import {stairs} from './stairs.js';
import {vault} from './vault.js';

/** In the order of their slots on the map. */
export const roomKinds: readonly RoomKind[] = [hall, cave, knight, cross, fog, library, lair, shrine, vault, stairs];
