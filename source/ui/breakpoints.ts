import type {Look} from './look.js';

/** The least columns of each class of terminal. Anything narrower than a desk is a phone. */
export const fromColumns = {desk: 72, wide: 96, wider: 120, twoPanels: 130} as const;

/** The least rows for a footer in a run, for a wall above and below a dialog, and for a phone's buttons in two rows. */
export const fromRows = {footer: 32, wall: 36, tallPhone: 40} as const;

export function isPhone({columns}: Look): boolean {
	return columns < fromColumns.desk;
}

/** Longer lines are hard to read. */
export const widestText = 76;

export function textWidth({columns}: Look): number {
	return Math.min(widestText, columns - 2);
}
