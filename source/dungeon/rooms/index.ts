import type {RoomKind} from './kind.js';
import * as listed from './list.js';

/** In the order of their slots on the map: the kinds of the first floor come first. */
export const roomKinds: readonly RoomKind[] = Object.values(listed).sort(
	(a, b) => a.firstDepth - b.firstDepth || (a.id < b.id ? -1 : 1),
);
