import {fromColumns, fromRows} from '../../app/views/breakpoints.js';
import {fitGrid, type GridMetrics} from '../../app/views/play/grid-metrics.js';
import type {Note, PlayView} from '../../app/views/play/play-view.js';
import type {Line} from '../../app/words.js';
import {clamp, type Size} from '../../board/grid.js';
import {pictureRows} from '../fight/foe-panel.js';
import type {Look} from '../look.js';
import {isPhone} from '../look.js';
import {type ButtonChoices, type ButtonLine, buttonLines, wantsMoreRow} from './buttons.js';
import {isVital, noteLines, withFullNotes} from './notes.js';

/** Smallest first; and the one for a grid that has to scroll. */
export type CellSizes = {readonly cells: readonly Size[]; readonly scrollingCell: Size};

/** What a screen of play shows besides its board. None depends on the message, so no message moves a target. */
type PlayChoices = ButtonChoices & {
	readonly hasLeftPanel: boolean;
	/** How many of the notes above the board are in full. A panel holds them all. */
	readonly fullNotes: number;
	readonly speechRows: number;
	/** Those of a foe that stands above the board, for want of a panel. */
	readonly foeRows: number;
	/** A foe's panel is wider than others, where the board can spare the columns. */
	readonly widening: number;
};

export type PlayLayout = PlayChoices & {
	readonly metrics: GridMetrics;
	/** The rows between the notes and the message, which the board and its sides may fill. */
	readonly height: number;
	readonly notes: readonly Note[];
	readonly noteLines: readonly Line[];
	readonly buttons: readonly ButtonLine[];
	readonly buttonRows: number;
	readonly hasButtonsBeside: boolean;
	/** Each with a column for a gap. */
	readonly sideWidth: number;
	readonly leftWidth: number;
};

type Needs = {
	readonly view: PlayView;
	readonly look: Look;
	readonly sizes: CellSizes;
	/** The screen's rows, less those of the bars and the footer. */
	readonly rows: number;
	readonly noticeRows: number;
};

/** With its walls. */
const largestRoom = 11;
const leastBoardRows = 4;
const buttonColumn = 13;
const leastLeft = 27;
/** Seven large tiles, with walls and numbers. */
const widestRoom = 75;

function measured(choices: PlayChoices, {view, look, sizes, rows}: Needs): PlayLayout {
	const {columns} = look;
	const {side, fullNotes, speechRows, hasLeftPanel} = choices;
	const panelWidth = columns >= fromColumns.wider ? 38 : columns >= fromColumns.wide ? 31 : 26;
	const sideWidth = side === 'none' ? 0 : side === 'column' ? buttonColumn : panelWidth + choices.widening;
	const leftWidth = hasLeftPanel ? clamp(columns - sideWidth - widestRoom, leastLeft, sideWidth) : 0;
	const notes = side === 'panel' ? [] : withFullNotes(view.notes, fullNotes);
	const lines = notes.flatMap(note => noteLines(note, columns - 2));
	const free = rows - lines.length - speechRows - choices.foeRows;
	const buttons = buttonLines(view, look, choices, free);
	const buttonRows = buttons.reduce((sum, {height}) => sum + height, 0);
	const hasButtonsBeside = side === 'column' || side === 'scoreboard';
	const room = {width: columns - sideWidth - leftWidth, height: free - (hasButtonsBeside ? 0 : buttonRows)};
	const metrics = fitGrid(view.shape, sizes.cells, sizes.scrollingCell, room);
	return {
		...choices,
		metrics,
		height: room.height,
		notes,
		noteLines: lines,
		buttons,
		buttonRows,
		hasButtonsBeside,
		sideWidth,
		leftWidth,
	};
}

/** What a board must keep, if something is to take room from it. */
type Keeps = (after: GridMetrics, before: GridMetrics) => boolean;

const scrolls = ({scrollsAcross, scrollsDown}: GridMetrics): number => Number(scrollsAcross) + Number(scrollsDown);
const area = ({width, height}: Size): number => width * height;

