import type {PlayView} from '../app/views/play/play-view.js';
import {isPhone} from './breakpoints.js';
import type {Look} from './look.js';
import type {PlayLayout} from './play-layout.js';

/** The rows that hold a game's figures, and those that hold all there is. */
const scoreboardRows = {least: 10, full: 26};
/** A shelf stays where it is for a message of two rows, and gives way to a longer one. */
export const shelfRows = {least: 5, full: 9, speech: 2};

/** How the rows that a layout leaves for the board are shared. */
export type PlayRows = {
	readonly above: number;
	/** Of the board and its sides. */
	readonly middleRows: number;
	/** For the message, and for a shelf if it leaves room. */
	readonly belowRows: number;
	readonly hasScores: boolean;
	/** The player has things that a phone's shelf could show. */
	readonly hasOwn: boolean;
	readonly hasSpareFooter: boolean;
};

/** Panels are as tall as can be. A board without them stands a little above the middle, and the message has the rest. */
export function playRowsOf(layout: PlayLayout, view: PlayView, look: Look): PlayRows {
	const {metrics, side, buttons, buttonRows, hasButtonsBeside} = layout;
	const {panel = [], fight, hasSteadyButtons} = view;
	const phone = isPhone(look);
	const hasScores =
		hasButtonsBeside && view.hasScoreboard === true && layout.height - buttonRows > scoreboardRows.least;
	const sideRows = hasButtonsBeside ? Math.min(layout.height, buttonRows + (hasScores ? scoreboardRows.full : 0)) : 0;
	const middleRows = Math.max(metrics.height, side === 'panel' ? layout.height - 1 : sideRows);
	const slack = layout.height - middleRows;
	const hasOwn = !fight && panel.some(({isOwn}) => isOwn);
	const above = Math.max(0, (slack - (phone ? (hasOwn ? shelfRows.full : 4) : 1)) >> 1);
	const hasSpareFooter = !hasSteadyButtons && !hasButtonsBeside && slack > (phone ? 3 : 0);
	const emptyRows = buttons[0]?.buttons.length === 0 ? buttons[0].height : 0;
	const belowRows = layout.speechRows + slack - above + emptyRows - Number(hasSpareFooter);
	return {above, middleRows, belowRows, hasScores, hasOwn, hasSpareFooter};
}
