import type {Size} from '../../board/grid.js';

/** In characters, at the smallest scale. */
export const portraitSize: Size = {width: 18, height: 7};
export const iconSize: Size = {width: 8, height: 4};