const whole: Keeps = (after, before) => scrolls(after) <= scrolls(before);
const unscrolled: Keeps = after => scrolls(after) === 0;
const tallTiles: Keeps = (after, before) =>
	whole(after, before) && after.cell.height >= Math.min(2, before.cell.height);
const tileSize: Keeps = (after, before) =>
	scrolls(after) < scrolls(before) ||
	(whole(after, before) && area(after.cell) >= area(before.cell) && area(after.visible) >= area(before.visible));

/** The board comes first. All else is added in order of importance, as far as the board can spare the room. */
export function layOutPlay(needs: Needs): PlayLayout {
	const {view, look, noticeRows} = needs;
	const {panel = [], notes, shape, isWordy, needsMore, hasSteadyButtons} = view;
	const phone = isPhone(look);
	let layout = measured(
		{
			...{side: 'none', hasLeftPanel: false, fullNotes: 0, moreRows: 0, widening: 0},
			foeRows: view.fight ? 2 : 0,
			// A notice about the player's files matters more than the last rows of a large board.
			speechRows: shape.height > largestRoom ? noticeRows + 1 : 1,
			hasTwoRows: phone && hasSteadyButtons === true && look.rows >= fromRows.tallest,
		},
		needs,
	);
	const add = (choice: Partial<PlayChoices>, keeps: Keeps): void => {
		const next = measured({...layout, ...choice}, needs);
		const leastRows = next.hasButtonsBeside ? next.buttonRows : leastBoardRows;
		if (next.height >= leastRows && keeps(next.metrics, layout.metrics)) layout = next;
	};
	const grow = (key: 'fullNotes' | 'speechRows', most: number, keeps: Keeps): void => {
		for (let count = layout[key] + 1; count <= most; count++) add({[key]: count}, keeps);
	};
	const canHaveMoreRow = (): boolean => !layout.hasButtonsBeside && wantsMoreRow(view, look);

	if (!phone && panel.length > 0) add({side: 'panel', foeRows: 0}, whole);
	else if (!phone && !hasSteadyButtons) for (const side of ['column', 'scoreboard'] as const) add({side}, tileSize);
	const addFoe = (rows: readonly number[], keeps: Keeps): void => {
		for (const foeRows of layout.foeRows > 0 ? rows : []) add({foeRows}, keeps);
	};
	grow('fullNotes', notes.filter(isVital).length, whole);
	addFoe([3], whole);
	if (isWordy) grow('speechRows', phone ? 5 : 3, whole);
	if (needsMore && canHaveMoreRow()) for (const moreRows of [1, look.targetRows]) add({moreRows}, whole);
	addFoe([pictureRows.head], whole);
	grow('fullNotes', notes.length, whole);
	const speechRows = (phone ? 2 : 1) * (hasSteadyButtons || look.targetRows < 3 ? 1 : 2);
	// In a room a long message can cover the south wall, so a thumb's size of tile comes before its rows.
	grow('speechRows', Math.min(2, speechRows), shape.margin > 0 ? tallTiles : whole);
	grow('speechRows', speechRows, shape.margin > 0 ? tallTiles : unscrolled);
	if (layout.side === 'panel' && look.columns >= fromColumns.widest && panel.some(({isOwn}) => isOwn))
		add({hasLeftPanel: true}, tallTiles);
	if (view.fight && layout.side === 'panel' && look.columns < fromColumns.wider)
		for (const widening of [3, 5, 7]) add({widening}, tileSize);
	// The smallest phone has no picture on so few rows, so only further heads need one more.
	addFoe(
		[pictureRows.head + 1, pictureRows.whole].slice(Number(look.columns < 50 && !view.fight?.hasHeads)),
		tallTiles,
	);

	if (!needsMore && layout.side === 'none' && canHaveMoreRow()) add({moreRows: look.targetRows}, tileSize);
	if (phone && !hasSteadyButtons) add({hasTwoRows: true}, tileSize);
	return layout;
}

/** The rows that hold a game's figures, and those that hold all there is. */
const scoreboardRows = {least: 10, full: 26};
/** A shelf stays where it is for a message of two rows, and gives way to a longer one. */
export const shelfRows = {least: 5, full: 9, speech: 2};

/** How the rows that a layout leaves for the board are shared. */
type PlayRows = {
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
