import type {Size} from '../../board/grid.js';

/** The least columns of each class of terminal. Anything narrower than a desk is a phone. */
export const fromColumns = {phone: 45, largePhone: 60, desk: 72, wide: 96, wider: 120, widest: 132} as const;

/** The least rows of each. Below `short` a button has two rows, and only from `footer` on does a run name its keys. */
export const fromRows = {short: 22, usual: 24, tall: 30, footer: 32, taller: 36, tallest: 40} as const;

/** There is room beside the board for more than the rule and the build. */
export function isLarge({width, height}: Size): boolean {
	return width >= fromColumns.wide && height >= fromRows.tall;
}
