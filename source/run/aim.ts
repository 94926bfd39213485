import type {Cell} from '../board/grid.js';

/** What has to be picked before an ability is used: nothing, a tile, a row or a column, or a room on the map. */
export type Aim = 'none' | 'tile' | 'line' | 'room';

/** `cell` is a tile of the room, or for "room" a cell of the map. A line runs through it; a row by default. */
export type AbilityTarget = {readonly cell: Cell; readonly line?: 'row' | 'column' | undefined};
